//! The sentences of counting.

use twoeyes_rules::{Color, PointSet};
use twoeyes_search::solver::Outcome;

use super::{agree, points, stones_at};
use crate::words::{capitalised, player};
use twoeyes_game::{Counting, DeadStoneInquiry, Dispute, Record};
use twoeyes_scene::Tone;

pub(super) fn status(record: &Record, counting: &Counting) -> (Tone, String) {
    let (ending, marking) = (&counting.ending, &counting.marking);
    let margin = counting.tally(record).area.margin();
    let standing = margin
        .winner()
        .map_or("The count is level.".to_owned(), |leader| {
            format!(
                "{} leads by {}.",
                player(leader),
                points(margin.lead(leader))
            )
        });
    let accepted = Color::BOTH
        .into_iter()
        .find(|&color| marking.accepted[color]);
    let text = match (counting.inquiry, counting.dispute, accepted) {
        (Some(DeadStoneInquiry::Choosing), ..) => {
            "Tap the outlined stones that you would like to save.".into()
        }
        (Some(_), ..) => "Setting up the position…".into(),
        (_, Some(dispute), _) => return (Tone::Bad, objection(record, dispute)),
        (.., Some(color)) => {
            let (first, second) = (player(color), player(color.opponent()));
            format!("{standing} {first} has accepted; now it is up to {second}.")
        }
        _ if !counting.toggled.is_empty() => {
            let stones = counting.toggled;
            let state = if stones.intersects(marking.dead) {
                "dead"
            } else {
                "alive"
            };
            let is = agree(stones, "is", "are");
            format!(
                "{} {is} now marked {state}. {standing}",
                capitalised(&stones_at(stones))
            )
        }
        _ if !ending.open_borders.is_empty() => format!(
            "{standing} But the shaded borders are still open, and count for nobody. Resume to close them."
        ),
        _ if !ending.unclear.is_empty() => format!(
            "{standing} But the outlined stones are not settled. Resume to play it out, or tap to mark them."
        ),
        _ => {
            let seki = if ending.seki.is_empty() {
                ""
            } else {
                " Stones in seki live."
            };
            format!("{standing} {}{seki}", marks(marking.dead, ending.dead))
        }
    };
    (Tone::Neutral, text)
}

/// What is `marked` dead, beside what the computer `judged` to be.
fn marks(marked: PointSet, judged: PointSet) -> String {
    let group = |stones: PointSet| stones.components().max_by_key(|group| group.len());
    if let Some(stones) = group(judged - marked) {
        let (is, looks) = (agree(stones, "is", "are"), agree(stones, "looks", "look"));
        let stones = capitalised(&stones_at(stones));
        format!("{stones} {looks} dead, but {is} marked alive; tap a group to change that.")
    } else if marked.is_empty() {
        "No stones look dead; tap a group if you think it is.".into()
    } else if marked == judged {
        "Faded stones are dead; tap a group to change that.".into()
    } else {
        "Faded stones are marked dead; tap a group to change that.".into()
    }
}

/// The prompt of "Why is this dead?".
pub fn invitation(record: &Record, inquiry: DeadStoneInquiry) -> String {
    let (stone, mover, outcome) = match inquiry {
        DeadStoneInquiry::Proved(problem, outcome) => {
            (problem.target, Some(problem.to_play), outcome)
        }
        DeadStoneInquiry::Solving(stone) | DeadStoneInquiry::Unproved(stone) => {
            (stone, None, Outcome::Unknown)
        }
        DeadStoneInquiry::Choosing => return String::new(),
    };
    let Some(group) = record.position.board().group_at(stone) else {
        return String::new();
    };
    let (mover, is) = (
        mover.unwrap_or(group.color),
        agree(group.stones, "is", "are"),
    );
    let (is_attack, mover) = (mover != group.color, player(mover));
    let verdict = match outcome {
        Outcome::Fails if is_attack => format!("{is} alive, even if {mover} moves first"),
        Outcome::Seki if is_attack => format!("{is} alive, at least in seki"),
        Outcome::Fails => "cannot be saved, even moving first".into(),
        Outcome::Clean | Outcome::Seki => format!("can live if {mover} plays well"),
        Outcome::Ko => "can only be saved by winning a ko".into(),
        Outcome::Unknown => "may live or die: the position is too open for a proof".into(),
    };
    let stones = capitalised(&stones_at(group.stones));
    format!("{stones} {verdict}. Try it as {mover}; your game stays as it is.")
}

fn objection(record: &Record, Dispute { stones, is_dead }: Dispute) -> String {
    format!(
        "{} disagrees: it thinks {} {} {}. Tap to change the marking, or play it out.",
        player(record.spec.learner.opponent()),
        stones_at(stones),
        agree(stones, "is", "are"),
        if is_dead { "dead" } else { "alive" }
    )
}

pub(super) fn resumed(record: &Record, dispute: Option<Dispute>) -> String {
    let Some(Dispute { stones, .. }) = dispute else {
        return "The game goes on. Two more passes start the count again.".to_owned();
    };
    let learner = record.spec.learner;
    let named = stones_at(stones);
    if stones.intersects(record.position.board().stones(learner)) {
        format!(
            "Play it out: see whether {} can capture {named}.",
            player(learner.opponent())
        )
    } else {
        format!("Play it out: see whether you can capture {named}.")
    }
}
