//! The searches behind the editor and the import. Like all search, they run in the worker.

use serde::{Deserialize, Serialize};
use twoeyes_search::solver::Problem;

use crate::check::{Item, ItemInFile};
use crate::infer::{Clues, Inference, infer};
use crate::study::{Study, glimpse, study};
use twoeyes_content::{ContentError, Puzzle, Step};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    Glimpse(Problem),
    Study(Problem),
    Infer(Clues),
    CheckStep(Box<Step>),
    /// With its line in the file, which a puzzle does not carry when it is sent.
    CheckPuzzle(Puzzle, u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Study(Study),
    Inference(Option<Inference>),
    /// The errors name no file.
    Checked(Vec<ContentError>),
}

impl Question {
    pub fn answer(&self) -> Answer {
        let check = |item| Answer::Checked(ItemInFile { file: "", item }.check().errors);
        match self {
            Question::Glimpse(problem) => Answer::Study(glimpse(problem)),
            Question::Study(problem) => Answer::Study(study(problem)),
            Question::Infer(clues) => Answer::Inference(infer(clues)),
            Question::CheckStep(step) => check(Item::Step(step)),
            &Question::CheckPuzzle(ref puzzle, line) => check(Item::Puzzle(&Puzzle {
                line,
                ..puzzle.clone()
            })),
        }
    }
}
