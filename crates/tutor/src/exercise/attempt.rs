//! The record of one go at an exercise, for the progress log.

use serde::{Deserialize, Serialize};
use twoeyes_rules::Move;

use twoeyes_judge::Grade;
use twoeyes_progress::Outcome;

/// It stops changing once the exercise is solved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub solved: bool,
    pub hints: u8,
    /// Whether the solution, or the map of all moves, was looked at first.
    pub solution_seen: bool,
    pub tried: Vec<Try>,
}

/// One judged move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    /// Both sides' moves up to it: none for a first move.
    pub before: Vec<Move>,
    pub played: Move,
    pub grade: Grade,
}

impl Attempt {
    pub fn missed(&self) -> bool {
        self.tried.iter().any(|tried| tried.grade.is_miss())
    }

    pub fn helped(&self) -> bool {
        self.hints > 0 || self.solution_seen
    }

    /// How it counts in the progress log. `None` while nothing has decided that.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.missed(), self.helped()) {
            (true, _) => Some(Outcome::Missed),
            (_, true) => Some(Outcome::Helped),
            _ => self.solved.then_some(Outcome::Solved),
        }
    }

    /// Solved with no miss and no help.
    pub fn first_try(&self) -> bool {
        self.solved && !self.missed() && !self.helped()
    }
}
