//! Help in steps: the idea, the area, the move, and then the whole solution.

use super::{Exercise, Feedback, Phase};
use twoeyes_judge::{Advice, Ask};

pub const STEPS: u8 = 3;

impl Exercise {
    pub(super) fn hint(&mut self) {
        let authors = self.options.idea.as_ref().filter(|_| self.moves() == 0);
        self.state.feedback = match (self.hints_given, authors, &self.advice) {
            (0, Some(idea), _) => Feedback::AuthorsIdea(idea.clone()),
            (_, _, None) => {
                self.asking = Some(Ask::Advice(self.terms()));
                return;
            }
            (0, _, Some(advice)) => Feedback::Idea(advice.idea),
            (1, _, Some(_)) => Feedback::Area,
            (_, _, Some(advice)) => Feedback::Move(advice.point),
        };
        self.hints_given += 1;
        self.record(|attempt| attempt.hints = attempt.hints.saturating_add(1));
    }

    pub(super) fn take_advice(&mut self, advice: Advice) {
        self.advice = Some(advice);
        self.hint();
    }

    pub(super) fn forget_advice(&mut self) {
        self.advice = None;
        self.hints_given = 0;
    }

    pub(super) fn start_solution(&mut self) {
        self.record(|attempt| attempt.solution_seen = true);
        self.asking = None;
        self.state.phase = Phase::Solution { from: self.moves() };
        self.step_solution(1);
    }

    /// How many moves of the solution are on the board, and how many it has.
    pub(super) fn solution_step(&self) -> Option<(usize, usize)> {
        let Phase::Solution { from } = self.state.phase else {
            return None;
        };
        Some((self.moves() - from, self.advice.as_ref()?.solution.len()))
    }

    pub(super) fn step_solution(&mut self, by: isize) {
        let (Some((step, all)), Some(advice)) = (self.solution_step(), &self.advice) else {
            return;
        };
        let shown = &advice.solution[..step.saturating_add_signed(by).min(all)];
        let mut position = self.state.position.truncated(self.last_decision());
        for deed in shown {
            if position.make(deed.color, deed.played).is_err() {
                return;
            }
        }
        self.state.position = position;
        self.state.feedback = match shown.last() {
            None => Feedback::SolutionStart,
            Some(&deed) if shown.len() < all => Feedback::SolutionStep(deed),
            Some(_) => {
                self.done = true;
                Feedback::SolutionEnd(advice.ending.clone())
            }
        };
    }
}
