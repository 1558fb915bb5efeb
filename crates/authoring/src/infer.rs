//! Works out what a position is about. SGF has no field for a goal, so each likely goal is solved
//! and held against the author's variations.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Group, Move, Point, PointSet};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};

use twoeyes_content::{BookPuzzle, BookVerdict, caption};
use twoeyes_judge::{mover, replay};

use crate::report::SolverReport;

const LIFE_NODES: u64 = 400_000;
const TACTIC_NODES: u64 = 40_000;
const MOST_LIFE_GROUPS: usize = 4;
const MOST_TACTICAL_GROUPS: usize = 8;
const MOST_PAIRS: usize = 3;
/// How many of the author's right lines, and of the wrong ones, are compared.
const MOST_LINES: usize = 8;
/// How many of the best guesses get a full report before giving up.
const MOST_REPORTS: usize = 3;
/// With more liberties than this, a group is in no tactical danger.
const MOST_LIBERTIES: usize = 4;
/// Fewer stones than this are captured or saved, rather than killed or made to live.
const SMALLEST_LIFE_GROUP: usize = 4;
/// A goal that this many moves reach, beyond the author's, is not what the author meant.
const MOST_OTHER_ANSWERS: usize = 2;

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
    /// The author's answer reaches it, or the author gives none.
    Agrees,
    /// This is plainly the goal, and the author's answer misses it.
    Refutes,
    /// The author's answer misses it, but the author may have meant something else.
    Doubts,
}

struct Guess {
    problem: Problem,
    fit: Fit,
    score: i32,
}

/// The likeliest goal. Its report may still find it unsound.
pub fn infer(evidence: &GoalEvidence) -> Option<Inference> {
    let mut guesses: Vec<Guess> = match evidence.stated {
        Some(problem) => {
            let report = SolverReport::full(&problem);
            let agrees = evidence.right.is_empty()
                || evidence
                    .answers()
                    .any(|answer| report.right.contains(&answer));
            let fit = if agrees { Fit::Agrees } else { Fit::Refutes };
            return Some(Inference {
                problem,
                fit,
                study: report,
            });
        }
        None => evidence
            .candidates()
            .into_iter()
            .filter_map(|problem| evidence.weigh(problem))
            .collect(),
    };
    guesses.sort_by_key(|guess| (guess.fit, Reverse(guess.score)));
    let best_fit = guesses.first()?.fit;
    let mut reported = (guesses.into_iter())
        .take_while(|guess| guess.fit == best_fit)
        .take(MOST_REPORTS)
        .map(|Guess { problem, fit, .. }| Inference {
            problem,
            fit,
            study: SolverReport::full(&problem),
        });
    let first = reported.next()?;
    if first.study.is_sound() {
        return Some(first);
    }
    reported
        .find(|other| other.study.is_sound())
        .or(Some(first))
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

    fn answer_points(&self) -> PointSet {
        self.answers().filter_map(Move::point).collect()
    }

    /// `points`, and whatever lies within `steps` of them.
    fn near(&self, points: PointSet, steps: usize) -> PointSet {
        (0..steps).fold(points, |near, _| near.grown(self.board.points()))
    }

    /// The groups where the author plays: marked ones first, then by size.
    fn groups_in_play(&self) -> Vec<Group> {
        let openings = self
            .right
            .iter()
            .chain(&self.wrong)
            .flat_map(|line| line.iter().take(3));
        let played: PointSet = openings.filter_map(|played| played.point()).collect();
        let area = self.near(played, 2) | self.marked;
        let in_play = |group: &Group| played.is_empty() || group.stones.intersects(area);
        let mut groups: Vec<Group> = self.board.groups().filter(in_play).collect();
        groups.sort_by_key(|group| {
            Reverse((group.stones.intersects(self.marked), group.stones.len()))
        });
        groups
    }

    /// The problem of attacking `group` by `attack`, or of defending it against that.
    fn about(&self, group: &Group, attack: Goal) -> Option<Problem> {
        let goal = if group.color == self.to_play {
            attack.opposite()
        } else {
            attack
        };
        let target = (group.stones & self.marked)
            .first()
            .or(group.stones.first())?;
        Some(Problem::new(self.board, self.to_play, goal, target))
    }

    fn candidates(&self) -> Vec<Problem> {
        let groups = self.groups_in_play();
        let mut covered = PointSet::EMPTY;
        let mut is_new = |problem: &Problem| {
            let is_new = !covered.contains(problem.target);
            covered |= if is_new {
                stake(problem)
            } else {
                PointSet::EMPTY
            };
            is_new
        };
        let life = groups
            .iter()
            .filter_map(|group| self.about(group, Goal::Kill));
        let mut candidates: Vec<Problem> = life
            .filter(|problem| is_new(problem))
            .take(MOST_LIFE_GROUPS)
            .collect();
        let weak = || {
            groups
                .iter()
                .filter(|group| group.liberties.len() <= MOST_LIBERTIES)
        };
        let tactics = weak().filter_map(|group| self.about(group, Goal::Capture));
        candidates.extend(tactics.take(MOST_TACTICAL_GROUPS));
        for color in Color::BOTH {
            candidates.extend(self.pairs(&groups, color, Goal::Cut, 2));
        }
        candidates.extend(self.pairs(weak(), self.to_play.opponent(), Goal::Capture, 1));
        candidates
    }

    /// Problems about two groups of `color` that are marked, or within `steps` of an answer.
    fn pairs<'a>(
        &self,
        groups: impl IntoIterator<Item = &'a Group>,
        color: Color,
        attack: Goal,
        steps: usize,
    ) -> Vec<Problem> {
        let area = self.near(self.answer_points(), steps) | self.marked;
        let is_close = |group: &&Group| group.color == color && group.stones.intersects(area);
        let close: Vec<&Group> = groups.into_iter().filter(is_close).collect();
        let pairs =
            (1..close.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let problem = |(first, second): (usize, usize)| {
            let other: Option<Point> = close[second].stones.first();
            Some(Problem {
                other,
                ..self.about(close[first], attack)?
            })
        };
        pairs.filter_map(problem).take(MOST_PAIRS).collect()
    }

    fn weigh(&self, problem: Problem) -> Option<Guess> {
        let Problem { goal, to_play, .. } = problem;
        let is_life = goal.is_about_life();
        let allowance = Budget::nodes(if is_life { LIFE_NODES } else { TACTIC_NODES });
        let start = problem.start().ok()?;
        let mut solver = Solver::new(&problem, Solver::TABLE_BYTES).ok()?;
        let stake = solver.stake(&start);
        let is_marked = stake.intersects(self.marked);
        let is_named = self.goal == Some(goal);
        let is_whole_group = is_life && stake.len() >= SMALLEST_LIFE_GROUP;
        let is_in_fight = if is_life {
            self.answer_points().intersects(solver.region(&start))
        } else {
            self.answer_points().intersects(self.near(stake, 2))
        };
        let mut score = 8 * i32::from(is_marked) + 5 * i32::from(is_named);
        if problem.other.is_none() {
            score += stake.len().min(8) as i32 / 2;
        }
        score += match (is_life, is_whole_group) {
            (true, true) => 3,
            (true, false) => -3,
            (false, _) => -2 * i32::from(problem.other.is_some() && !is_named),
        };

        let outcome = solver.outcome(&start, to_play, &mut { allowance });
        let mut after = |line: &[Move]| {
            let end = replay(&problem, line)?;
            let reached = solver.outcome(&end, mover(&problem, &end), &mut { allowance });
            (reached != Outcome::Unknown).then(|| !outcome.is_better_than(reached, goal))
        };
        let needs_no_move = match outcome {
            Outcome::Unknown => return None,
            Outcome::Fails => Some(false),
            _ => after(&[Move::Pass]),
        };
        // That stones get away can take long to prove. Where the goal is likely, the full report decides.
        let is_likely = is_marked || self.answer_points().intersects(self.board.liberties(stake));
        if needs_no_move.unwrap_or(!is_likely) {
            return None;
        }
        if !outcome.succeeds(goal) {
            let is_meant =
                is_marked && !self.right.is_empty() || is_named && is_whole_group && is_in_fight;
            return is_meant.then_some(Guess {
                problem,
                fit: Fit::Doubts,
                score,
            });
        }
        let mut count = |lines: &[Vec<Move>], holds| {
            let compared = lines.iter().take(MOST_LINES);
            compared.filter(|line| after(line) == Some(holds)).count()
        };
        let (broken, rescued) = (count(&self.right, false), count(&self.wrong, true));
        let compared = self.right.len().min(MOST_LINES) + self.wrong.len().min(MOST_LINES);
        let right = solver.solve(&mut { allowance }).right;
        let others = right
            .iter()
            .filter(|&&played| self.answers().all(|answer| answer != played))
            .count();
        score -= 2 * (broken + rescued) as i32 + others.min(6) as i32;
        let mut ends = self
            .right
            .iter()
            .take(1)
            .filter_map(|line| replay(&problem, line));
        if goal == Goal::Capture
            && ends.any(|end| !stake.is_subset(end.board().stones(problem.defender())))
        {
            score += 4;
        }

        let is_plain = is_marked || is_in_fight && (is_whole_group || is_named);
        let is_close = others <= MOST_OTHER_ANSWERS;
        let fit = if self.right.is_empty() {
            Fit::Agrees
        } else if others < right.len() {
            let is_alike = is_close && 3 * (broken + rescued) < compared;
            (is_plain || is_alike).then_some(Fit::Agrees)?
        } else if is_plain {
            Fit::Refutes
        } else {
            (is_close && is_in_fight && problem.other.is_none()).then_some(Fit::Doubts)?
        };
        Some(Guess {
            problem,
            fit,
            score,
        })
    }
}

/// The stones that stand or fall with the target.
fn stake(problem: &Problem) -> PointSet {
    let stake = || {
        Some(
            Solver::new(problem, Solver::TABLE_BYTES)
                .ok()?
                .stake(&problem.start().ok()?),
        )
    };
    stake().unwrap_or_default()
}
