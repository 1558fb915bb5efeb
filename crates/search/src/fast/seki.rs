//! Moves that lose a seki although they put nothing in atari at once.

use super::shape::LARGEST_DEAD_SHAPE;
use super::{Cell, FastBoard, patterns};

impl<const W: usize> FastBoard<W> {
    #[inline]
    pub fn spoils_seki(&self, cell: Cell) -> bool {
        !self.empty_beside(cell).exceeds(0)
            && !self.takes(cell, self.to_play.opponent())
            && if patterns::is_enclosed(self.neighbourhood(cell), self.to_play) {
                self.fills_needed_liberty(cell)
            } else {
                self.stones_beside(cell, self.to_play.opponent())
                    .any(|stone| self.liberty_count(stone) == 2 && self.must_not_be_taken(stone))
            }
    }

    /// Whether the side to play would fill a false eye of a group that has enemy stones inside it.
    /// Left open, that eye is the liberty that stops them from growing into a dead shape.
    fn fills_needed_liberty(&self, cell: Cell) -> bool {
        let joined = self.group_after(cell, self.to_play);
        let enemies = joined.stones.grown() & self.stones(self.to_play.opponent());
        self.groups_in(enemies).any(|stone| {
            self.liberty_count(stone) == 2
                && (self.group(stone).liberties - joined.liberties).is_empty()
        })
    }

    /// Whether the enemy group at `stone` is a dead shape in the only eye space of the side to play.
    fn must_not_be_taken(&self, stone: Cell) -> bool {
        if !(3..=LARGEST_DEAD_SHAPE).contains(&self.stone_count(stone)) {
            return false;
        }
        let inside = self.group(stone);
        let space = inside.stones | inside.liberties;
        let wall = (space.grown() & self.points) - space;
        let near_enemy = self.stones(self.to_play.opponent()).grown();
        (wall - self.stones(self.to_play)).is_empty()
            && self
                .groups_in(wall)
                .all(|own| (self.group(own).liberties - near_enemy).is_empty())
            && self.is_dead_shape(inside.stones)
    }
}
