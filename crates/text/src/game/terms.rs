//! The terms of a game.

use twoeyes_game::{GameSpec, Opponent, Rank, Record, SpecError};
use twoeyes_locale::t;
use twoeyes_rules::max_handicap;

use super::sentences;
use crate::records::board_error;

pub fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Sleepy => t!("game-sleepy"),
        Opponent::Easy => t!("game-easy"),
        Opponent::Bouncy => t!("game-bouncy"),
        Opponent::Normal => t!("game-normal"),
        Opponent::Curious => t!("game-curious"),
        Opponent::Steady => t!("game-steady"),
        Opponent::Clever => t!("game-clever"),
        Opponent::Crafty => t!("game-crafty"),
        Opponent::Fierce => t!("game-fierce"),
        Opponent::Hard => t!("game-hard"),
        Opponent::Person => t!("game-two-people"),
    }
}

/// "About 15 kyu", and for a narrow place "≈15k".
pub fn rank(opponent: Opponent) -> Option<[String; 2]> {
    let (grade, number) = match opponent.rank()? {
        Rank::Kyu(number) => ("kyu", number),
        Rank::Dan(number) => ("dan", number),
    };
    Some([
        t!("game-rank", grade, number),
        t!("game-rank-short", grade, number),
    ])
}

pub fn about_opponent(spec: &GameSpec) -> &'static str {
    match spec.opponent {
        Opponent::Person => t!("game-about-two-people"),
        Opponent::Sleepy => t!("game-about-sleepy"),
        Opponent::Easy => t!("game-about-easy"),
        Opponent::Bouncy => t!("game-about-bouncy"),
        Opponent::Normal => t!("game-about-normal"),
        Opponent::Curious => t!("game-about-curious"),
        Opponent::Steady => t!("game-about-steady"),
        Opponent::Clever => t!("game-about-clever"),
        Opponent::Crafty => t!("game-about-crafty"),
        Opponent::Fierce => t!("game-about-fierce"),
        Opponent::Hard => t!("game-about-hard"),
    }
}

/// "9×9 against Easy".
pub fn title(record: &Record) -> String {
    let size = record.position.size();
    match record.spec.opponent {
        Opponent::Person => t!("game-title-two-people", size),
        level => t!("game-title", size, level = opponent_name(level)),
    }
}

/// "Two handicap stones, komi 0.5 plus 2 for the stones".
pub fn terms(spec: &GameSpec) -> String {
    let (stones, komi) = (spec.capture.unwrap_or(0), spec.plain_komi().points());
    let (handicap, compensation) = (spec.handicap, spec.compensation());
    t!("game-terms", handicap, stones, komi, compensation)
}

/// "You play Black. Komi 7.5. Coach on."
pub fn summary(spec: &GameSpec) -> String {
    let color = (spec.computer()).map(|_| t!("game-summary-color", color = spec.learner));
    let rest = t!("game-summary", terms = terms(spec), coach = spec.coach);
    sentences([&color.unwrap_or_default(), &rest])
}

/// How the game is won.
pub fn goal(spec: &GameSpec) -> String {
    let goal = t!("game-goal", stones = spec.capture.unwrap_or(0));
    if spec.computer().is_none() {
        return goal;
    }
    let color = t!("game-you-are", color = spec.learner);
    sentences([&color, &goal])
}

/// A reason, like those of [`records`](crate::records).
pub fn spec_error(error: &SpecError) -> String {
    match *error {
        SpecError::Board(why) => board_error(&why),
        SpecError::Handicap { size, stones } => {
            t!(
                "game-error-handicap",
                size,
                stones,
                most = max_handicap(size)
            )
        }
        SpecError::HandicapOnBoard => t!("game-error-handicap-on-board").into(),
        SpecError::NothingToCapture => t!("game-error-nothing-to-capture").into(),
    }
}
