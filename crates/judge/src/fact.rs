//! What is said about a position, as data. Its sentence is `twoeyes_text`'s.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Point, PointSet};
use twoeyes_search::solver::Outcome;

use super::{DescribedMove, FalseEye};

/// One sentence: the move that matters, and how things stand once the moves shown are played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The move that matters.
    pub deed: Option<DescribedMove>,
    /// Whether more moves lie between that move and the fact.
    pub later: bool,
    pub fact: Fact,
}

/// Something that holds for the stones at stake. Each is read off the board, and stated only
/// where the solver has proved the outcome that it implies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    /// They have come off.
    Captured {
        stones: PointSet,
        manner: CaptureKind,
    },
    /// They have three or more liberties and cannot be caught.
    Free {
        stones: PointSet,
        liberties: PointSet,
    },
    /// They were chased from atari to atari until they met `breaker`.
    Breaker {
        stones: PointSet,
        breaker: Point,
    },
    /// They are safe, having just captured `taken`.
    Rescued {
        stones: PointSet,
        taken: PointSet,
    },
    TwoEyes {
        eyes: Vec<PointSet>,
        /// Enemy stones inside them.
        inside: PointSet,
    },
    /// They have got through the wall.
    BrokeOut {
        stones: PointSet,
    },
    /// They are dead, with this one eye or none.
    Dead {
        eye: Option<PointSet>,
        /// Enemy stones inside the eye.
        inside: PointSet,
        /// Whether one of those was played in this exercise, and so is the cause.
        invaded: bool,
        false_eye: Option<FalseEye>,
    },
    /// They are dead: they have no eye, and can make one only in `room`, if at all.
    Cramped {
        stones: PointSet,
        room: PointSet,
    },
    Seki {
        shared: PointSet,
    },
    /// All depends on the ko in which a stone at `mouth` takes `stone`.
    Ko {
        stone: Point,
        mouth: Point,
    },
    /// The two groups are one.
    Joined {
        stones: PointSet,
    },
    /// Either of these points joins the two groups, so they cannot be cut.
    Linked {
        links: PointSet,
    },
    /// These enemy stones stand between the two groups for good.
    Cut {
        by: PointSet,
    },
    /// The outcome is proved, from the learner's side, but nothing on the board sums it up.
    /// With [`Outcome::Unknown`], nothing is proved and the moves were only likely.
    Proved(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CaptureKind {
    Plain,
    Ladder,
    Snapback,
}

impl Fact {
    /// Whether the sentence points at something in this very position.
    pub fn is_specific(&self) -> bool {
        !matches!(self, Fact::Proved(_))
    }

    /// Whether nothing is left to learn by playing on, even if the loser still has threats.
    pub(super) fn is_final(&self) -> bool {
        matches!(
            self,
            Fact::Captured { .. }
                | Fact::Free { .. }
                | Fact::Breaker { .. }
                | Fact::TwoEyes { .. }
                | Fact::BrokeOut { .. }
                | Fact::Ko { .. }
                | Fact::Joined { .. }
        )
    }
}
