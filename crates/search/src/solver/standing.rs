//! How well the defender does, and the proof of it.

use twoeyes_rules::{Move, PointSet};

use super::Outcome;

/// How many ko threats the side that has them may use.
pub const KO_THREATS: i8 = 3;

/// How well the defender does, worst first. A search answers one yes-or-no question: whether the
/// defender gets at least a given standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Loses even with the ko threats.
    Lost,
    /// Holds out with the ko threats.
    Ko,
    /// Holds out against the ko threats.
    Seki,
    /// Reaches its goal against the ko threats.
    Safe,
}

impl Standing {
    /// The ko threats under which this standing is tested: the defender's, or negated, the attacker's.
    pub fn threats(self) -> i8 {
        if self <= Standing::Ko {
            KO_THREATS
        } else {
            -KO_THREATS
        }
    }

    pub fn outcome(self, for_attacker: bool) -> Outcome {
        let outcome = match self {
            Standing::Lost => Outcome::Fails,
            Standing::Ko => Outcome::Ko,
            Standing::Seki => Outcome::Seki,
            Standing::Safe => Outcome::Clean,
        };
        if for_attacker {
            outcome.flipped()
        } else {
            outcome
        }
    }
}

/// The answer to whether the defender gets a standing.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub holds: bool,
    /// Positions in the proof.
    pub size: u32,
    /// A move by which the mover gets its way, if it does and one is known.
    pub by: Option<Move>,
    /// The points that the proof depends on.
    pub zone: PointSet,
}

impl Proof {
    pub const fn evident(holds: bool, zone: PointSet) -> Proof {
        Proof {
            holds,
            size: 1,
            by: None,
            zone,
        }
    }
}
