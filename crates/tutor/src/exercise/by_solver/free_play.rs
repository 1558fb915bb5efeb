//! "Show me why": playing on against the solver from either side, and the map of all moves.
//! Nothing here is graded.

use twoeyes_rules::Move;
use twoeyes_search::solver::Outcome;

use super::{Exercise, Feedback, Phase};
use twoeyes_judge::{Ask, Reply};

impl Exercise {
    /// The same problem with nothing to solve: the learner just plays against the solver.
    #[must_use]
    pub fn in_free_play(mut self) -> Exercise {
        (self.state.phase, self.state.side) = (Phase::FreePlay, self.mover());
        self.judging.before_free_play = None;
        self
    }

    /// The same, with a word of welcome.
    pub(in crate::exercise) fn play_freely(&mut self) {
        self.state.phase = Phase::FreePlay;
        self.play_as_mover();
    }

    pub fn is_in_free_play(&self) -> bool {
        self.state.phase == Phase::FreePlay
    }

    /// After a miss the learner carries on as before. After a success they get the losing side,
    /// to try whatever they think the computer overlooked.
    pub(super) fn play_on(&mut self) {
        let decision = self.state.decision;
        let starts = match self.state.phase {
            Phase::Missed => [decision + 2, decision],
            _ => [decision + 1, 1],
        };
        let is_over = self.state.feedback.tells_of_capture();
        let open = |&moves: &usize| moves + usize::from(is_over) <= self.moves();
        self.start_free_play(starts.into_iter().find(open).unwrap_or(0));
    }

    /// Goes back to the first `moves`. Leaving free play after a miss takes the miss back.
    fn start_free_play(&mut self, moves: usize) {
        let position = self.state.position.truncated(moves);
        if self.state.phase == Phase::Missed {
            self.solve_from(self.state.decision);
        }
        self.judging.before_free_play = Some(self.state.clone());
        (self.state.position, self.state.phase) = (position, Phase::FreePlay);
        self.play_as_mover();
    }

    fn play_as_mover(&mut self) {
        self.state.side = self.mover();
        self.state.feedback = Feedback::Playing(self.side());
        self.judging.asking = Some(Ask::Warm);
    }

    pub(super) fn leave_free_play(&mut self) {
        if let Some(before) = self.judging.before_free_play.take() {
            self.state = before;
            self.judging.asking = None;
        }
    }

    /// The computer may now play the solution, so this counts as having seen it.
    pub(super) fn swap_sides(&mut self) {
        self.record(|attempt| attempt.solution_seen = true);
        self.state.side = self.side().opponent();
        self.wait_for(Ask::Reply);
    }

    /// Takes back the learner's last move, and the reply to it.
    pub(super) fn undo(&mut self) {
        let plies = if self.mover() == self.side() { 2 } else { 1 };
        let kept = self.moves().saturating_sub(plies);
        self.state.position = self.state.position.truncated(kept);
        self.play_as_mover();
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        self.respond(
            Phase::FreePlay,
            reply.played,
            Feedback::Replied(reply.account),
        );
    }

    /// After a miss the map is of the move that went wrong; after a success, of the first move.
    pub(super) fn ask_for_map(&mut self) {
        match self.state.phase {
            Phase::Missed => self.start_free_play(self.state.decision),
            Phase::Solved => self.start_free_play(0),
            _ => {}
        }
        self.judging.asking = Some(Ask::Map);
    }

    pub(super) fn take_map(&mut self, map: Vec<(Move, Outcome)>) {
        self.record(|attempt| attempt.solution_seen = true);
        let as_learner = self.side() == self.judging.problem.to_play;
        let in_view = self.view().points();
        let best = map.first().map(|&(_, outcome)| outcome);
        let seen = |outcome: Outcome| {
            if as_learner {
                outcome
            } else {
                outcome.flipped()
            }
        };
        self.judging.map = map
            .into_iter()
            .filter(|&(played, _)| played.point().is_some_and(|point| in_view.contains(point)))
            .map(|(played, outcome)| (played, seen(outcome)))
            .collect();
        let goal = self.judging.problem.goal_of(self.side());
        let best = best.map(seen).filter(|best| best.succeeds(goal));
        let mut outcomes: Vec<Outcome> = self
            .judging
            .map
            .iter()
            .map(|&(_, outcome)| outcome)
            .collect();
        outcomes.dedup();
        let best_moves = self
            .judging
            .map
            .iter()
            .filter(|(_, outcome)| Some(*outcome) == best);
        let mut best: Vec<_> = best_moves
            .filter_map(|(played, _)| played.point())
            .collect();
        best.sort();
        self.state.feedback = Feedback::Map { outcomes, best };
    }
}
