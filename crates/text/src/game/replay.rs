//! A move of a game that is replayed, and how the game then stands.

use twoeyes_game::Record;
use twoeyes_locale::t;
use twoeyes_rules::{Color, Move};

pub(super) fn numbered_move(record: &Record, number: usize) -> String {
    let Some(turn) = record.position.turns()[..number].last() else {
        return t!("game-review-start").into();
    };
    let (color, stones) = (turn.color, turn.captured.len());
    match turn.played {
        Move::Play(point) => t!("game-review-played", number, color, point, stones),
        Move::Pass => t!("game-review-passed", number, color),
    }
}

/// How the game stands, given Black's lead.
pub fn lead(record: &Record, black: f32) -> String {
    let color = if black > 0.0 {
        Color::Black
    } else {
        Color::White
    };
    match (record.spec.capture, black.abs().round()) {
        (None, ..2.0) | (Some(_), ..8.0) => t!("game-review-even").into(),
        (None, points) => t!("game-review-lead", color, points),
        (Some(_), _) => t!("game-review-chances", color),
    }
}
