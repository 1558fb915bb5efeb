//! The sentences of counting.

use twoeyes_game::{Counting, DeadStoneInquiry, Dispute, Fight, PlayOut, Record};
use twoeyes_locale::t;
use twoeyes_rules::{Color, PointSet};
use twoeyes_scene::Tone;
use twoeyes_search::solver::Outcome;

use super::{count_and_place, largest_group, sentences};

pub(super) fn status(
    record: &Record,
    counting: &Counting,
    play_out: Option<(&PlayOut, usize)>,
) -> (Tone, String) {
    let (ending, marking) = (&counting.ending, &counting.marking);
    let margin = counting.tally(record).area.margin();
    let standing = match margin.winner() {
        Some(color) => t!("game-count-lead", color, points = margin.lead(color)),
        None => t!("game-count-level").into(),
    };
    if let Some((play_out, shown)) = play_out {
        return (Tone::Neutral, fight(play_out, shown, &standing));
    }
    let accepted = Color::BOTH
        .into_iter()
        .find(|&color| marking.accepted[color]);
    let text = match (counting.inquiry, counting.dispute, accepted) {
        (Some(DeadStoneInquiry::Choosing), ..) => t!("game-inquiry-choose").into(),
        (Some(_), ..) => t!("game-inquiry-solving").into(),
        (_, Some(dispute), _) => return (Tone::Bad, objection(record, dispute)),
        (.., Some(color)) => sentences([&standing, &t!("game-count-accepted", color)]),
        _ if !counting.toggled.is_empty() => {
            let (stones, point) = count_and_place(counting.toggled);
            let dead = counting.toggled.intersects(marking.dead);
            sentences([&t!("game-count-marked", stones, point, dead), &standing])
        }
        _ if !ending.open_borders.is_empty() => sentences([&standing, t!("game-count-open")]),
        _ if !ending.unclear.is_empty() => sentences([&standing, t!("game-count-unsettled")]),
        _ => {
            let seki = (!ending.seki.is_empty()).then(|| t!("game-count-seki"));
            let marks = marks(marking.dead, ending.dead);
            sentences([&standing, &marks, seki.unwrap_or_default()])
        }
    };
    (Tone::Neutral, text)
}

/// Why the fight matters to the count, or once its line is on the board, what that shows.
fn fight(play_out: &PlayOut, shown: usize, standing: &str) -> String {
    let fight = match play_out.fight {
        Fight::Kill => "kill",
        Fight::Save => "save",
        Fight::BentFour => "bent-four",
        Fight::BentFourWithThreat => "threat",
        _ => "ko",
    };
    let (color, stones) = (play_out.first, play_out.stones.len());
    match play_out.key_point() {
        _ if shown > 0 => t!("game-count-line", fight, color, stones),
        Some(point) => sentences([
            standing,
            &t!("game-count-fight", fight, color, stones, point),
        ]),
        None => sentences([standing, &t!("game-count-bent-four", fight, color)]),
    }
}

/// What is `marked` dead, beside what the computer `judged` to be.
fn marks(marked: PointSet, judged: PointSet) -> String {
    match largest_group(judged - marked).map(count_and_place) {
        Some((stones, point)) => t!("game-count-looks-dead", stones, point),
        None if marked.is_empty() => t!("game-count-none-dead").into(),
        None if marked == judged => t!("game-count-dead").into(),
        None => t!("game-count-marked-dead").into(),
    }
}

/// The prompt of "Why is this dead?".
pub fn invitation(record: &Record, inquiry: DeadStoneInquiry) -> String {
    use DeadStoneInquiry::*;
    let (stone, mover, outcome) = match inquiry {
        Proved(problem, outcome) => (problem.target, Some(problem.to_play), outcome),
        Solving(stone) | Unproved(stone) => (stone, None, Outcome::Unknown),
        Choosing => return String::new(),
    };
    let Some(group) = record.position.board().group_at(stone) else {
        return String::new();
    };
    let color = mover.unwrap_or(group.color);
    let is_attack = color != group.color;
    let status = match outcome {
        Outcome::Fails if is_attack => "alive",
        Outcome::Seki if is_attack => "seki",
        Outcome::Fails => "dead",
        Outcome::Clean | Outcome::Seki => "unsettled",
        Outcome::Ko => "ko",
        Outcome::Unknown => "unknown",
    };
    let (stones, point) = count_and_place(group.stones);
    t!("game-inquiry", status, color, stones, point)
}

fn objection(record: &Record, dispute: Dispute) -> String {
    let (stones, point) = count_and_place(dispute.stones);
    let color = record.spec.learner.opponent();
    t!("game-dispute", color, stones, point, dead = dispute.is_dead)
}

pub(super) fn resumed(record: &Record, dispute: Option<Dispute>) -> String {
    let Some(dispute) = dispute else {
        return t!("game-resumed").into();
    };
    let (board, learner) = (record.position.board(), record.spec.learner);
    let (stones, point) = count_and_place(dispute.stones);
    let you = !dispute.stones.intersects(board.stones(learner));
    t!(
        "game-resumed-dispute",
        you,
        color = learner.opponent(),
        stones,
        point
    )
}
