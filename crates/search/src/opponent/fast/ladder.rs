//! Reads ladders on bare sets of stones, which are cheap to copy.

use twoeyes_rules::Color;

use super::{Bits, Cell, FastBoard};

/// More turns than a ladder across the largest board takes. A reading that runs out is an escape.
const TURNS: u32 = 80;

#[derive(Clone, Copy)]
struct Chase<const W: usize> {
    prey: Bits<W>,
    /// Other stones of the prey's colour.
    friends: Bits<W>,
    hunters: Bits<W>,
    empty: Bits<W>,
}

impl<const W: usize> Chase<W> {
    fn new(board: &FastBoard<W>, prey: Bits<W>, color: Color) -> Self {
        Chase {
            prey,
            friends: board.stones(color) - prey,
            hunters: board.stones(color.opponent()),
            empty: board.empty,
        }
    }

    /// Whether the hunters' chain at `stone` has more than `limit` liberties.
    #[inline]
    fn hunter_exceeds(&self, stone: Cell, limit: u32) -> bool {
        let mut reach = Bits::around(stone).with(stone);
        let mut chain = Bits::single(stone);
        while !(reach & self.empty).exceeds(limit) {
            if reach & self.hunters == chain {
                return false;
            }
            chain = reach & self.hunters;
            reach = chain.grown();
        }
        true
    }

    /// The prey plays at `exit`. Being able to capture a hunter counts as getting away.
    fn escapes(mut self, exit: Cell, turns: &mut u32) -> bool {
        self.empty.remove(exit);
        let added = Bits::single(exit).flood(self.friends);
        self.prey |= added;
        self.friends -= added;
        let liberties = self.prey.grown() & self.empty;
        if liberties.exceeds(2) || *turns == 0 {
            return true;
        }
        *turns -= 1;
        if !liberties.exceeds(1) {
            let mut touched = (Bits::around(exit) & self.hunters).into_iter();
            return touched.any(|stone| !self.hunter_exceeds(stone, 0));
        }
        let mut touched = (added.grown() & self.hunters).into_iter();
        touched.any(|stone| !self.hunter_exceeds(stone, 1))
            || !liberties
                .into_iter()
                .any(|atari| self.catches(atari, liberties.without(atari).first(), turns))
    }

    /// The hunter plays at `atari`, which leaves the prey only `exit`.
    #[inline]
    fn catches(mut self, atari: Cell, exit: Cell, turns: &mut u32) -> bool {
        self.empty.remove(atari);
        self.hunters.insert(atari);
        !(Bits::around(exit) & self.empty).exceeds(2)
            && self.hunter_exceeds(atari, 1)
            && !self.escapes(exit, turns)
    }
}

impl<const W: usize> FastBoard<W> {
    /// Whether a stone of `color` on an empty point would be safe from a run of ataris.
    #[inline]
    pub fn survives_at(&self, cell: Cell, color: Color) -> bool {
        (Bits::around(cell) & self.empty).exceeds(2)
            || Chase::new(self, Bits::EMPTY, color).escapes(cell, &mut { TURNS })
    }

    /// The ataris that catch the chain of `color` at `stone`, which has two liberties.
    pub fn ladder_attacks(&self, stone: Cell, color: Color) -> Bits<W> {
        let chain = self.chain(stone);
        if (chain.stones.grown() & self.stones(color.opponent()) & self.in_atari).any() {
            return Bits::EMPTY;
        }
        let chase = Chase::new(self, chain.stones, color);
        let exit = |atari| chain.liberties.without(atari).first();
        let catches = |&atari: &Cell| chase.catches(atari, exit(atari), &mut { TURNS });
        chain.liberties.into_iter().filter(catches).collect()
    }

    /// The moves that get the side to play's chain at `stone` out of atari: taking a neighbour, or
    /// extending where no ladder follows.
    pub fn rescues(&self, stone: Cell) -> Bits<W> {
        let mut rescues = self.counter_captures(stone);
        let exit = self.chain(stone).liberties.first();
        if self.is_legal(exit)
            && !self.is_self_atari(exit, self.to_play)
            && self.survives_at(exit, self.to_play)
        {
            rescues.insert(exit);
        }
        rescues
    }

    /// Where the side to play can take a chain that touches its own at `stone`, snapbacks apart.
    pub fn counter_captures(&self, stone: Cell) -> Bits<W> {
        let chain = self.chain(stone);
        let targets = chain.stones.grown() & self.stones(self.to_play.opponent()) & self.in_atari;
        self.chains_in(targets)
            .map(|target| self.chain(target).liberties.first())
            .filter(|&cell| cell != self.ko && !self.is_pointless_sacrifice(cell))
            .collect()
    }
}
