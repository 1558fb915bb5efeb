//! What the solver hands back. Every outcome is from the side of the problem's `to_play`.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Move, PointSet};

use super::Outcome;
use crate::benson::Life;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// How many positions the proof holds: 1 if it is evident, 0 if there is none.
    pub proof: u32,
}

/// A move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranked {
    pub played: Move,
    pub outcome: Outcome,
    /// The size of the proof of the position after the move.
    pub proof: u32,
    /// False for a pass, and for a move so far from the fight that it is as good as one.
    pub local: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The best that the side to play can force.
    pub outcome: Outcome,
    /// The first moves that reach it, with a pass last if that does. Empty for `Fails`.
    pub right: Vec<Move>,
    /// Whether every first move was judged, so that `right` is all of them.
    pub complete: bool,
    pub nodes: u64,
}

impl Solution {
    pub const UNKNOWN: Solution = Solution {
        outcome: Outcome::Unknown,
        right: Vec::new(),
        complete: false,
        nodes: 0,
    };
}

/// How a fight has plainly ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    /// These stones were taken off the board.
    Captured { stones: PointSet },
    /// The group has three liberties or more, and is safe even if the attacker moves.
    Escaped { liberties: PointSet },
    /// The group passes Benson's test.
    TwoEyes(Life),
    /// Two eyes no longer fit. `eye` is where one still could, if anywhere.
    NoRoom { eye: PointSet },
    /// It is seki whoever moves. The two sides share these liberties.
    Seki { liberties: PointSet },
    /// These stones of the group are outside the wall, or joined to living stones.
    BrokeOut { stones: PointSet },
    /// The two groups are one, or every link between them is doubled or guarded.
    Connected,
    /// The two groups cannot be joined even if their owner moves.
    Cut,
}
