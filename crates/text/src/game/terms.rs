//! The terms of a game.

use twoeyes_game::{GameSpec, Opponent, Record, SpecError};
use twoeyes_locale::t;
use twoeyes_rules::max_handicap;

use super::sentences;
use crate::records::board_error;

/// On a larger board the computer is noticeably weaker.
const LARGEST_WELL_PLAYED: u8 = 13;

pub fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Easy => t!("game-easy"),
        Opponent::Normal => t!("game-normal"),
        Opponent::Hard => t!("game-hard"),
        Opponent::Person => t!("game-two-people"),
    }
}

pub fn about_opponent(spec: &GameSpec) -> &'static str {
    match spec.opponent {
        Opponent::Person => t!("game-about-two-people"),
        _ if spec.size > LARGEST_WELL_PLAYED => t!("game-big-board"),
        Opponent::Easy => t!("game-about-easy"),
        Opponent::Normal => t!("game-about-normal"),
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

/// "Two handicap stones, komi 0.5".
pub fn terms(spec: &GameSpec) -> String {
    let (stones, komi) = (spec.capture.unwrap_or(0), spec.komi.points());
    t!("game-terms", handicap = spec.handicap, stones, komi)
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
    let size = spec.board.map_or(spec.size, |board| board.size());
    let caveat = (size > LARGEST_WELL_PLAYED).then(|| t!("game-big-board"));
    let color = t!("game-you-are", color = spec.learner);
    sentences([&color, &goal, caveat.unwrap_or_default()])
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
