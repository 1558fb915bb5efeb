//! Themes of the chase: how stones are caught.

use twoeyes_rules::{Point, PointSet};
use twoeyes_search::solver::{Goal, Outcome, Problem};

use super::Proof;
use crate::prover::Prover;
use crate::tactics::{self, board_after};
use crate::{Certainty, Fact};

impl Proof<'_> {
    /// The key move puts two groups in atari, and wins because only one can be saved.
    pub(super) fn is_double_atari(&self) -> bool {
        let board = self.after_key();
        let touched = tactics::neighbours(board, self.prover.learner(), self.key.into());
        let in_atari = touched.filter(|group| group.in_atari());
        let forked: Vec<PointSet> = in_atari.map(|group| group.stones).collect();
        let counts = |stones: &&PointSet| {
            self.prover.problem.goal != Goal::Capture || stones.intersects(self.prover.named())
        };
        let follow_up = self.shown.end.turns().get(self.first + 2);
        board.group_at(self.key).is_some_and(|own| !own.in_atari())
            && forked.iter().filter(counts).count() >= 2
            && follow_up.is_some_and(|turn| forked.iter().any(|&it| turn.captured.intersects(it)))
    }

    /// Every move is an atari, and the stones run along a staircase until they are taken.
    pub(super) fn is_ladder(&self) -> bool {
        let end = &self.shown.end;
        let Fact::Captured { stones, .. } = self.shown.fact else {
            return false;
        };
        let Some(runner) = (stones & self.prover.named()).first() else {
            return false;
        };
        let is_atari = |at| {
            board_after(end, at)
                .group_at(runner)
                .is_none_or(|it| it.in_atari())
        };
        let mut ends = self.first..=end.turns().len();
        self.learner_moves().all(is_atari) && ends.any(|at| tactics::is_staircase(end, runner, at))
    }

    /// The stones could have run, and the key move stands where they would run to. It touches
    /// none of them, and neither threatens nor rescues anything else.
    pub(super) fn is_net(&self) -> bool {
        let (board, learner) = (self.start.board(), self.prover.learner());
        let Some(group) = board.group_at(self.prover.problem.target) else {
            return false;
        };
        let guards = |liberty: Point| {
            liberty.distance(self.key) == 1
                || liberty.diagonals(board.size()).any(|at| at == self.key)
        };
        let beside = board.beside(self.key.into());
        let is_quiet = self
            .after_key()
            .group_at(self.key)
            .is_some_and(|own| !own.in_atari())
            && board.groups_in(learner, beside).all(|own| !own.in_atari())
            && tactics::neighbours(board, learner, self.key.into())
                .all(|it| it.liberties.len() > 2);
        is_quiet
            && (2..=3).contains(&group.liberties.len())
            && !group.liberties.contains(self.key)
            && group.liberties.iter().any(guards)
            && !tactics::is_shut_in(board, &group)
    }

    /// Two shut-in groups touch, and whoever moves first captures the other.
    pub(super) fn is_race(&mut self) -> bool {
        let problem = self.prover.problem;
        let board = self.start.board();
        let Some(group) = board.group_at(problem.target) else {
            return false;
        };
        let Some(rival) = tactics::rival(board, &group) else {
            return false;
        };
        if !matches!(problem.goal, Goal::Capture | Goal::Escape)
            || group.liberties.len().min(rival.liberties.len()) < 2
        {
            return false;
        }
        let rival_falls = |stone| {
            let reverse = Problem::new(*board, group.color, Goal::Capture, stone);
            let mut prover = Prover::new(&reverse, self.prover.certainty()).ok()?;
            let start = reverse.start().ok()?;
            let rival_saves_itself = prover
                .reading(Certainty::Likely, |it| it.outcome_if_ignored(&start))
                == Outcome::Fails;
            Some(rival_saves_itself && prover.outcome(&start) == Outcome::Clean)
        };
        rival.stones.first().and_then(rival_falls) == Some(true)
    }
}
