//! "Alive, dead or unsettled?" as an exercise.

use twoeyes_content::prompt::{self, status_name};
use twoeyes_locale::{list, t};
use twoeyes_search::solver::Outcome;
use twoeyes_tutor::exercise::{ByStatus, Exercise, Opening, StatusFeedback, Trial};
use twoeyes_tutor::lesson::Feedback;

use crate::step_feedback;

/// An answer is met with the same words as in a step, which are those that a teacher is shown.
pub fn status_feedback(exercise: &Exercise<ByStatus>) -> String {
    let proof = *exercise.proof();
    let color = proof.owner;
    match *exercise.feedback() {
        StatusFeedback::Answered(given) => {
            let verdict = step_feedback(&Feedback::Status { given, proof });
            if given == proof.status || !exercise.offers_trial() {
                return verdict;
            }
            let goal = exercise.goal_to_try().name();
            t!("status-invitation", verdict, goal, color)
        }
        StatusFeedback::AnswerFirst => t!("status-answer-first").into(),
        StatusFeedback::AuthorsIdea(ref idea) => idea.clone(),
        StatusFeedback::Method => t!("status-hint-method", color),
        StatusFeedback::EyeSpace { room, doubtful } => match doubtful {
            Some(point) => t!("status-hint-doubtful", points = list(room), point),
            None => t!("status-hint-room", points = list(room)),
        },
        StatusFeedback::Succeeds(goal) => t!("status-hint-half", goal = goal.name(), color),
        StatusFeedback::Told => t!("lesson-hint-answer", answer = status_name(proof.status)),
        _ => String::new(),
    }
}

/// The standing prompt, outside free play.
pub fn trial_task(trial: &Trial) -> String {
    let (problem, succeeds) = (&trial.problem, trial.options.expected != Outcome::Fails);
    let (goal, color) = (problem.goal.name(), problem.defender());
    match trial.opening {
        Opening::Solution => t!("status-solution", goal, succeeds, color),
        _ => prompt::task(problem, Outcome::Clean),
    }
}
