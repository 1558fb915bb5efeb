//! The sentences of the review as it was released.

#![allow(deprecated)]

use twoeyes_game::{CostlyMove, Record, Review};
use twoeyes_locale::t;
use twoeyes_scene::Tone;

use super::replay::{lead, numbered_move};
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
