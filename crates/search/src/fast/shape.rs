//! Eyes, eye spaces and sacrifices.

use twoeyes_rules::Color;

use super::{Bits, Cell, FastBoard, SMALL, Sides, patterns};

/// The most points in an eye space that one move can keep to one eye.
pub(super) const LARGEST_DEAD_SHAPE: u32 = 6;

impl<const W: usize> Bits<W> {
    fn has_square(self) -> bool {
        let stride = Self::STRIDE;
        self.into_iter().any(|cell| {
            self.has(cell + 1) && self.has(cell + stride) && self.has(cell + stride + 1)
        })
    }

    /// The point of an eye space that decides between one eye and two: the middle of a three, a
    /// pyramid four, a bulky or crossed five, or a rabbity six.
    fn vital_point(self) -> Option<Cell> {
        let branches = match self.len() {
            3 => 2,
            4 => 3,
            5 if self.has_square() => 3,
            5 => 4,
            6 if self.has_square() => 4,
            _ => return None,
        };
        self.into_iter()
            .find(|&cell| (Self::around(cell) & self).len() == branches)
    }
}

impl<const W: usize> FastBoard<W> {
    /// Whether an empty point is an eye that `color` has no reason to fill.
    #[inline]
    pub fn is_eye(&self, cell: Cell, color: Color) -> bool {
        let neighbourhood = self.neighbourhood(cell);
        if !patterns::is_enclosed(neighbourhood, color) {
            return false;
        }
        let mut walls = self.stones_beside(cell, color);
        let is_real = !patterns::is_false_eye(neighbourhood, color);
        (is_real && { walls }.all(|stone| self.liberty_count(stone) > 1))
            || walls
                .next()
                .is_some_and(|first| walls.all(|stone| self.are_joined(stone, first)))
    }

    #[inline]
    pub fn is_self_atari(&self, cell: Cell, color: Color) -> bool {
        !self.empty_beside(cell).exceeds(1)
            && (W == SMALL
                || self
                    .stones_beside(cell, color)
                    .all(|stone| self.liberty_count(stone) <= 2))
            && !self.group_after(cell, color).liberties.exceeds(1)
    }

    /// Whether a move of the side to play puts its own stones in atari for nothing. Taking a ko,
    /// throwing in, and filling an eye space with a dead shape are all for something. What is left
    /// includes every move that breaks a seki with two shared liberties or with an eye each.
    #[inline]
    pub fn is_pointless_sacrifice(&self, cell: Cell) -> bool {
        self.is_self_atari(cell, self.to_play) && !self.sacrifice_has_a_point(cell)
    }

    fn sacrifice_has_a_point(&self, cell: Cell) -> bool {
        let color = self.to_play;
        let offered = self.group_after(cell, color);
        let taken = self.taken_by(cell, color);
        let lone = !offered.stones.exceeds(1);
        if taken.any() {
            return lone || taken.exceeds(1);
        }
        if offered.stones.exceeds(LARGEST_DEAD_SHAPE) {
            return false;
        }
        let enemies = offered.stones.grown() & self.stones(color.opponent());
        if lone {
            return enemies
                .into_iter()
                .any(|stone| self.liberty_count(stone) <= 3);
        }
        let inside = offered.liberties.with(cell);
        let outside = |stone| self.group(stone).liberties - inside;
        self.groups_in(enemies)
            .any(|stone| outside(stone).is_empty())
            && (!offered.stones.exceeds(2)
                || (self
                    .groups_in(enemies)
                    .all(|stone| !outside(stone).exceeds(1))
                    && self.is_dead_shape(offered.stones)))
    }

    /// Whether the space that these stones leave, once taken, can be kept from making two eyes.
    pub(super) fn is_dead_shape(&self, stones: Bits<W>) -> bool {
        let room = |cell| Bits::around(cell) & self.points;
        let bends_in_corner = |cell| !room(cell).exceeds(2) && (room(cell) - stones).is_empty();
        match stones.len() {
            0..=3 => true,
            4 if stones.has_square() || stones.into_iter().any(bends_in_corner) => true,
            _ => stones.vital_point().is_some(),
        }
    }

    /// The empty vital point of the eye space of `owner` in which `cell` lies, if there is one.
    #[inline]
    pub fn vital_point(&self, cell: Cell, owner: Color) -> Option<Cell> {
        let open = self.points - self.stones(owner);
        if W != SMALL && open.count_near(cell) > LARGEST_DEAD_SHAPE {
            return None;
        }
        let mut space = Bits::around(cell).with(cell) & open;
        // No two points of a dead shape are more than three steps apart.
        for _ in 0..2 {
            space = space.grown() & open;
        }
        if space.grown() & open != space {
            return None;
        }
        space.vital_point().filter(|&vital| self.empty.has(vital))
    }

    /// Whether a point lies open on the first line, with no enemy stone round it.
    #[inline]
    pub fn is_idle_edge(&self, cell: Cell) -> bool {
        let holds = |code| patterns::places_with(self.neighbourhood(cell), code) != 0;
        holds(patterns::EDGE)
            && !holds(patterns::code(self.to_play.opponent()))
            && self.empty_beside(cell).exceeds(1)
    }

    /// The diagonal point that decides whether an enclosed empty point is a real eye.
    pub fn eye_corner(&self, cell: Cell, owner: Color) -> Option<Cell> {
        let diagonals =
            |code| patterns::places_with(self.neighbourhood(cell), code) & !patterns::SIDES;
        let on_edge = diagonals(patterns::EDGE) != 0;
        let spoilt = diagonals(patterns::code(owner.opponent())).count_ones() + u32::from(on_edge);
        if spoilt != 1 {
            return None;
        }
        let mut open = Sides::<W>::new(cell, diagonals(patterns::EMPTY))
            .filter(|&corner| !self.is_self_atari(corner, owner.opponent()));
        open.next().filter(|_| open.next().is_none())
    }
}
