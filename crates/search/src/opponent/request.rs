//! What the opponent is asked, and what it answers.

use serde::{Deserialize, Serialize};
use twoeyes_rules::Move;

use super::{Situation, Tactic};
use crate::fast::fits_small;
use crate::tuning::{EASY, NORMAL, Restraint};

/// Says what share of the time for a search has gone. The search ends when it reaches 1.
pub type Clock<'a> = &'a mut dyn FnMut() -> f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    /// The time to allow for a move. Easy and Normal are done long before it is up.
    pub const fn seconds(self, size: u8) -> f32 {
        match self {
            Level::Hard if fits_small(size) => 1.5,
            Level::Hard => 1.8,
            Level::Easy | Level::Normal => 1.0,
        }
    }

    pub(super) const fn restraint(self) -> Option<Restraint> {
        match self {
            Level::Easy => Some(EASY),
            Level::Normal => Some(NORMAL),
            Level::Hard => None,
        }
    }
}

/// Everything that a move depends on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveRequest {
    pub situation: Situation,
    pub level: Level,
    /// Tactics not to use while there is any other move worth playing.
    pub withheld: Vec<Tactic>,
    /// To settle a dispute: play at full strength, and take dead stones off before passing.
    pub cleanup: bool,
    pub seed: u64,
    /// The most playouts, or other evaluations, for the search. Easy and Normal take fewer.
    pub playouts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub mv: Move,
    /// The mover's, as far as the search tells.
    pub win_rate: f32,
    pub playouts: u32,
}
