//! What was wrong with a move, as data. Its sentence is `twoeyes_text`'s.

use serde::{Deserialize, Serialize};
use twoeyes_rules::PointSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedMistake {
    pub kind: MistakeKind,
    /// The stones or the eye space that it is about, which may since have been captured.
    pub points: PointSet,
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident = $id:literal,)+) => {
        /// `docs/judging.md` has the test for each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum MistakeKind {
            $($(#[$doc])* $kind,)+
        }

        impl MistakeKind {
            pub const ALL: &[MistakeKind] = &[$(MistakeKind::$kind,)+];

            /// The name in messages and reports.
            pub const fn id(self) -> &'static str {
                match self {
                    $(MistakeKind::$kind => $id,)+
                }
            }
        }
    };
}

kinds! {
    TooFar = "too-far",
    /// The move belongs in the solution, after another.
    WrongOrder = "wrong-order",
    MissedCapture = "missed-capture",
    LeftInAtari = "left-in-atari",
    OwnLiberty = "own-liberty",
    SelfAtari = "self-atari",
    /// Other stones of the learner's are captured first.
    ShortOfLiberties = "short-of-liberties",
    /// A capture that is answered by a larger one.
    TookBait = "took-bait",
    SharedLiberty = "shared-liberty",
    SlowInRace = "slow-in-race",
    NoLibertyGained = "no-liberty-gained",
    RanIntoLadder = "ran-into-ladder",
    /// The same, in a chase that is no ladder.
    RanInVain = "ran-in-vain",
    LadderBreaker = "ladder-breaker",
    TowardsFriends = "towards-friends",
    TowardsOpenSpace = "towards-open-space",
    /// An atari or a push where a net was needed.
    ChasedTooSoon = "chased-too-soon",
    HoleInNet = "hole-in-net",
    NoAtari = "no-atari",
    /// An atari on one group where a double atari was needed.
    SingleAtari = "single-atari",
    CuttingPoint = "cutting-point",
    FilledEye = "filled-eye",
    SmallerEyeSpace = "smaller-eye-space",
    /// The eye space is left open to be narrowed from outside.
    OpenEyeSpace = "open-eye-space",
    /// The defender is left with a false eye, or the attacker could have made one.
    FalseEye = "false-eye",
    VitalPoint = "vital-point",
    /// A move outside the eye space, when the inside was urgent.
    Outside = "outside",
    InsideTooSoon = "inside-too-soon",
    TooMuchRoom = "too-much-room",
}
