//! The sentences of a review. Its figures are estimates, and are worded as such.

use twoeyes_rules::{Color, Move};

use super::{coach, points, result};
use crate::words::{capitalised, player, stones};
use twoeyes_game::{CostlyMove, Record, Review};
use twoeyes_scene::Tone;

pub fn review_status(review: &Review) -> (Tone, String) {
    let (record, at) = (review.record(), review.at());
    if let Some(costly) = review.costly_here() {
        return (Tone::Bad, costly_move(record, &costly));
    }
    let text = if at == record.moves() {
        let pointer = match review.costliest().len() {
            0 => "",
            1 => " Pick the move that cost most to see a better one.",
            _ => " Pick one of the moves that cost most to see a better one.",
        };
        result(record) + pointer
    } else {
        let played = match at.checked_sub(1).map(|last| record.position.turns()[last]) {
            None => "The start of the game.".to_owned(),
            Some(turn) => {
                let who = player(turn.color);
                match (turn.played, turn.captured.len()) {
                    (Move::Pass, _) => format!("Move {at}: {who} passed."),
                    (point, 0) => format!("Move {at}: {who} played {point}."),
                    (point, n) => {
                        format!("Move {at}: {who} played {point} and took {}.", stones(n))
                    }
                }
            }
        };
        let standing = review.leads().get(at).map(|&black| lead(record, black));
        format!("{played} {}", standing.unwrap_or_default())
    };
    (Tone::Neutral, text)
}

/// How the game stands, given Black's lead.
pub fn lead(record: &Record, black: f32) -> String {
    let leader = player(if black > 0.0 {
        Color::Black
    } else {
        Color::White
    });
    match (record.spec.capture, black.abs().round()) {
        (None, ..2.0) | (Some(_), ..8.0) => "The game looks even.".to_owned(),
        (None, lead) => format!("{leader} leads by about {}.", points(lead)),
        (Some(_), _) => format!("{leader} has the better chances."),
    }
}

/// Short enough for a button: "−12".
pub fn cost(record: &Record, costly: &CostlyMove) -> String {
    let unit = record.spec.capture.map_or("", |_| "%");
    format!("−{}{unit}", costly.appraisal.cost.round())
}

fn costly_move(record: &Record, costly: &CostlyMove) -> String {
    let name = |played: Move| {
        played
            .point()
            .map_or("passing".into(), |point| point.to_string())
    };
    let cost = match record.spec.capture {
        None => format!("cost about {}", points(costly.appraisal.cost.round())),
        Some(_) => "hurt the chance of winning".to_owned(),
    };
    let better = costly.appraisal.better;
    format!(
        "{} {cost}. Try {}: it {}.",
        capitalised(&name(costly.turn.played)),
        name(better.played),
        coach::purpose(better.reason)
    )
}
