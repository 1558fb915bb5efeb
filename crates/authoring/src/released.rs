//! Methods that were released under other names.

use crate::import::Candidate;
use crate::{Draft, GoalEvidence};

impl Draft {
    #[deprecated = "renamed to `evidence`"]
    pub fn clues(&self) -> GoalEvidence {
        self.evidence()
    }
}

impl Candidate {
    #[deprecated = "renamed to `evidence`"]
    pub fn clues(&self) -> Option<GoalEvidence> {
        self.evidence()
    }
}
