//! The buttons of an exercise: which are offered, and what each does.

use twoeyes_rules::Move;

use super::{Exercise, Judging, Phase};

/// A button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts from the beginning, against the next defence.
    Restart,
    Hint,
    ShowSolution,
    TakeBack,
    PlayOn,
    Map,
    StepBack,
    StepForward,
    /// Leaves the solution, to play it oneself.
    TryIt,
    Undo,
    Pass,
    SwapSides,
    /// Leaves free play.
    Return,
}

impl<J: Judging> Exercise<J> {
    /// The buttons to offer, from left to right. [`Exercise::can`] says which of them work now.
    pub fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = match self.state.phase {
            Phase::Solving if J::solution(self).is_some() => vec![Restart, ShowSolution],
            Phase::Solving => vec![Restart, Hint],
            Phase::Missed => vec![TakeBack],
            Phase::Solved => vec![Restart],
            Phase::Solution(_) => vec![StepBack, StepForward, TryIt],
            Phase::FreePlay => Vec::new(),
        };
        J::adapt_actions(self, &mut actions);
        if !self.help && !self.attempt.solved {
            actions.retain(|action| !matches!(action, Hint | ShowSolution | Map | SwapSides));
        }
        actions
    }

    pub fn can(&self, action: Action) -> bool {
        self.actions().contains(&action)
            && J::allows(self, action)
            && match action {
                Action::Restart => self.moves() > 0 || self.state.phase == Phase::Solved,
                Action::StepBack => self.moves() > self.state.decision,
                Action::StepForward => self.next_of_solution().is_some(),
                _ => true,
            }
    }

    pub fn act(&mut self, action: Action) {
        if !self.can(action) {
            return;
        }
        self.show_all();
        match action {
            Action::Restart => self.solve_from(0),
            Action::TakeBack | Action::TryIt => self.solve_from(self.state.decision),
            Action::ShowSolution => {
                self.record(|attempt| attempt.solution_seen = true);
                self.state.phase = Phase::Solution(J::solution(self).unwrap_or_default());
                self.state.decision = self.moves();
                self.step_forward();
            }
            Action::StepForward => self.step_forward(),
            Action::StepBack => drop(self.state.position.undo()),
            Action::Pass => self.make(Move::Pass),
            _ => {}
        }
        J::act(self, action);
    }

    fn next_of_solution(&self) -> Option<Move> {
        let Phase::Solution(moves) = &self.state.phase else {
            return None;
        };
        moves.get(self.moves() - self.state.decision).copied()
    }

    fn step_forward(&mut self) {
        if let Some(played) = self.next_of_solution()
            && self.state.position.make(self.mover(), played).is_ok()
        {
            self.done |= self.next_of_solution().is_none();
        }
    }
}
