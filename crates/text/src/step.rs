use twoeyes_rules::{Group, Move, Point};

use super::refusal;
use super::words::{amount, capitalised, counted, liberties, list, number, player, stones};
use twoeyes_content::claim::{Evidence, Status, StatusProof};
use twoeyes_tutor::lesson::{Feedback, LadderNews, Miss};

/// With more points than this, a hint leaves naming them to the board.
const MOST_NAMED: usize = 4;

pub fn step_feedback(feedback: &Feedback) -> String {
    match feedback {
        Feedback::Solved => "That's it!".to_owned(),
        Feedback::Refused(refused) | Feedback::RefusedAsAsked(refused) => refusal(refused),
        Feedback::Allowed {
            point,
            captured,
            liberties,
        } => format!(
            "{point} is allowed: {}.",
            why_allowed(*captured, *liberties)
        ),
        Feedback::Captured(count) => format!("You capture {}!", stones(*count)),
        Feedback::Found { point, left } => format!(
            "Yes, {point}. {} more to find.",
            capitalised(&number(*left))
        ),
        Feedback::Missed(point, miss) => missed(*point, miss),
        Feedback::MovesLeft(left) => format!(
            "Go on. You have {} left.",
            counted((*left).into(), "move", "moves")
        ),
        Feedback::Short(Some(evidence)) => fell_short(evidence),
        Feedback::Short(None) => {
            "That move does not do what was asked. Try another point.".to_owned()
        }
        Feedback::Replied(color, Move::Pass) => format!("{} passes.", player(*color)),
        Feedback::Replied(color, Move::Play(point)) => {
            format!("{} answers at {point}.", player(*color))
        }
        Feedback::WrongNumber { given, too_high } => {
            format!(
                "It is {} than {given}. Tap points on the board to keep count.",
                if *too_high { "less" } else { "more" }
            )
        }
        Feedback::RightNumber(value) => format!(
            "Yes, {}.",
            if *value == 0.0 {
                "none".to_owned()
            } else {
                amount(*value)
            }
        ),
        Feedback::Says(text, _) => text.clone(),
        Feedback::WrongChoice => "Not that one. Look at the board again.".to_owned(),
        Feedback::Marked { group, dead } => format!(
            "{} is marked as {}.",
            capitalised(&named(group)),
            if *dead { "dead" } else { "alive" }
        ),
        Feedback::MarkedLiving(group) => format!(
            "{} is alive. Tap it again to bring it back.",
            capitalised(&named(group))
        ),
        Feedback::DeadLeft(groups) => {
            format!("There {} still to mark.", counted_with_verb(*groups))
        }
        Feedback::Status { given, proof } => format!(
            "{} {}",
            if *given == proof.status {
                "Yes."
            } else {
                "Look again."
            },
            status(proof)
        ),
        Feedback::Ladder(news) => ladder(news),
        Feedback::Shown(points) if points.is_empty() => "No point here needs a tap.".to_owned(),
        Feedback::Shown(points) if points.len() <= MOST_NAMED => {
            format!("Look at {}.", list(*points))
        }
        Feedback::Shown(_) => "Look at the marked points.".to_owned(),
        Feedback::Told(answer) => format!("The answer is: {}.", answer.trim_end_matches('.')),
    }
}

fn counted_with_verb(groups: usize) -> String {
    format!(
        "{} {}",
        if groups == 1 { "is" } else { "are" },
        counted(groups, "dead group", "dead groups")
    )
}

/// "the white stone at C3", "the black group at D4".
fn named(group: &Group) -> String {
    let noun = if group.stones.len() == 1 {
        "stone"
    } else {
        "group"
    };
    format!(
        "the {} {noun} at {}",
        group.color,
        list(group.stones.first())
    )
}

fn has_liberties(group: &Group) -> String {
    format!(
        "{} has {}.",
        capitalised(&named(group)),
        liberties(group.liberties.len())
    )
}

fn why_allowed(captured: usize, liberty_count: usize) -> String {
    match captured {
        0 => format!("a stone there would have {}", liberties(liberty_count)),
        _ => format!("a stone there would capture {}", stones(captured)),
    }
}

fn missed(point: Point, miss: &Miss) -> String {
    match miss {
        Miss::Occupied => format!("There is a stone on {point}. Look for an empty point."),
        Miss::Vacant => format!("{point} is empty. Look for a stone."),
        Miss::Diagonal(_) => {
            format!("{point} touches only diagonally. No line leads straight to it.")
        }
        Miss::NotBeside(group) => format!("{point} is not right next to {}.", named(group)),
        Miss::OtherColor(color) => format!(
            "That stone is {color}. Look at the {} stones.",
            color.opponent()
        ),
        Miss::NotJoined(group) => format!("No chain of stones joins {point} to {}.", named(group)),
        Miss::HasLiberties(group) => has_liberties(group),
        Miss::Playable {
            color,
            captured,
            liberties,
        } => format!(
            "{} may play at {point}: {}.",
            player(*color),
            why_allowed(*captured, *liberties)
        ),
        Miss::CapturesNothing => format!("A stone at {point} would not fill a last liberty."),
        Miss::Territory(color) => format!(
            "Only {color} stones surround {point}, so it is {}'s.",
            player(*color)
        ),
        Miss::TouchesBoth(_) => {
            format!("The empty area at {point} touches both colours, so it is nobody's.")
        }
        Miss::FalseEye => format!("{point} only looks like an eye: its diagonals are cut."),
        Miss::RealEye => format!("{point} is a real eye."),
        Miss::Other => format!("{point} is not one of them."),
    }
}

fn fell_short(evidence: &Evidence) -> String {
    match evidence {
        Evidence::Liberties(group) => format!("{} Try again.", has_liberties(group)),
        Evidence::Apart(a, b) => format!("No line joins {} to {} yet.", named(a), named(b)),
        Evidence::Open { color, .. } => format!(
            "The shaded area still touches {} stones, so the border is open.",
            color.opponent()
        ),
        Evidence::Taken(taken) => format!("That move captures {}. Try again.", stones(taken.len())),
    }
}

fn status(proof: &StatusProof) -> String {
    let (owner, attacker) = (player(proof.owner), player(proof.owner.opponent()));
    match (proof.status, proof.vital) {
        (Status::Alive, _) if proof.seki => {
            format!("It is alive in seki: {attacker} cannot capture it, even moving first.")
        }
        (Status::Alive, _) => {
            format!("It is alive: {attacker} cannot capture it, even moving first.")
        }
        (Status::Dead, _) => format!("It is dead: {owner} cannot save it, even moving first."),
        (Status::Unsettled, Some((saves, kills))) if saves == kills => {
            format!("It is unsettled: whoever plays {saves} first decides.")
        }
        (Status::Unsettled, Some((saves, kills))) => format!(
            "It is unsettled: {owner} lives with {saves}, but {attacker} kills with {kills}."
        ),
        (Status::Unsettled, None) => "It is unsettled: whoever plays first decides.".to_owned(),
    }
}

fn ladder(news: &LadderNews) -> String {
    match *news {
        LadderNews::NotAtari(point) => {
            format!(
                "{point} does not put the running stones in atari. Take one of their liberties."
            )
        }
        LadderNews::WrongSide(point) => {
            format!("After atari at {point} the stones would get away. Try the other side.")
        }
        LadderNews::Runs { runner, to } => {
            format!("{} runs to {to}. What comes next?", player(runner))
        }
        LadderNews::Caught { stones: count } => {
            format!("The ladder works: it catches {}.", stones(count))
        }
        LadderNews::Escapes {
            runner,
            liberties: count,
        } => format!(
            "The ladder fails: {} gets {}.",
            player(runner),
            liberties(count)
        ),
        LadderNews::CapturesChaser { runner, at } => {
            format!("The ladder fails: {} can capture at {at}.", player(runner))
        }
    }
}
