use serde::{Deserialize, Serialize};

/// A kind of mistake. Its name in kebab case is a stored format: add to them, never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Habit {
    LeftInAtari,
    MissedCapture,
    FailedLadder,
    OwnTerritory,
    SavingDeadStones,
    UnsettledGroup,
    FirstLine,
    OpenBorders,
    OwnLiberty,
    WrongSide,
    WrongOrder,
    SmallerEyeSpace,
    /// One that a later release has added. It is not tallied.
    #[serde(other)]
    Unknown,
}

impl Habit {
    /// The id of the lesson that cures it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Habit::LeftInAtari | Habit::Unknown => "extend",
            Habit::MissedCapture => "atari",
            Habit::FailedLadder => "reading-ladders",
            Habit::OwnTerritory => "passing",
            Habit::SavingDeadStones => "dead-stones",
            Habit::UnsettledGroup => "weak-groups",
            Habit::FirstLine => "corners-first",
            Habit::OpenBorders => "borders",
            Habit::OwnLiberty => "self-atari",
            Habit::WrongSide => "which-side",
            Habit::WrongOrder => "outside-first",
            Habit::SmallerEyeSpace => "making-eyes",
        }
    }
}
