//! The searches behind the editor and the import. Like all search, they run in the worker.

use serde::{Deserialize, Serialize};
use twoeyes_content::{ContentError, Puzzle, Step};
use twoeyes_search::solver::Problem;

use crate::check::{Item, ItemInFile};
use crate::infer::{GoalEvidence, Inference, infer};
use crate::report::SolverReport;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AuthoringQuestion {
    /// For [`SolverReport::quick`].
    Glimpse(Problem),
    /// For [`SolverReport::full`].
    Study(Problem),
    Infer(GoalEvidence),
    CheckStep(Box<Step>),
    /// With its line in the file, which a puzzle does not carry when it is sent.
    CheckPuzzle(Puzzle, u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AuthoringAnswer {
    /// A quick or a full report.
    Study(SolverReport),
    Inference(Option<Inference>),
    /// The errors name no file.
    Checked(Vec<ContentError>),
}

impl AuthoringQuestion {
    pub fn answer(&self) -> AuthoringAnswer {
        let check = |item| AuthoringAnswer::Checked(ItemInFile { file: "", item }.check().errors);
        match self {
            Self::Glimpse(problem) => AuthoringAnswer::Study(SolverReport::quick(problem)),
            Self::Study(problem) => AuthoringAnswer::Study(SolverReport::full(problem)),
            Self::Infer(evidence) => AuthoringAnswer::Inference(infer(evidence)),
            Self::CheckStep(step) => check(Item::Step(step)),
            &Self::CheckPuzzle(ref puzzle, line) => check(Item::Puzzle(&Puzzle {
                line,
                ..puzzle.clone()
            })),
        }
    }
}
