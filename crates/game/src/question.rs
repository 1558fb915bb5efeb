//! What games and reviews ask the worker, and what it answers.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Move, Point, PointSet};
use twoeyes_search::ending::Ending;
use twoeyes_search::opponent::Reason;
use twoeyes_search::solver::{Outcome, Problem};

use super::{Findings, Record};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameQuestion {
    /// The game up to the position that is asked about.
    pub record: Record,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// The computer's move. With `cleanup` it captures what it calls dead before it passes.
    Reply {
        cleanup: bool,
    },
    /// Whether the last move lost stones or missed a capture, leaving `excused` stones aside.
    Check {
        excused: PointSet,
    },
    Hint,
    /// Dead stones and open borders.
    Ending,
    /// Whether the group at this point could be saved.
    Inquiry(Point),
    Lead,
    /// What the last move cost.
    Appraisal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameAnswer {
    Reply(Move),
    Check(Box<Findings>),
    Hint(Suggestion),
    Ending(Box<Ending>),
    /// `None` if nothing could be proved.
    Inquiry(Option<(Problem, Outcome)>),
    /// An estimate of Black's lead: in points, or in a capture game as the per cent by which
    /// Black's chance is better than even.
    Lead(f32),
    /// `None` if no other move was preferred.
    Appraisal(Option<Appraisal>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub played: Move,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub better: Suggestion,
    /// In the unit of [`GameAnswer::Lead`], for the side that moved.
    pub cost: f32,
}

impl Appraisal {
    /// Whether the cost stands clear of the noise in the estimates.
    pub(super) fn matters_in(&self, record: &Record) -> bool {
        self.cost >= record.spec.capture.map_or(1.5, |_| 10.0)
    }
}
