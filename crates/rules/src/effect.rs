use std::fmt;

use crate::{Group, PointSet};

/// What a legal move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// The enemy stones that come off.
    pub captured: PointSet,
    /// The new stone's group, with the liberties it has once they are off.
    pub group: Group,
}

/// Why a move is refused, with the stones that are the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Illegal {
    OffBoard,
    Occupied,
    /// The move captures nothing, and `group` (the new stone included) would have no liberty.
    Suicide {
        group: PointSet,
        surrounded_by: PointSet,
    },
    /// Taking `captured` would bring back the board as it was before the last stone was played.
    Ko {
        captured: PointSet,
    },
    /// The move would bring back the board of `moves_ago` moves ago, passes included.
    Superko {
        captured: PointSet,
        moves_ago: usize,
    },
}

impl Illegal {
    /// The reason as GTP reports it.
    pub const fn name(&self) -> &'static str {
        match self {
            Illegal::OffBoard => "off the board",
            Illegal::Occupied => "occupied",
            Illegal::Suicide { .. } => "suicide",
            Illegal::Ko { .. } => "ko",
            Illegal::Superko { .. } => "superko",
        }
    }

    pub const fn is_repetition(&self) -> bool {
        matches!(self, Illegal::Ko { .. } | Illegal::Superko { .. })
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "illegal move: {}", self.name())
    }
}

impl std::error::Error for Illegal {}
