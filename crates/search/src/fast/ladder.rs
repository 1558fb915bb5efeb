//! Reads ladders on bare sets of stones, which are cheap to copy.

use twoeyes_rules::Color;

use super::{Bits, Cell, FastBoard, Sides};

/// More turns than a ladder across the largest board takes. A reading that runs out is an escape.
const TURNS: u32 = 80;

/// The prey itself is not kept: its only liberty is always the point at which it plays next.
#[derive(Clone, Copy)]
struct Chase<'a, const W: usize> {
    /// The position in which the reading began.
    start: &'a FastBoard<W>,
    hunter: Color,
    /// Other stones of the prey's colour.
    friends: Bits<W>,
    hunters: Bits<W>,
    empty: Bits<W>,
    turns_left: u32,
}

impl<'a, const W: usize> Chase<'a, W> {
    fn new(board: &'a FastBoard<W>, prey: Bits<W>, color: Color) -> Self {
        Chase {
            start: board,
            hunter: color.opponent(),
            friends: board.stones(color) - prey,
            hunters: board.stones(color.opponent()),
            empty: board.empty,
            turns_left: TURNS,
        }
    }

    /// Whether the hunters' group at `stone` has more than `limit` liberties.
    #[inline]
    fn hunter_exceeds(&self, stone: Cell, limit: u32) -> bool {
        if Sides::within(stone, &self.empty).exceeds(limit) {
            return true;
        }
        if !self.hunters.touches(stone) {
            return false;
        }
        // The liberties that are left of those known at the start usually save a flood fill.
        let mut friends = self.start.stones_beside(stone, self.hunter);
        if friends.any(|friend| (self.start.group(friend).liberties & self.empty).exceeds(limit)) {
            return true;
        }
        let mut group = Bits::around(stone).with(stone) & self.hunters;
        loop {
            let reach = group.grown();
            if (reach & self.empty).exceeds(limit) {
                return true;
            }
            if reach & self.hunters == group {
                return false;
            }
            group = reach & self.hunters;
        }
    }

    /// The prey plays at `exit`. Being able to capture a hunter counts as getting away.
    fn escapes(&mut self, exit: Cell) -> bool {
        self.empty.remove(exit);
        let hunters = Sides::within(exit, &self.hunters);
        let mut liberties = Sides::within(exit, &self.empty);
        let (first, second) = if self.friends.touches(exit) {
            let joined = Bits::single(exit).flood(self.friends);
            self.friends -= joined;
            let reach = joined.grown();
            let mut liberties = (reach & self.empty).into_iter();
            let two = (liberties.next(), liberties.next());
            let mut hunters = (reach & self.hunters).into_iter();
            if liberties.next().is_some()
                || (two.1.is_some() && hunters.any(|stone| !self.hunter_exceeds(stone, 1)))
            {
                return true;
            }
            two
        } else if liberties.exceeds(2) {
            return true;
        } else {
            (liberties.next(), liberties.next())
        };
        let (Some(first), Some(second)) = (first, second) else {
            return { hunters }.any(|stone| !self.hunter_exceeds(stone, 0));
        };
        self.turns_left = self.turns_left.saturating_sub(1);
        self.turns_left == 0
            || { hunters }.any(|stone| !self.hunter_exceeds(stone, 1))
            || !(self.catches(first, second) || self.catches(second, first))
    }

    /// The hunter plays at `atari`, which leaves the prey only `exit`.
    #[inline]
    fn catches(&mut self, atari: Cell, exit: Cell) -> bool {
        let mut next = *self;
        next.empty.remove(atari);
        next.hunters.insert(atari);
        let caught = !Sides::within(exit, &next.empty).exceeds(2)
            && next.hunter_exceeds(atari, 1)
            && !next.escapes(exit);
        self.turns_left = next.turns_left;
        caught
    }
}

impl<const W: usize> FastBoard<W> {
    /// Whether a stone of `color` on an empty point would be safe from a run of ataris.
    #[inline]
    pub fn survives_at(&self, cell: Cell, color: Color) -> bool {
        self.empty_beside(cell).exceeds(2) || Chase::new(self, Bits::EMPTY, color).escapes(cell)
    }

    /// The ataris that catch the group of `color` at `stone`, which has two liberties.
    pub fn ladder_attacks(&self, stone: Cell, color: Color) -> Bits<W> {
        let group = self.group(stone);
        let first = group.liberties.first();
        let second = group.liberties.without(first).first();
        let mut attacks = Bits::EMPTY;
        for (atari, exit) in [(first, second), (second, first)] {
            if Chase::new(self, group.stones, color).catches(atari, exit) {
                attacks.insert(atari);
            }
        }
        let weak_hunters = self.stones(color.opponent()) & self.in_atari;
        if attacks.any() && (group.stones.grown() & weak_hunters).any() {
            return Bits::EMPTY;
        }
        attacks
    }

    /// The moves that get the side to play's group at `stone` out of atari: taking a neighbour, or
    /// extending where no ladder follows.
    pub fn rescues(&self, stone: Cell) -> Bits<W> {
        let mut rescues = self.counter_captures(stone);
        let exit = self.group(stone).liberties.first();
        if self.is_legal(exit)
            && !self.is_self_atari(exit, self.to_play)
            && self.survives_at(exit, self.to_play)
        {
            rescues.insert(exit);
        }
        rescues
    }

    /// Where the side to play can take a group that touches its own at `stone`, snapbacks apart.
    pub fn counter_captures(&self, stone: Cell) -> Bits<W> {
        let group = self.group(stone);
        let targets = group.stones.grown() & self.stones(self.to_play.opponent()) & self.in_atari;
        self.groups_in(targets)
            .map(|target| self.group(target).liberties.first())
            .filter(|&cell| cell != self.ko && !self.is_pointless_sacrifice(cell))
            .collect()
    }
}
