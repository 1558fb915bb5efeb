//! A wrong first move in a lesson must be answered on the board.

use twoeyes_rules::PointSet;

use super::{Checked, closing};
use twoeyes_content::{ContentError, Step, Task};
use twoeyes_judge::{Ask, Judge, Judgement, Question, Terms, Verdict};
use twoeyes_locale::t;

pub fn warning(step: &Step, checked: &Checked) -> Option<ContentError> {
    let Task::Play(play) = &step.task else {
        return None;
    };
    let terms = Terms {
        expected: play.outcome,
        seed: 0,
        first_move_only: play.first_move_only,
    };
    let mut judge = Judge::default();
    let mut unanswered = PointSet::EMPTY;
    for point in step.setup.view.points() - closing::accepted(step, checked) {
        let question = Question {
            problem: play.problem,
            line: vec![point.into()],
            ask: Ask::Verdict(terms),
        };
        match judge.answer(&question) {
            Judgement::Verdict(Verdict::Missed { sequel, .. }) if sequel.is_empty() => {
                unanswered.insert(point);
            }
            // The judge also accepts a move that is only likely to be right.
            Judgement::Verdict(Verdict::GoesOn(_) | Verdict::Solved { .. }) => {
                if let Some(warning) = closing::after_further_answer(step, checked, point) {
                    return Some(warning);
                }
            }
            _ => {}
        }
    }
    (!unanswered.is_empty()).then(|| {
        ContentError::new(
            step.line,
            t!("check-unanswered", unanswered = unanswered.to_string()),
            t!("content-undecided-fix"),
        )
    })
}
