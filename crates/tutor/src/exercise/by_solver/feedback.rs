//! What an exercise has to say, as data. Its sentence is `twoeyes_text::exercise_feedback`.

use twoeyes_rules::{Color, Point};
use twoeyes_search::solver::Outcome;

use twoeyes_judge::theme::Theme;
use twoeyes_judge::{DescribedMove, Explanation, Fact};
use twoeyes_scene::Tone;
use twoeyes_scene::refusal::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Feedback {
    #[default]
    Nothing,
    Refused(Refusal),
    /// Several moves are being played out.
    Watch,
    /// The move was right, and met this defence.
    GoesOn(DescribedMove),
    Solved(Explanation),
    Missed {
        outcome: Outcome,
        account: Explanation,
    },
    /// The move could not be judged. It has been taken back, and does not count.
    Unknown,
    /// The search could not be run at all.
    Interrupted,
    AuthorsIdea(String),
    Idea(Option<Theme>),
    Area,
    Move(Point),
    NoAdvice,
    SolutionStart,
    SolutionStep(DescribedMove),
    SolutionEnd(Explanation),
    /// Free play, with the learner to move as this colour.
    Playing(Color),
    Replied(Explanation),
    /// The outcomes that the map shows, as the side to move sees them, and its best points.
    Map {
        outcomes: Vec<Outcome>,
        best: Vec<Point>,
    },
}

impl Feedback {
    /// The sentence about the board, if this is one.
    pub const fn explanation(&self) -> Option<&Explanation> {
        match self {
            Feedback::Solved(account)
            | Feedback::Missed { account, .. }
            | Feedback::SolutionEnd(account)
            | Feedback::Replied(account) => Some(account),
            _ => None,
        }
    }

    /// Whether the stones at stake have come off, which leaves nothing to play for.
    pub fn tells_of_capture(&self) -> bool {
        self.explanation()
            .is_some_and(|account| matches!(account.fact, Fact::Captured { .. }))
    }

    pub const fn tone(&self) -> Tone {
        match self {
            Feedback::GoesOn(_) | Feedback::Solved(_) => Tone::Good,
            Feedback::Refused(_) | Feedback::Missed { .. } => Tone::Bad,
            _ => Tone::Neutral,
        }
    }
}
