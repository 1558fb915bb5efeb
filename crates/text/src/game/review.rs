//! The sentences of a review.

use twoeyes_game::{CostlyMove, Record, Review};
use twoeyes_locale::t;
use twoeyes_rules::{Color, Move};
use twoeyes_scene::Tone;

use super::{coach, point_or_pass, result, sentences};

pub fn review_status(review: &Review) -> (Tone, String) {
    let (record, at) = (review.record(), review.at());
    if let Some(costly) = review.costly_here() {
        return (Tone::Bad, costly_move(record, &costly));
    }
    let (first, second) = if at == record.moves() {
        let moves = review.costliest().len();
        let pointer = (moves > 0).then(|| t!("game-review-pick", moves));
        (result(record), pointer)
    } else {
        let standing = review.leads().get(at).map(|&black| lead(record, black));
        (numbered_move(record, at), standing)
    };
    let text = sentences([&first, &second.unwrap_or_default()]);
    (Tone::Neutral, text)
}

fn numbered_move(record: &Record, number: usize) -> String {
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

/// Short enough for a button: "−12".
pub fn cost(record: &Record, costly: &CostlyMove) -> String {
    let (counted, cost) = (record.spec.capture.is_none(), costly.appraisal.cost.round());
    t!("game-review-short-cost", counted, cost)
}

fn costly_move(record: &Record, costly: &CostlyMove) -> String {
    let (point, points) = (
        point_or_pass(costly.turn.played),
        costly.appraisal.cost.round(),
    );
    let cost = match record.spec.capture {
        None => t!("game-review-cost", point, points),
        Some(_) => t!("game-review-hurt", point),
    };
    let better = costly.appraisal.better;
    let (point, (reason, stones)) = (point_or_pass(better.played), coach::purpose(better.reason));
    sentences([&cost, &t!("game-review-better", point, reason, stones)])
}
