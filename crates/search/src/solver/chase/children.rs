//! What a position's moves, taken together, say about it.

use twoeyes_rules::Point;

use super::bits::Bits;
use super::state::State;
use super::zone::{replies_to, with_liberties};
use crate::solver::numbers::{INFINITE, Numbers};

/// Numbers that have grown this large only go round in circles.
pub const HOPELESS: u32 = 1 << 26;
/// Marks a result that rests on no repetition.
pub const NO_LOOP: u8 = u8::MAX;

/// What is known of a position.
#[derive(Clone, Copy)]
pub struct Entry<S> {
    pub numbers: Numbers<S>,
    /// The move by which the mover wins.
    pub by: Option<Point>,
    /// The depth of the highest ancestor whose repetition the proof rests on.
    pub rests_on: u8,
}

impl<S: Bits> Default for Entry<S> {
    fn default() -> Self {
        Entry::open(0, 0)
    }
}

impl<S: Bits> Entry<S> {
    pub fn open(win: u32, loss: u32) -> Self {
        Entry {
            numbers: Numbers::open(win, loss),
            by: None,
            rests_on: NO_LOOP,
        }
    }

    pub fn proved(mover_wins: bool, size: u32, zone: S) -> Self {
        Entry {
            numbers: Numbers::proved(mover_wins, size, zone),
            ..Entry::default()
        }
    }

    /// The same, but depending on `points` too.
    pub fn with(mut self, points: S) -> Self {
        self.numbers.zone |= points;
        self
    }
}

#[derive(Clone, Copy)]
pub struct Child<S> {
    pub state: State<S>,
    pub entry: Entry<S>,
    /// `None` for a pass.
    pub point: Option<Point>,
    pub captured: S,
    pub cost: u32,
    /// The move stands for a claim that the fight has become a simpler one. Losing that is no loss.
    pub is_claim: bool,
}

impl<S: Bits> Child<S> {
    pub fn stone(&self) -> S {
        self.point.map_or(S::EMPTY, S::from)
    }

    /// Whether the move has lost to a proof that never touches it.
    pub fn was_a_pass(&self) -> bool {
        self.entry.numbers.mover_wins()
            && !self.is_claim
            && (self.point.is_none() || self.entry.rests_on == NO_LOOP)
            && self.captured.is_empty()
            && !self.entry.numbers.zone.intersects(self.stone())
    }

    /// The points that the move and the proof after it depend on.
    pub fn zone(&self) -> S {
        self.entry.numbers.zone | self.stone() | self.state.grid.around(self.captured)
    }
}

/// The moves that a losing side must try, and the zone that shows why no other helps.
#[derive(Clone, Copy)]
pub struct MustPlay<S> {
    pub points: S,
    pub zone: S,
}

/// `None` until a pass has lost.
pub fn must_play<S: Bits>(state: &State<S>, children: &[Child<S>]) -> Option<MustPlay<S>> {
    let (grid, winner) = (&state.grid, state.mover.other());
    let mut must: Option<MustPlay<S>> = None;
    for child in children.iter().filter(|child| child.was_a_pass()) {
        let zone = child.entry.numbers.zone;
        let points = replies_to(grid, winner, zone);
        must = Some(match must {
            None => MustPlay { points, zone },
            Some(must) if (must.points - points).is_empty() => must,
            Some(must) => MustPlay {
                points: must.points & points,
                zone: must.zone | zone,
            },
        });
    }
    if must.is_some() || !state.resting {
        return must;
    }
    // The resister ignores every move outside a zone that holds the answers to all moves in it.
    let mut zone = state.fight.guard(grid);
    loop {
        zone = with_liberties(grid, winner, zone);
        let lost = children
            .iter()
            .filter(|child| child.entry.numbers.mover_wins() && zone.intersects(child.stone()));
        let wider = lost.fold(zone, |zone, child| zone | child.zone());
        if wider == zone {
            return Some(MustPlay {
                points: zone & grid.empty,
                zone,
            });
        }
        zone = wider;
    }
}

/// The children of a position, taken together.
pub struct Choice {
    pub win: u32,
    pub loss: u32,
    /// The most promising child that is still open, and the number of the next best.
    pub next: Option<(usize, u32)>,
}

/// Summing the children would count shared lines many times over, so the hardest counts in full
/// and the others in part.
pub fn choose<S: Bits>(children: &[Child<S>], must: Option<MustPlay<S>>) -> Choice {
    let (mut best, mut least, mut runner_up) = (None, INFINITE, HOPELESS);
    let (mut hardest, mut total) = (0, 0_u64);
    for (at, child) in children.iter().enumerate() {
        let is_ruled_out = must.is_some_and(|must| !must.points.intersects(child.stone()));
        if child.entry.numbers.is_proved() || is_ruled_out {
            continue;
        }
        let promise = child.entry.numbers.loss + child.cost;
        if promise < least {
            runner_up = runner_up.min(least);
            (best, least) = (Some(at), promise);
        } else {
            runner_up = runner_up.min(promise);
        }
        if !child.is_claim {
            hardest = hardest.max(child.entry.numbers.win);
            total += u64::from(child.entry.numbers.win);
        }
    }
    let loss = u64::from(hardest) + (total - u64::from(hardest)).div_ceil(2);
    Choice {
        win: least.min(HOPELESS),
        loss: loss.clamp(1, HOPELESS.into()) as u32,
        next: best.filter(|_| hardest > 0).map(|best| (best, runner_up)),
    }
}
