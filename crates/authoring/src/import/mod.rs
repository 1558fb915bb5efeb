//! Problems and games from other programs as exercises.
//!
//! [`read`] finds what a file holds, without any search. Each [`Candidate`]'s evidence then goes to
//! [`crate::infer`], and [`Candidate::settle`] takes the result. An [`ImportList`] does all that for
//! the files that are open on the import screen.

mod candidate;
mod card;
mod files;
mod found;
mod list;
mod listed_file;
mod markup;
mod starts;
mod variations;

use serde::{Deserialize, Serialize};
use twoeyes_content::BookPuzzle;
use twoeyes_rules::{BoardError, Illegal, Move};
use twoeyes_search::solver::{Outcome, Problem};

use crate::report::Warning;
pub use candidate::{Candidate, Imported, Judged};
pub use card::{Card, CardStatus};
pub use files::{OpenError, Opened, Titles, open_file, read, read_text};
pub use found::{Found, Game};
pub use list::{CardId, ImportList, Tab};
pub use listed_file::ListedFile;

/// In one file.
pub const MAX_PROBLEMS: usize = 5000;

/// Why a problem cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Sgf(#[from] twoeyes_sgf::Error),
    #[error("in the position that is set up, {0}")]
    Position(#[from] BoardError),
    #[error("it has no stones and no moves")]
    Empty,
    #[error("the file holds more than {MAX_PROBLEMS} problems; split it")]
    TooManyProblems,
    #[error("it has more than {} variations", BookPuzzle::MAX_LINES)]
    TooManyVariations,
    #[error("the game has only {0} moves")]
    ShorterGame(usize),
    #[error("the file gives no right answer, and the solver finds no goal that it can judge")]
    NoAnswer,
}

/// Something that the teacher should know. Its sentence is [`crate::text::import_note`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// No variation is marked right, so the first is taken as the answer.
    MainLineTaken,
    GameMoveTaken(Move),
    IllegalMove {
        before: Vec<Move>,
        played: Move,
        why: Illegal,
    },
    SetUpInVariation,
    OtherSideFirst,
    LongVariation,
    CutOff,
    /// The solver proves these moves right too, and the file does not list them.
    AlsoRight(Vec<Move>),
    /// The solver proves these moves right, and the file has them as wrong.
    WronglyRejected(Vec<Move>),
    /// The file's answer `played` reaches only `outcome`, where the moves `right` do better.
    Refuted {
        problem: Box<Problem>,
        played: Move,
        outcome: Outcome,
        right: Vec<Move>,
        is_sure: bool,
    },
    /// The solver's own warning about the goal that it took.
    Solver(Box<Problem>, Warning),
    /// The solver finds no goal that fits the file's answer.
    NoGoal,
}
