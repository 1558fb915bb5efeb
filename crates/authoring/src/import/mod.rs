//! Problems and games from other programs as exercises.
//!
//! [`read`] finds what a file holds, without any search. Each [`Candidate`]'s clues then go to
//! [`crate::infer`], and [`Candidate::settle`] takes the result.

mod files;
mod markup;
mod starts;
mod variations;

use crate::{Clues, Fit, Inference, Warning};
use twoeyes_content::{BookLine, BookPuzzle, BookVerdict};
use twoeyes_judge::Grade;
use twoeyes_rules::{BoardError, Illegal, Move, PointSet, Rect};
use twoeyes_scene::Scene;
use twoeyes_search::solver::{Outcome, Problem};
use twoeyes_sgf::Tree;

use crate::Draft;
use crate::convert::proved;
pub use files::{OpenError, Opened, Titles, open, open_any, read, read_text};
use starts::Kind;
use twoeyes_content::CustomExercise;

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

/// Something that the teacher should know. Its sentence is [`super::text::import_note`].
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Who is to judge a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judged {
    /// The solver if it finds a goal, and otherwise the author.
    AsFound,
    Solver(Problem),
    Author,
}

/// A problem as the file has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// It may have no right line.
    pub book: BookPuzzle,
    pub judged: Judged,
    marked: PointSet,
    stated_view: Option<Rect>,
    is_from_game: bool,
    notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub id: String,
    pub moves: usize,
    pub tree: Tree,
}

#[derive(Clone, Debug)]
pub enum Found {
    Problem(Box<Candidate>),
    Game(Game),
    Refused { id: String, cause: Cause },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub exercise: Result<CustomExercise, Cause>,
    pub notes: Vec<Note>,
    /// For correcting it. It has both the file's lines and the solver's goal.
    pub draft: Draft,
}

fn in_tree(tree: Tree) -> Result<Vec<Found>, Cause> {
    tree.empty_board()?;
    let starts = match starts::kind(&tree) {
        Kind::Problems => starts::set_up_positions(&tree)?,
        Kind::Played(moves) => vec![starts::played_position(&tree, moves)],
        Kind::Game(moves) => {
            return Ok(vec![Found::Game(Game {
                id: String::new(),
                moves,
                tree,
            })]);
        }
    };
    let found = starts
        .into_iter()
        .map(|start| match start.and_then(starts::Start::candidate) {
            Ok(candidate) => Found::Problem(Box::new(candidate)),
            Err(cause) => Found::refused(cause),
        });
    let mut found: Vec<Found> = found.collect();
    if let Some(Found::Problem(last)) = found.last_mut().filter(|_| tree.is_unclosed()) {
        last.notes.push(Note::CutOff);
    }
    Ok(found)
}

impl Found {
    const fn refused(cause: Cause) -> Found {
        Found::Refused {
            id: String::new(),
            cause,
        }
    }
}

impl Game {
    /// The position after so many moves, with the game's next move as its answer.
    pub fn position(&self, moves: usize) -> Result<Candidate, Cause> {
        if moves > self.moves {
            return Err(Cause::ShorterGame(self.moves));
        }
        let mut candidate = starts::played_position(&self.tree, moves)?.game_candidate()?;
        candidate.book.id = self.position_id(moves);
        Ok(candidate)
    }

    pub fn position_id(&self, moves: usize) -> String {
        format!("{}-move-{moves}", self.id)
    }

    pub fn scene(&self, moves: usize) -> Result<Scene, Cause> {
        Ok(Scene::of(&self.tree.replay(Some(moves))?.position, None))
    }
}

impl Candidate {
    fn take_game_move(&mut self, played: Option<Move>) {
        self.is_from_game = true;
        let moves = played
            .filter(|&played| played != Move::Pass)
            .map(|played| vec![played]);
        let legal = moves.filter(|moves| self.book.check_line(moves).is_ok());
        self.book
            .lines
            .extend(legal.map(|moves| BookLine::new(moves, Some(BookVerdict::Right))));
        self.book.view = crate::convert::framing(
            &self.book.board,
            self.stated_view,
            crate::convert::answer_points(&self.book),
        );
    }

    /// What the solver has to go by. `None` if it is not wanted.
    pub fn clues(&self) -> Option<Clues> {
        let stated = match self.judged {
            Judged::AsFound => None,
            Judged::Solver(problem) => Some(problem),
            Judged::Author => return None,
        };
        Some(Clues {
            marked: self.marked,
            stated,
            ..crate::convert::clues(&self.book)
        })
    }

    /// The solver judges where it has a sure goal and can read every move. Otherwise the file does.
    pub fn settle(&self, inference: Option<&Inference>) -> Imported {
        let mut notes = self.notes.clone();
        let exercise = self.exercise(inference, &mut notes);
        let mut draft = Draft::from(&CustomExercise::Book(self.book.clone()));
        inference.inspect(|inference| draft.take_goal(&inference.problem));
        draft.by_author = matches!(exercise, Ok(CustomExercise::Book(_)));
        draft.view = self.stated_view;
        Imported {
            exercise,
            notes,
            draft,
        }
    }

    fn exercise(
        &self,
        inference: Option<&Inference>,
        notes: &mut Vec<Note>,
    ) -> Result<CustomExercise, Cause> {
        let book = &self.book;
        if let Some(inference) = inference {
            let Inference {
                problem,
                fit,
                study,
            } = inference;
            notes.extend(self.disagreements(inference));
            let warnings = study
                .warnings
                .iter()
                .filter(|&warning| *warning != Warning::SeveralAnswers || book.lines.is_empty());
            let telling =
                warnings.filter(|warning| *fit != Fit::Doubts || **warning == Warning::NoSolution);
            notes.extend(telling.map(|warning| Note::Solver(Box::new(*problem), warning.clone())));
            if *fit != Fit::Doubts && study.is_sound() {
                let mut puzzle = proved(book.id.clone(), problem, study, self.stated_view);
                (puzzle.text, puzzle.hint) = (book.text.clone(), book.hint.clone());
                return Ok(CustomExercise::Proved(puzzle));
            }
        }
        let answer = book
            .lines
            .iter()
            .find(|line| line.is_right())
            .ok_or(Cause::NoAnswer)?;
        if self.is_from_game {
            notes.push(Note::GameMoveTaken(answer.moves[0]));
        } else if inference.is_none() && self.judged != Judged::Author {
            notes.push(Note::NoGoal);
        }
        Ok(CustomExercise::Book(book.clone()))
    }

    fn disagreements(
        &self,
        Inference {
            problem,
            fit,
            study,
        }: &Inference,
    ) -> Vec<Note> {
        let mut notes = Vec::new();
        if study.right.is_empty()
            || study.right.contains(&Move::Pass)
            || !self.book.lines.iter().any(BookLine::is_right)
        {
            return notes;
        }
        let grade = |played| self.book.grade(&[], played);
        for ranked in &study.first_moves {
            if grade(ranked.played) == Grade::Right
                && study.outcome.is_better_than(ranked.outcome, problem.goal)
            {
                notes.push(Note::Refuted {
                    problem: Box::new(*problem),
                    played: ranked.played,
                    outcome: ranked.outcome,
                    right: study.right.clone(),
                    is_sure: *fit != Fit::Doubts,
                });
            }
        }
        if *fit == Fit::Agrees && study.is_sound() {
            let graded = |wanted| {
                let moves = study
                    .right
                    .iter()
                    .copied()
                    .filter(|&played| grade(played) == wanted);
                Some(moves.collect::<Vec<_>>()).filter(|moves| !moves.is_empty())
            };
            notes.extend(graded(Grade::Wrong).map(Note::WronglyRejected));
            notes.extend(graded(Grade::Unknown).map(Note::AlsoRight));
        }
        notes
    }
}
