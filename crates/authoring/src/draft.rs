//! An exercise that is being written, and may not be one yet.

use serde::{Deserialize, Serialize};
use twoeyes_content::{BookFault, BookLine, BookPuzzle, CustomExercise, library};
use twoeyes_progress::Document;
use twoeyes_rules::{Board, BoardError, Color, Move, Point, Rect};
use twoeyes_search::solver::{Goal, Problem};

use crate::infer::GoalEvidence;
use crate::report::SolverReport;
use crate::{comments, view};

const USUAL_SIZE: u8 = 9;

/// It keeps both a goal and lines, so that changing the judge loses nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub board: Board,
    pub to_play: Color,
    /// The lines judge, and not the solver.
    pub by_author: bool,
    pub goal: Goal,
    pub target: Option<Point>,
    pub other: Option<Point>,
    pub lines: Vec<BookLine>,
    pub labels: Vec<(Point, String)>,
    pub text: String,
    pub hint: String,
    /// Without one, the view is cropped to the stones.
    pub view: Option<Rect>,
    pub rating: Option<u16>,
}

impl Document for Draft {
    const KIND: &'static str = "draft";
    const VERSION: u32 = 1;
}

/// What keeps a draft from being an exercise. Its sentence is [`crate::text::missing`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missing {
    Stones,
    Liberty(BoardError),
    Target,
    SecondTarget,
    Proof,
    Answer,
    Line(Vec<Move>, Box<BookFault>),
}

impl Default for Draft {
    fn default() -> Draft {
        Draft {
            name: String::new(),
            board: Board::new(USUAL_SIZE).expect("the usual size is a size"),
            to_play: Color::Black,
            by_author: false,
            goal: Goal::Capture,
            target: None,
            other: None,
            lines: Vec::new(),
            labels: Vec::new(),
            text: String::new(),
            hint: String::new(),
            view: None,
            rating: None,
        }
    }
}

impl From<&CustomExercise> for Draft {
    fn from(exercise: &CustomExercise) -> Draft {
        let mut draft = Draft {
            name: exercise.id().to_owned(),
            board: *exercise.board(),
            to_play: exercise.to_play(),
            text: exercise.text().unwrap_or_default().to_owned(),
            hint: exercise.hint().unwrap_or_default().to_owned(),
            view: Some(exercise.view()),
            ..Draft::default()
        };
        match exercise {
            CustomExercise::Proved(puzzle) => {
                draft.take_goal(&puzzle.problem);
                draft.rating = Some(puzzle.rating);
            }
            CustomExercise::Book(book) => {
                draft.by_author = true;
                (draft.lines, draft.labels) = (book.lines.clone(), book.labels.clone());
            }
        }
        draft
    }
}

impl Draft {
    pub const fn take_goal(&mut self, problem: &Problem) {
        self.by_author = false;
        (self.goal, self.target, self.other) = (problem.goal, Some(problem.target), problem.other);
    }

    /// What the solver is to judge.
    pub fn problem(&self) -> Result<Problem, Missing> {
        if self.board.occupied().is_empty() {
            return Err(Missing::Stones);
        }
        self.board.validate().map_err(Missing::Liberty)?;
        let target = self.target.ok_or(Missing::Target)?;
        if matches!(self.goal, Goal::Connect | Goal::Cut) && self.other.is_none() {
            return Err(Missing::SecondTarget);
        }
        Ok(Problem {
            other: self.other,
            ..Problem::new(self.board, self.to_play, self.goal, target)
        })
    }

    /// What the solver has to go by when it guesses the goal.
    pub fn evidence(&self) -> GoalEvidence {
        GoalEvidence {
            marked: self.target.into_iter().chain(self.other).collect(),
            ..GoalEvidence::in_book(&self.book())
        }
    }

    /// The draft as its lines would judge it, whether or not they can.
    pub(crate) fn book(&self) -> BookPuzzle {
        let mut book = BookPuzzle {
            id: self.id(),
            line: 0,
            board: self.board,
            to_play: self.to_play,
            view: Rect::whole_board(self.board.size()),
            text: comments::tidied(&self.text),
            hint: comments::tidied(&self.hint),
            labels: self.labels.clone(),
            lines: self.lines.clone(),
        };
        for line in &mut book.lines {
            line.text = line.text.as_deref().and_then(comments::tidied);
        }
        book.view = view::of_book(&book, self.view);
        book
    }

    fn id(&self) -> String {
        library::title_from(&self.name)
    }

    /// The finished exercise. For the solver to judge it, `report` has to be on [`Draft::problem`].
    pub fn exercise(&self, report: Option<&SolverReport>) -> Result<CustomExercise, Missing> {
        if !self.by_author {
            let problem = self.problem()?;
            let report = report
                .filter(|report| report.is_sound())
                .ok_or(Missing::Proof)?;
            let mut puzzle = report.puzzle(self.id(), &problem, self.view);
            (puzzle.text, puzzle.hint) =
                (comments::tidied(&self.text), comments::tidied(&self.hint));
            puzzle.rating = self.rating.unwrap_or(puzzle.rating);
            return Ok(CustomExercise::Proved(puzzle));
        }
        self.board.validate().map_err(Missing::Liberty)?;
        let book = self.book();
        for line in &book.lines {
            book.check_line(&line.moves)
                .map_err(|why| Missing::Line(line.moves.clone(), Box::new(why)))?;
        }
        match book.validate() {
            Ok(()) => Ok(CustomExercise::Book(book)),
            Err(_) if self.board.occupied().is_empty() => Err(Missing::Stones),
            Err(_) => Err(Missing::Answer),
        }
    }
}
