//! One lesson step as a state machine. A step with a goal is an [`Exercise`](crate::exercise)
//! instead; every other kind can be a [`StepRun`].

mod feedback;
mod key;
mod kinds;
mod ladder_reading;
mod miss;
mod reports;
mod right_answer;
mod run;
mod solve;

use serde::{Deserialize, Serialize};
use twoeyes_rules::Point;

pub use feedback::{Feedback, LadderNews};
pub use key::AnswerKey;
pub use ladder_reading::LadderReading;
pub use miss::Miss;
pub use reports::Reports;
pub use right_answer::{KeyChoice, RightAnswer};
pub use run::StepRun;
pub use solve::{after_way, asked_refusals, roundabout_ways, unmet, ways};
pub use twoeyes_content::claim::Status;

/// What the learner does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Tap(Point),
    Pass,
    /// The marking is complete.
    Confirm,
    Number(f32),
    /// An index into [`Controls::Choices`].
    Choose(usize),
    Status(Status),
    /// Show the next part of a sequence.
    Forward,
    /// Take back the moves that missed.
    Retry,
    Hint,
    Restart,
}

/// What the learner is offered besides the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controls {
    /// The answer is a tap, or perhaps a pass.
    Board {
        pass: bool,
    },
    Confirm,
    /// A number from 0 to `max`. Taps on the board keep a tally meanwhile.
    Number {
        max: u32,
        halves: bool,
    },
    Choices(Vec<String>),
    Status,
    Forward,
    Retry,
    Finished,
}
