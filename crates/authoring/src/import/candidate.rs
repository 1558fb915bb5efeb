//! From a problem as the file has it to an exercise, by way of the solver's goal.

use twoeyes_content::{BookLine, BookPuzzle, BookVerdict, CustomExercise};
use twoeyes_judge::Grade;
use twoeyes_rules::{Move, PointSet, Rect};
use twoeyes_search::solver::Problem;

use super::{Cause, Note};
use crate::draft::Draft;
use crate::infer::{Fit, GoalEvidence, Inference};
use crate::report::Warning;
use crate::view;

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
    pub(super) marked: PointSet,
    pub(super) stated_view: Option<Rect>,
    pub(super) is_from_game: bool,
    pub(super) notes: Vec<Note>,
}

/// What became of a candidate.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub exercise: Result<CustomExercise, Cause>,
    pub notes: Vec<Note>,
    /// For correcting it. It has both the file's lines and the solver's goal.
    pub draft: Draft,
}

impl Candidate {
    pub(super) fn take_game_move(&mut self, played: Option<Move>) {
        self.is_from_game = true;
        let moves = played
            .filter(|&played| played != Move::Pass)
            .map(|played| vec![played]);
        let legal = moves.filter(|moves| self.book.check_line(moves).is_ok());
        self.book
            .lines
            .extend(legal.map(|moves| BookLine::new(moves, Some(BookVerdict::Right))));
        self.book.view = view::of_book(&self.book, self.stated_view);
    }

    /// What the solver has to go by. `None` if it is not wanted.
    pub fn evidence(&self) -> Option<GoalEvidence> {
        let stated = match self.judged {
            Judged::AsFound => None,
            Judged::Solver(problem) => Some(problem),
            Judged::Author => return None,
        };
        Some(GoalEvidence {
            marked: self.marked,
            stated,
            ..GoalEvidence::in_book(&self.book)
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
                study: report,
            } = inference;
            notes.extend(self.disagreements(inference));
            let warnings = report
                .warnings
                .iter()
                .filter(|&warning| *warning != Warning::SeveralAnswers || book.lines.is_empty());
            let telling =
                warnings.filter(|warning| *fit != Fit::Doubts || **warning == Warning::NoSolution);
            notes.extend(telling.map(|warning| Note::Solver(Box::new(*problem), warning.clone())));
            if *fit != Fit::Doubts && report.is_sound() {
                let mut puzzle = report.puzzle(book.id.clone(), problem, self.stated_view);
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
            study: report,
        }: &Inference,
    ) -> Vec<Note> {
        let mut notes = Vec::new();
        if !report.has_answer() || !self.book.lines.iter().any(BookLine::is_right) {
            return notes;
        }
        let grade = |played| self.book.grade(&[], played);
        for ranked in &report.first_moves {
            if grade(ranked.played) == Grade::Right
                && report.outcome.is_better_than(ranked.outcome, problem.goal)
            {
                notes.push(Note::Refuted {
                    problem: Box::new(*problem),
                    played: ranked.played,
                    outcome: ranked.outcome,
                    right: report.right.clone(),
                    is_sure: *fit != Fit::Doubts,
                });
            }
        }
        if *fit == Fit::Agrees && report.is_sound() {
            let graded = |wanted| {
                let moves = report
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
