//! All that an author wants to know about a position: what each first move does, and whether it
//! makes a sound exercise.

use serde::{Deserialize, Serialize};
use twoeyes_content::{BookLine, BookVerdict, Puzzle};
use twoeyes_rules::{Move, PointSet, Rect};
use twoeyes_search::solver::{Budget, Outcome, Problem, Ranked, Solver};

use twoeyes_judge::theme::Theme;
use twoeyes_judge::{self as judge, Fault, VERDICT_NODES};

use crate::view;

const FIRST_MOVES_NODES: u64 = 800_000;

/// What the solver finds in one problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolverReport {
    /// The best that the side to play can force.
    pub outcome: Outcome,
    /// Every legal first move and the pass. It may be empty if `outcome` is unknown.
    pub first_moves: Vec<Ranked>,
    /// The first moves that reach `outcome`, starting with that of the main line.
    pub right: Vec<Move>,
    pub main_line: Vec<Move>,
    pub themes: Vec<Theme>,
    /// The gravest comes first.
    pub warnings: Vec<Warning>,
    /// False for a [quick](Self::quick) report, which has no main line, themes or warnings.
    pub is_complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warning {
    /// The goal does not fit the stones. [`Problem::validate`] gives the reason as a value.
    Invalid(String),
    NoSolution,
    AlreadySolved,
    /// The position after these moves is beyond the browser's budget.
    TooOpen(Vec<Move>),
    /// Never given: no proof changes with further reading.
    Unstable(Move),
    OnlyKo,
    OnlySeki,
    SeveralAnswers,
}

impl Warning {
    /// Whether the solver cannot judge the exercise. It can if the start and a pass are proved,
    /// since another move that it cannot read just does not count.
    pub const fn is_fatal(&self) -> bool {
        match self {
            Warning::TooOpen(line) => matches!(line.as_slice(), [] | [Move::Pass]),
            Warning::OnlyKo | Warning::OnlySeki | Warning::SeveralAnswers => false,
            _ => true,
        }
    }
}

impl SolverReport {
    /// Judges every move that a learner could play.
    pub fn full(problem: &Problem) -> SolverReport {
        let audit = judge::audit(problem, Outcome::Clean);
        let mut warnings: Vec<Warning> = audit.faults.iter().filter_map(warning).collect();
        let is_sound = !warnings.iter().any(Warning::is_fatal);
        if is_sound {
            warnings.extend(match audit.outcome {
                Outcome::Ko => Some(Warning::OnlyKo),
                Outcome::Seki => Some(Warning::OnlySeki),
                _ => None,
            });
            warnings.extend((audit.right.len() > 1).then_some(Warning::SeveralAnswers));
        }
        let first_moves = (audit.outcome != Outcome::Unknown).then(|| first_moves(problem));
        let themes = is_sound.then(|| judge::themes(problem, &audit));
        SolverReport {
            outcome: audit.outcome,
            first_moves: first_moves.flatten().unwrap_or_default(),
            themes: themes.into_iter().flatten().collect(),
            right: audit.right,
            main_line: audit.main_line,
            warnings,
            is_complete: true,
        }
    }

    /// The report on a problem of which too little is proved to say anything.
    pub(crate) fn too_open() -> SolverReport {
        SolverReport {
            outcome: Outcome::Unknown,
            first_moves: Vec::new(),
            right: Vec::new(),
            main_line: Vec::new(),
            themes: Vec::new(),
            warnings: vec![Warning::TooOpen(Vec::new())],
            is_complete: true,
        }
    }

    /// The first moves alone. On a hard problem they are known long before the full report is.
    pub fn quick(problem: &Problem) -> SolverReport {
        let first_moves = first_moves(problem).unwrap_or_default();
        let is_read = first_moves
            .iter()
            .all(|ranked| ranked.outcome != Outcome::Unknown);
        let best = first_moves.first().map(|ranked| ranked.outcome);
        let outcome = best
            .filter(|&best| is_read || best == Outcome::Clean)
            .unwrap_or(Outcome::Unknown);
        let is_right =
            |ranked: &&Ranked| ranked.outcome == outcome && outcome.succeeds(problem.goal);
        SolverReport {
            outcome,
            right: first_moves
                .iter()
                .filter(is_right)
                .map(|ranked| ranked.played)
                .collect(),
            first_moves,
            main_line: Vec::new(),
            themes: Vec::new(),
            warnings: Vec::new(),
            is_complete: false,
        }
    }

    /// Whether the problem can be an exercise.
    pub fn is_sound(&self) -> bool {
        self.is_complete && !self.warnings.iter().any(Warning::is_fatal)
    }

    /// Whether some move is right, and a pass is not.
    pub(crate) fn has_answer(&self) -> bool {
        !self.right.is_empty() && !self.right.contains(&Move::Pass)
    }

    pub fn outcome_of(&self, played: Move) -> Outcome {
        let ranked = self
            .first_moves
            .iter()
            .find(|ranked| ranked.played == played);
        ranked.map_or(Outcome::Unknown, |ranked| ranked.outcome)
    }

    /// Gives a first move a verdict's budget of its own if it needs that, and tells whether it is
    /// now proved.
    pub(crate) fn read_on(&mut self, problem: &Problem, played: Move) -> bool {
        if self.right.contains(&played) || self.outcome_of(played) != Outcome::Unknown {
            return true;
        }
        let read = || {
            let mut solver = Solver::new(problem, Solver::TABLE_BYTES).ok()?;
            let (next, mover) = (
                judge::replay(problem, &[played])?,
                problem.to_play.opponent(),
            );
            Some(solver.outcome(&next, mover, &mut Budget::nodes(VERDICT_NODES)))
        };
        let outcome = read().unwrap_or(Outcome::Unknown);
        if let Some(ranked) = self.first_moves.iter_mut().find(|it| it.played == played) {
            ranked.outcome = outcome;
        }
        self.right
            .extend((outcome == self.outcome).then_some(played));
        outcome != Outcome::Unknown
    }

    /// The points that have to be in view.
    pub fn points(&self) -> PointSet {
        let moves = self.main_line.iter().chain(&self.right);
        moves.filter_map(|played| played.point()).collect()
    }

    /// The main line, and each other right first move.
    pub(crate) fn right_lines(&self) -> Vec<BookLine> {
        let line = |&played: &Move| {
            let is_main = self.main_line.first() == Some(&played);
            let moves = if is_main {
                self.main_line.clone()
            } else {
                vec![played]
            };
            BookLine::new(moves, Some(BookVerdict::Right))
        };
        self.right
            .iter()
            .filter(|_| self.is_sound())
            .map(line)
            .collect()
    }

    /// The puzzle that `problem` makes, if this report on it is sound.
    pub(crate) fn puzzle(&self, id: String, problem: &Problem, view: Option<Rect>) -> Puzzle {
        let targets: PointSet = problem.other.into_iter().chain([problem.target]).collect();
        Puzzle {
            view: view::holding(&problem.board, view, self.points() | targets),
            outcome: self.outcome,
            themes: self.themes.clone(),
            ..Puzzle::new(id, *problem)
        }
    }
}

fn warning(fault: &Fault) -> Option<Warning> {
    Some(match fault {
        Fault::Invalid(error) => Warning::Invalid(error.to_string()),
        Fault::AlreadySolved => Warning::AlreadySolved,
        Fault::Unsolvable => Warning::NoSolution,
        Fault::Unknown { line } => Warning::TooOpen(line.clone()),
        Fault::Unstable { played, .. } => Warning::Unstable(*played),
        // The report is what finds the outcome.
        Fault::OtherOutcome { .. } => return None,
    })
}

fn first_moves(problem: &Problem) -> Option<Vec<Ranked>> {
    let mut solver = Solver::new(problem, Solver::TABLE_BYTES).ok()?;
    let mut budget = Budget::nodes(FIRST_MOVES_NODES);
    Some(solver.rank(&problem.start().ok()?, problem.to_play, &mut budget))
}
