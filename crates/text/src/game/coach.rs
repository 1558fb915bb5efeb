//! What the coach says.

use twoeyes_rules::Move;
use twoeyes_search::opponent::{Reason, Tactic};

use super::{agree, stones_at};
use crate::words::{capitalised, list, player, stones};
use twoeyes_game::{Loss, MissedCapture, Record, Suggestion};

pub(super) fn warning(record: &Record, loss: &Loss, shown: usize) -> String {
    let enemy = player(record.to_play());
    let first = loss.line.first().map(Move::to_string).unwrap_or_default();
    let lost = stones_at(loss.stones);
    if shown == loss.line.len() {
        return match loss.line.len() {
            1 => format!("{enemy} plays {first} and captures. Take your move back?"),
            2..=7 => format!(
                "{enemy} captures after {}. Take your move back?",
                list(&loss.line)
            ),
            moves => format!("{enemy} captures {moves} moves later. Take your move back?"),
        };
    }
    if shown > 0 {
        return "The numbers show the order of the moves…".to_owned();
    }
    if loss.either {
        format!(
            "Careful! {enemy} can play {first} and attack both outlined groups. Only one can be saved."
        )
    } else if loss.doomed {
        format!(
            "{} cannot get away. Each stone you add is one more for {enemy} to capture.",
            capitalised(&lost)
        )
    } else if loss.line.len() == 1 {
        let has = agree(loss.stones, "has", "have");
        let them = agree(loss.stones, "it", "them");
        format!(
            "Careful! {} {has} one liberty. {enemy} can capture {them} at {first}.",
            capitalised(&lost)
        )
    } else {
        format!("Careful! {enemy} can now capture {lost}, starting at {first}, however you answer.")
    }
}

pub(super) fn missed(missed: &MissedCapture) -> String {
    format!(
        "Instead of your last move, {} would have caught {}.",
        missed.point,
        stones_at(missed.stones)
    )
}

pub(super) fn hint(hint: &Suggestion) -> String {
    match hint.played {
        Move::Play(point) => format!("Try {point}. It {}.", purpose(hint.reason)),
        Move::Pass => "The coach sees nothing left to gain. You could pass.".to_owned(),
    }
}

/// What a move does, to follow "It". These are a search's suggestions, so they promise no result.
pub(super) fn purpose(reason: Reason) -> String {
    match reason {
        Reason::Capture { stones: count } => return format!("captures {}", stones(count as usize)),
        Reason::Rescue { stones: count } => {
            return format!("gets {} out of atari", stones(count as usize));
        }
        Reason::Tactic(Tactic::DoubleAtari) => "puts two groups in atari at once",
        Reason::Tactic(Tactic::Ladder) => "gives atari and starts a chase",
        Reason::Tactic(Tactic::Net) => "blocks the way out from a distance",
        Reason::Tactic(Tactic::Snapback) => "offers one stone in order to capture more",
        Reason::Tactic(Tactic::VitalPoint) => "takes the vital point of an eye space",
        Reason::Tactic(Tactic::Ko) => "takes the ko",
        Reason::Atari => "gives atari",
        Reason::Connect => "joins your stones together",
        Reason::Cut => "keeps the other side’s stones apart",
        Reason::Corner => "stakes out a corner",
        Reason::Side => "stakes out a side",
        Reason::Territory => "looks like the most valuable point",
        Reason::NothingLeft => "gives nothing away",
    }
    .to_owned()
}
