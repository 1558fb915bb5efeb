//! Holds a goal against the author's lines, by the quick reading.

use twoeyes_judge::{Certainty, mover, replay};
use twoeyes_rules::Move;
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem};

use super::{Fit, GoalEvidence, Guess};

/// What the start, a pass, the author's lines and the other first moves may each cost.
const LIFE_NODES: u64 = 400_000;
const RACE_NODES: u64 = 150_000;
const TACTIC_NODES: u64 = 40_000;
/// How many of the author's right lines, and of the wrong ones, are compared.
const MOST_LINES: usize = 8;
/// Fewer stones than this are captured or saved, rather than killed or made to live.
const SMALLEST_LIFE_GROUP: usize = 4;
/// A goal that this many moves reach, beyond the author's, is not what the author meant.
const MOST_OTHER_ANSWERS: usize = 2;

impl GoalEvidence {
    pub(super) fn weigh(&self, problem: Problem) -> Option<Guess> {
        let Problem { goal, to_play, .. } = problem;
        let is_life = goal.is_about_life();
        let is_race =
            problem.other.is_none() && self.is_in_race(&self.board.group_at(problem.target)?);
        let allowance = Budget::nodes(match (is_life, is_race) {
            (true, _) => LIFE_NODES,
            (_, true) => RACE_NODES,
            _ => TACTIC_NODES,
        });
        let start = problem.start().ok()?;
        let mut solver = Certainty::Likely.solver(&problem, &start).ok()?;
        let stake = solver.stake(&start);
        let is_marked = stake.intersects(self.marked);
        let is_named = self.goal == Some(goal);
        let is_whole_group = is_life && stake.len() >= SMALLEST_LIFE_GROUP;
        let is_in_fight = if is_life {
            self.answer_points().intersects(solver.region(&start))
        } else {
            self.answer_points().intersects(self.near(stake, 2))
        };
        let is_far = !self.answer_points().intersects(self.near(stake, 3));
        if is_life && is_far && !is_in_fight && !is_marked && !self.right.is_empty() {
            return None;
        }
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
        let mut after = |line: &[Move], mut budget: Budget| {
            let end = replay(&problem, line)?;
            let reached = solver.outcome(&end, mover(&problem, &end), &mut budget);
            (reached != Outcome::Unknown).then(|| !outcome.is_better_than(reached, goal))
        };
        let needs_no_move = match outcome {
            Outcome::Unknown => return None,
            Outcome::Fails => Some(false),
            _ => after(&[Move::Pass], allowance),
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
                misfit: Some(Fit::Doubts),
                score,
            });
        }
        let share = Budget::nodes(allowance.nodes / MOST_LINES as u64);
        let mut count = |lines: &[Vec<Move>], holds| {
            let compared = lines.iter().take(MOST_LINES);
            compared
                .filter(|line| after(line, share) == Some(holds))
                .count()
        };
        let (broken, rescued) = (count(&self.right, false), count(&self.wrong, true));
        let compared = self.right.len().min(MOST_LINES) + self.wrong.len().min(MOST_LINES);
        let mut answers = self.answers().take(MOST_LINES);
        let is_reached = answers.any(|answer| after(&[answer], allowance) != Some(false));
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
        // A goal that is reached by a move which the author rejects is not the author's.
        let is_possible = is_close && is_in_fight && rescued == 0 && problem.other.is_none();
        let misfit = (is_plain.then_some(Fit::Refutes)).or(is_possible.then_some(Fit::Doubts));
        let fit = if self.right.is_empty() {
            Fit::Agrees
        } else if is_reached {
            let is_alike = is_close && 3 * (broken + rescued) < compared;
            (is_plain || is_alike).then_some(Fit::Agrees)?
        } else {
            misfit?
        };
        Some(Guess {
            problem,
            fit,
            misfit,
            score,
        })
    }
}
