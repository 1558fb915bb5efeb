//! The result of a fight.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Goal;

/// The best that one side can force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The goal is reached even if the opponent has the ko threats.
    Clean,
    /// Whoever has the ko threats wins.
    Ko,
    /// The group cannot be captured and cannot make two eyes. Only kill and live have this.
    Seki,
    /// The goal is missed even with the ko threats.
    Fails,
    /// The budget ran out, or the position is too open.
    Unknown,
}

impl Outcome {
    pub const fn name(self) -> &'static str {
        match self {
            Outcome::Clean => "clean",
            Outcome::Ko => "ko",
            Outcome::Seki => "seki",
            Outcome::Fails => "fails",
            Outcome::Unknown => "unknown",
        }
    }

    /// The same result, as the other side sees it.
    pub const fn flipped(self) -> Outcome {
        match self {
            Outcome::Clean => Outcome::Fails,
            Outcome::Fails => Outcome::Clean,
            same => same,
        }
    }

    /// From 0 for `Fails` to 3 for `Clean`. A defender prefers seki to ko; an attacker, ko to seki.
    pub const fn worth(self, goal: Goal) -> Option<u8> {
        match (self, goal.attacks()) {
            (Outcome::Unknown, _) => None,
            (Outcome::Fails, _) => Some(0),
            (Outcome::Seki, true) | (Outcome::Ko, false) => Some(1),
            (Outcome::Ko, true) | (Outcome::Seki, false) => Some(2),
            (Outcome::Clean, _) => Some(3),
        }
    }

    /// `Unknown` is neither better nor worse than anything.
    pub fn is_better_than(self, other: Outcome, goal: Goal) -> bool {
        matches!((self.worth(goal), other.worth(goal)), (Some(a), Some(b)) if a > b)
    }

    /// Whether this is a success of some kind. Seki is one for the defender alone.
    pub const fn succeeds(self, goal: Goal) -> bool {
        match self {
            Outcome::Clean | Outcome::Ko => true,
            Outcome::Seki => !goal.attacks(),
            Outcome::Fails | Outcome::Unknown => false,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
