//! Playing the position out against the solver, as an ordinary exercise of which nothing is scored.

use twoeyes_content::claim::Status;
use twoeyes_rules::Point;
use twoeyes_scene::Scene;
use twoeyes_search::solver::{Goal, Outcome, Problem};

use super::{ByStatus, Exercise, StatusFeedback};
use crate::exercise::Options;

/// One side moves first, to live or to kill.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trial {
    pub problem: Problem,
    pub options: Options,
    pub opening: Opening,
}

/// How an exercise with a goal begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    /// With its task, and perhaps a first move.
    Task(Option<Point>),
    FreePlay(Option<Point>),
    /// At the first move of its solution. Where the goal cannot be reached, that is the best try.
    Solution,
}

impl Exercise {
    #[must_use]
    pub fn opened(mut self, opening: Opening) -> Exercise {
        match opening {
            Opening::Task(_) => {}
            Opening::FreePlay(_) => self.play_freely(),
            Opening::Solution => self.ask_for_solution(),
        }
        if let Opening::Task(Some(first)) | Opening::FreePlay(Some(first)) = opening {
            self.tap(first);
        }
        self
    }
}

impl Exercise<ByStatus> {
    /// After an answer or a hint. Without help, only after the right answer.
    pub fn offers_trial(&self) -> bool {
        let attempt = self.attempt();
        attempt.solved || self.help && (attempt.missed() || attempt.helped())
    }

    /// What is most worth trying: what the learner has wrongly ruled out or counted on, or what
    /// the hints have left open.
    pub fn goal_to_try(&self) -> Goal {
        match (&self.state.feedback, self.proof().status) {
            (StatusFeedback::Succeeds(goal), _) => goal.opposite(),
            (StatusFeedback::Answered(Status::Dead), Status::Unsettled) => Goal::Live,
            (StatusFeedback::Answered(_) | StatusFeedback::Told, Status::Dead) => Goal::Live,
            _ => Goal::Kill,
        }
    }

    /// The learner moves first, at `first` if that is given. For an unsettled group that is a task
    /// with hints, but not before any answer, since being set a task would give the answer away.
    pub fn trial(&self, goal: Goal, first: Option<Point>) -> Trial {
        let is_task = self.proof().status == Status::Unsettled && !self.attempt().tried.is_empty();
        let opening = match is_task {
            true => Opening::Task(first),
            false => Opening::FreePlay(first),
        };
        self.trial_of(goal, opening)
    }

    /// Of a settled group, how the other side's best try fails. Otherwise how `goal` is reached.
    pub fn solution_for(&self, goal: Goal) -> Trial {
        let goal = match self.proof().status {
            Status::Alive => Goal::Kill,
            Status::Dead => Goal::Live,
            Status::Unsettled => goal,
        };
        self.trial_of(goal, Opening::Solution)
    }

    fn trial_of(&self, goal: Goal, opening: Opening) -> Trial {
        let ByStatus { base, target, .. } = &self.judging;
        let expected = match (self.proof().status, goal) {
            (Status::Alive, Goal::Kill) | (Status::Dead, Goal::Live) => Outcome::Fails,
            // A seki is life too.
            (_, Goal::Live) => Outcome::Seki,
            _ => Outcome::Clean,
        };
        let base = Scene {
            view: base.view,
            ..Scene::new(&base.board)
        };
        Trial {
            problem: Problem::new(base.board, self.judging.mover_for(goal), goal, *target),
            options: Options {
                expected,
                base: Some(base),
                ..Options::default()
            },
            opening,
        }
    }
}
