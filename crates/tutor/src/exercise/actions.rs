//! The buttons of an exercise: which are offered, and what each does.

use twoeyes_rules::Move;

use super::{Exercise, Feedback, Phase, hints};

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

impl Exercise {
    /// The buttons to offer, from left to right. [`Exercise::can`] says which of them work now.
    pub fn actions(&self) -> Vec<Action> {
        use Action::*;
        let actions: &[Action] = match &self.state.phase {
            Phase::Solving if self.hints_given < hints::STEPS => &[Restart, Hint],
            Phase::Solving => &[Restart, ShowSolution],
            Phase::Missed { .. } => &[TakeBack, PlayOn, Map],
            Phase::Solved { .. } => &[Restart, PlayOn, Map],
            Phase::Solution { .. } => &[StepBack, StepForward, TryIt],
            Phase::FreePlay { before: None, .. } => &[Undo, Pass, SwapSides, Map],
            Phase::FreePlay { .. } => &[Undo, Pass, SwapSides, Map, Return],
        };
        let helps = self.options.help || self.attempt.solved;
        let is_offered =
            |action: &Action| helps || !matches!(action, Hint | ShowSolution | Map | SwapSides);
        actions.iter().copied().filter(is_offered).collect()
    }

    pub fn can(&self, action: Action) -> bool {
        let solution_step = self.solution_step();
        self.actions().contains(&action)
            && match action {
                Action::Restart | Action::Undo => self.moves() > 0,
                Action::Hint | Action::ShowSolution | Action::Pass | Action::SwapSides => {
                    self.awaits_move()
                }
                Action::Map => !self.is_in_free_play() || self.awaits_move(),
                Action::StepBack => solution_step.is_some_and(|(step, _)| step > 0),
                Action::StepForward => solution_step.is_some_and(|(step, all)| step < all),
                Action::TakeBack | Action::PlayOn | Action::TryIt | Action::Return => true,
            }
    }

    pub fn act(&mut self, action: Action) {
        if !self.can(action) {
            return;
        }
        self.show_all();
        let had_map = !std::mem::take(&mut self.map).is_empty();
        match action {
            Action::Restart => {
                self.options.seed = self.options.seed.wrapping_add(1);
                self.forget_advice();
                self.solve_from(0);
            }
            Action::TakeBack | Action::TryIt => self.solve_from(self.last_decision()),
            Action::Hint => self.hint(),
            Action::ShowSolution => self.start_solution(),
            Action::StepBack => self.step_solution(-1),
            Action::StepForward => self.step_solution(1),
            Action::PlayOn => self.play_on(),
            Action::Map if had_map => self.state.feedback = Feedback::Playing(self.side()),
            Action::Map => self.ask_for_map(),
            Action::Undo => self.undo(),
            Action::Pass => self.make(Move::Pass),
            Action::SwapSides => self.swap_sides(),
            Action::Return => self.leave_free_play(),
        }
    }
}
