//! "Show me why": playing on against the solver from either side, and the map of all moves.
//! Nothing here is graded.

use twoeyes_rules::{Color, Move, Position};
use twoeyes_search::solver::Outcome;

use super::{Exercise, Feedback, Phase, State};
use twoeyes_judge::{Ask, Reply};

impl Exercise {
    /// The same problem with nothing to solve: the learner just plays against the solver.
    #[must_use]
    pub fn in_free_play(mut self) -> Exercise {
        let side = self.mover();
        self.state.phase = Phase::FreePlay { side, before: None };
        self
    }

    pub fn is_in_free_play(&self) -> bool {
        matches!(self.state.phase, Phase::FreePlay { .. })
    }

    /// After a miss the learner carries on as before. After a success they get the losing side,
    /// to try whatever they think the computer overlooked.
    pub(super) fn play_on(&mut self) {
        let decision = self.last_decision();
        let starts = match self.state.phase {
            Phase::Missed { .. } => [decision + 2, decision],
            _ => [decision + 1, 1],
        };
        let is_over = self.state.feedback.tells_of_capture();
        let open = |&moves: &usize| moves + usize::from(is_over) <= self.moves();
        self.start_free_play(starts.into_iter().find(open).unwrap_or(0));
    }

    fn start_free_play(&mut self, moves: usize) {
        if let Phase::Missed { .. } = self.state.phase {
            let position = self.state.position.clone();
            self.solve_from(self.last_decision());
            self.enter(position.truncated(moves));
        } else {
            self.enter(self.state.position.truncated(moves));
        }
    }

    fn enter(&mut self, position: Position) {
        let side = twoeyes_judge::mover(&self.problem, &position);
        let before = Some(Box::new(self.state.clone()));
        self.state = State {
            position,
            phase: Phase::FreePlay { side, before },
            feedback: Feedback::Playing(side),
        };
        self.asking = Some(Ask::Warm);
    }

    pub(super) fn leave_free_play(&mut self) {
        if let Phase::FreePlay { before, .. } = &mut self.state.phase
            && let Some(before) = before.take()
        {
            self.state = *before;
            self.asking = None;
        }
    }

    pub(super) fn take_side(&mut self, color: Color) {
        if let Phase::FreePlay { side, .. } = &mut self.state.phase {
            *side = color;
        }
    }

    /// The computer may now play the solution, so this counts as having seen it.
    pub(super) fn swap_sides(&mut self) {
        self.record(|attempt| attempt.solution_seen = true);
        self.take_side(self.side().opponent());
        self.ask_for_reply();
    }

    /// Takes back the learner's last move, and the reply to it.
    pub(super) fn undo(&mut self) {
        let plies = if self.mover() == self.side() { 2 } else { 1 };
        let kept = self.moves().saturating_sub(plies);
        self.state.position = self.state.position.truncated(kept);
        self.take_side(self.mover());
        self.state.feedback = Feedback::Playing(self.side());
        self.asking = Some(Ask::Warm);
    }

    pub(super) fn ask_for_reply(&mut self) {
        self.state.feedback = Feedback::Nothing;
        self.asking = Some(Ask::Reply);
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        self.play_later(reply.played);
        self.state.feedback = Feedback::Replied(reply.account);
    }

    /// After a miss the map is of the move that went wrong; after a success, of the first move.
    pub(super) fn ask_for_map(&mut self) {
        match self.state.phase {
            Phase::Missed { .. } => self.start_free_play(self.last_decision()),
            Phase::Solved { .. } => self.start_free_play(0),
            _ => {}
        }
        self.asking = Some(Ask::Map);
    }

    pub(super) fn take_map(&mut self, map: Vec<(Move, Outcome)>) {
        self.record(|attempt| attempt.solution_seen = true);
        let as_learner = self.side() == self.problem.to_play;
        let in_view = self.view().points();
        let best = map.first().map(|&(_, outcome)| outcome);
        let seen = |outcome: Outcome| {
            if as_learner {
                outcome
            } else {
                outcome.flipped()
            }
        };
        self.map = map
            .into_iter()
            .filter(|&(played, _)| played.point().is_some_and(|point| in_view.contains(point)))
            .map(|(played, outcome)| (played, seen(outcome)))
            .collect();
        let goal = self.problem.goal_of(self.side());
        let best = best.map(seen).filter(|best| best.succeeds(goal));
        let mut outcomes: Vec<Outcome> = self.map.iter().map(|&(_, outcome)| outcome).collect();
        outcomes.dedup();
        let best_moves = self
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
