//! An exercise that a teacher wrote or imported. See `docs/own-exercises.md`.

use serde::{Deserialize, Serialize};
use twoeyes_progress::Document;
use twoeyes_rules::{Board, Color, Point, PointSet, Rect};
use twoeyes_scene::{Mark, Scene, Tone};
use twoeyes_search::solver::ProblemError;

use crate::{BookFault, BookPuzzle, Puzzle, library, prompt};

/// The library keeps each under its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CustomExercise {
    /// The solver judges every move.
    Proved(Puzzle),
    /// The author's lines do.
    Book(BookPuzzle),
}

impl Document for CustomExercise {
    const KIND: &'static str = "exercise";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error(transparent)]
    Book(#[from] BookFault),
    #[error("the view {0} runs off the board")]
    View(Rect),
}

impl CustomExercise {
    /// Its title, in any script. No two in a library have the same.
    pub fn id(&self) -> &str {
        match self {
            CustomExercise::Proved(puzzle) => &puzzle.id,
            CustomExercise::Book(book) => &book.id,
        }
    }

    pub fn set_id(&mut self, id: String) {
        match self {
            CustomExercise::Proved(puzzle) => puzzle.id = id,
            CustomExercise::Book(book) => book.id = id,
        }
    }

    pub const fn board(&self) -> &Board {
        match self {
            CustomExercise::Proved(puzzle) => &puzzle.problem.board,
            CustomExercise::Book(book) => &book.board,
        }
    }

    pub const fn to_play(&self) -> Color {
        match self {
            CustomExercise::Proved(puzzle) => puzzle.problem.to_play,
            CustomExercise::Book(book) => book.to_play,
        }
    }

    pub const fn view(&self) -> Rect {
        match self {
            CustomExercise::Proved(puzzle) => puzzle.view,
            CustomExercise::Book(book) => book.view,
        }
    }

    /// The author's own words for the task.
    pub fn text(&self) -> Option<&str> {
        match self {
            CustomExercise::Proved(puzzle) => puzzle.text.as_deref(),
            CustomExercise::Book(book) => book.text.as_deref(),
        }
    }

    pub fn hint(&self) -> Option<&str> {
        match self {
            CustomExercise::Proved(puzzle) => puzzle.hint.as_deref(),
            CustomExercise::Book(book) => book.hint.as_deref(),
        }
    }

    /// The editor writes only exercises that ask for a move.
    pub const fn is_editable(&self) -> bool {
        !matches!(self, CustomExercise::Proved(puzzle) if puzzle.asks_status)
    }

    /// What the learner is asked to do.
    pub fn task(&self) -> String {
        prompt::custom(self)
    }

    /// The groups that the goal names.
    pub fn stake(&self) -> PointSet {
        let CustomExercise::Proved(Puzzle { problem, .. }) = self else {
            return PointSet::EMPTY;
        };
        let named: PointSet = problem.other.into_iter().chain([problem.target]).collect();
        named.flood(problem.board.stones(problem.defender()))
    }

    /// The start, with the stones at stake outlined.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.board());
        scene.view = self.view();
        scene.outline(self.stake(), Tone::Neutral);
        if let CustomExercise::Book(book) = self {
            draw_labels(&book.labels, &mut scene);
        }
        scene
    }

    /// For an exercise that did not come through the content loader, such as one from a link.
    pub fn validate(&self) -> Result<(), Invalid> {
        if !self.view().top_right().is_on(self.board().size()) {
            return Err(Invalid::View(self.view()));
        }
        match self {
            CustomExercise::Proved(puzzle) => Ok(puzzle.problem.validate()?),
            CustomExercise::Book(book) => Ok(book.validate()?),
        }
    }

    pub fn to_toml(&self) -> String {
        library::entry(self, |_| false).1
    }
}

pub fn draw_labels(labels: &[(Point, String)], scene: &mut Scene) {
    for (point, label) in labels {
        scene.marks.insert(*point, Mark::Label(label.clone()));
    }
}
