//! Moves for groups that are short of liberties.

use twoeyes_rules::Color;

use super::{Bits, Cell, FastBoard};

impl<const W: usize> FastBoard<W> {
    /// Whether the side to play may play on an empty point, and is then not in atari.
    #[inline]
    pub fn is_sound(&self, cell: Cell) -> bool {
        cell != self.ko && !self.is_self_atari(cell, self.to_play)
    }

    #[inline]
    pub fn sound_among(&self, cells: Bits<W>) -> Bits<W> {
        cells
            .into_iter()
            .filter(|&cell| self.is_sound(cell))
            .collect()
    }

    /// Whether the enemy group in atari at `stone` can neither run nor threaten a neighbour.
    #[inline]
    pub fn is_helpless(&self, stone: Cell) -> bool {
        let group = self.group(stone);
        self.is_self_atari(group.liberties.first(), self.to_play.opponent())
            && self
                .groups_in(group.stones.grown() & self.stones(self.to_play))
                .all(|captor| self.liberty_count(captor) > 2)
    }

    /// The liberties at which the group of `color` at `stone` would gain more.
    #[inline]
    pub fn growth_points(&self, stone: Cell, color: Color) -> Bits<W> {
        let now = self.liberty_count(stone);
        let gains = |&cell: &Cell| self.group_after(cell, color).liberties.exceeds(now);
        self.group(stone)
            .liberties
            .into_iter()
            .filter(gains)
            .collect()
    }

    /// What helps the side to play's group at `stone`, which has two liberties.
    pub fn liberty_defences(&self, stone: Cell) -> Bits<W> {
        let enemy = self.to_play.opponent();
        let mut moves = self.growth_points(stone, self.to_play);
        for other in self.groups_in(self.group(stone).stones.grown() & self.stones(enemy)) {
            match self.liberty_count(other) {
                1 => moves |= self.group(other).liberties,
                2 => moves |= self.ladder_attacks(other, enemy),
                _ => {}
            }
        }
        self.sound_among(moves)
    }

    /// The outside liberties of the groups that the side to play's group at `stone` could beat in a
    /// capturing race.
    pub fn race_moves(&self, stone: Cell) -> Bits<W> {
        let own = self.group(stone);
        let enemy = self.to_play.opponent();
        let mut moves = Bits::EMPTY;
        for other in self.groups_in(own.stones.grown() & self.stones(enemy)) {
            if self.stone_count(other) > 1 && self.liberty_count(other) <= self.liberty_count(stone)
            {
                let growth = self.growth_points(other, enemy);
                if !growth.exceeds(1) {
                    let liberties = self.group(other).liberties - own.liberties;
                    moves |= if growth.any() { growth } else { liberties };
                }
            }
        }
        self.sound_among(moves)
    }
}
