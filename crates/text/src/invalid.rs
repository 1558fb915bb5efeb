//! Why a goal does not fit its stones. The reason goes into a message of the screen that shows it.

use twoeyes_locale::t;
use twoeyes_search::solver::ProblemError;

use crate::records;

pub fn problem_error(error: &ProblemError) -> String {
    match *error {
        ProblemError::Board(error) => records::board_error(&error),
        ProblemError::OffBoard { point, size } => t!("task-target-off-board", point, size),
        ProblemError::NoStone(point) => t!("task-target-empty", point),
        ProblemError::WrongColor {
            point,
            found,
            to_play,
            goal,
        } => {
            t!(
                "task-target-wrong-color",
                point,
                color = found,
                to_play,
                goal = goal.name()
            )
        }
        ProblemError::OtherMissing(goal) => t!("task-second-target-missing", goal = goal.name()),
        ProblemError::OtherUnused(goal) => t!("task-second-target-unused", goal = goal.name()),
        ProblemError::SameGroup(point, other) => t!("task-targets-joined", point, other),
    }
}
