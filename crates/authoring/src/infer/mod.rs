//! Works out what a position is about. SGF has no field for a goal, so each likely goal is read
//! quickly and held against the author's variations. The best guess is then proved.

mod candidates;
mod weighing;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use twoeyes_content::{BookPuzzle, BookVerdict, caption};
use twoeyes_judge::{VERDICT_NODES, replay};
use twoeyes_rules::{Board, Color, Move, PointSet};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};

use crate::report::SolverReport;

/// How many of the best guesses get a full report before giving up.
const MOST_REPORTS: usize = 3;

/// What a file, or the editor, knows about a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoalEvidence {
    pub board: Board,
    pub to_play: Color,
    /// The author's lines. Moves alternate, and no line is empty.
    pub right: Vec<Vec<Move>>,
    pub wrong: Vec<Vec<Move>>,
    /// Stones with a triangle or the like.
    pub marked: PointSet,
    /// The goal that the text speaks of.
    pub goal: Option<Goal>,
    /// The whole problem, where the file states it.
    pub stated: Option<Problem>,
}

/// The goal that was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    pub problem: Problem,
    pub fit: Fit,
    /// The full report on `problem`.
    pub study: SolverReport,
}

/// How a goal compares with the author's answer. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fit {
    /// No proof speaks against the author's answer, or the author gives none.
    Agrees,
    /// This is plainly the goal, and the author's answer misses it.
    Refutes,
    /// The author's answer misses it, but the author may have meant something else.
    Doubts,
}

/// A goal as the quick reading sees it.
struct Guess {
    problem: Problem,
    fit: Fit,
    /// How it fits if a proof finds that the author's answer misses it.
    misfit: Option<Fit>,
    score: i32,
}

/// The likeliest goal. Its report may still find it unsound.
pub fn infer(evidence: &GoalEvidence) -> Option<Inference> {
    if let Some(problem) = evidence.stated {
        return evidence.prove(problem, Some(Fit::Refutes));
    }
    let candidates = evidence.candidates().into_iter();
    let mut guesses: Vec<Guess> = candidates.filter_map(|it| evidence.weigh(it)).collect();
    guesses.sort_by_key(|guess| (guess.fit, Reverse(guess.score)));
    let best_fit = guesses.first()?.fit;
    let mut proved = (guesses.into_iter())
        .take_while(|guess| guess.fit == best_fit)
        .take(MOST_REPORTS)
        .filter_map(|guess| evidence.prove(guess.problem, guess.misfit));
    let first = proved.next()?;
    if first.study.is_sound() {
        return Some(first);
    }
    proved.find(|other| other.study.is_sound()).or(Some(first))
}

/// "Escaped" is a bar that an author may set higher. So in a chase, an answer that falls short of
/// `best` has to do so with the bar raised too.
fn is_confirmed(problem: &Problem, answer: Move, best: Outcome) -> bool {
    if problem.goal.is_about_life() {
        return true;
    }
    let confirm = |task: &Problem, line: &[Move]| {
        let mut solver =
            Solver::resumed(task, &replay(problem, line)?, Solver::TABLE_BYTES).ok()?;
        let budget = &mut Budget::nodes(2 * VERDICT_NODES);
        solver
            .confirm_horizon(budget)
            .then(|| solver.solve_first(budget).outcome)
    };
    let reply = Problem {
        to_play: problem.to_play.opponent(),
        goal: problem.goal.opposite(),
        ..*problem
    };
    let is_short = |reached: Outcome| best.is_better_than(reached.flipped(), problem.goal);
    confirm(problem, &[]) == Some(best)
        && (best == Outcome::Fails || confirm(&reply, &[answer]).is_some_and(is_short))
}

impl GoalEvidence {
    pub fn new(board: Board, to_play: Color) -> GoalEvidence {
        GoalEvidence {
            board,
            to_play,
            right: Vec::new(),
            wrong: Vec::new(),
            marked: PointSet::EMPTY,
            goal: None,
            stated: None,
        }
    }

    /// What a book puzzle's lines and text say about its goal.
    pub(crate) fn in_book(book: &BookPuzzle) -> GoalEvidence {
        let lines = |verdict| {
            let lines = book
                .lines
                .iter()
                .filter(|line| line.verdict == Some(verdict));
            lines.map(|line| line.moves.clone()).collect()
        };
        GoalEvidence {
            right: lines(BookVerdict::Right),
            wrong: lines(BookVerdict::Wrong),
            goal: book.text.as_deref().and_then(caption::goal),
            ..GoalEvidence::new(book.board, book.to_play)
        }
    }

    /// The author's right first moves, perhaps with repeats.
    pub fn answers(&self) -> impl Iterator<Item = Move> {
        self.right.iter().filter_map(|line| line.first().copied())
    }

    /// Only a proof says that an answer misses the goal, and the solver judges only if it has one
    /// for each of the author's answers.
    fn prove(&self, problem: Problem, misfit: Option<Fit>) -> Option<Inference> {
        let mut study = SolverReport::full(&problem);
        if study.is_sound() && !self.answers().all(|it| study.read_on(&problem, it)) {
            study = SolverReport::too_open();
        }
        let misses = |study: &SolverReport, answer| {
            let reached = study.outcome_of(answer);
            study.outcome == Outcome::Fails || study.outcome.is_better_than(reached, problem.goal)
        };
        let mut missed = self.answers().filter(|&answer| misses(&study, answer));
        if !missed.all(|answer| is_confirmed(&problem, answer, study.outcome)) {
            return Some(Inference {
                problem,
                fit: Fit::Agrees,
                study: SolverReport::too_open(),
            });
        }
        let is_missed = !self.right.is_empty() && self.answers().all(|it| misses(&study, it));
        Some(Inference {
            problem,
            fit: if is_missed { misfit? } else { Fit::Agrees },
            study,
        })
    }

    fn answer_points(&self) -> PointSet {
        self.answers().filter_map(Move::point).collect()
    }

    /// `points`, and whatever lies within `steps` of them.
    fn near(&self, points: PointSet, steps: usize) -> PointSet {
        (0..steps).fold(points, |near, _| near.grown(self.board.points()))
    }
}
