use twoeyes_rules::Illegal;

use super::words::{counted, stones};
use twoeyes_scene::refusal::Refusal;

pub fn refusal(refusal: &Refusal) -> String {
    let point = refusal.point;
    match refusal.why {
        Illegal::OffBoard => format!("{point} is not on this board."),
        Illegal::Occupied => format!("There is already a stone at {point}. Choose an empty point."),
        Illegal::Suicide { group, .. } if group.len() == 1 => {
            format!(
                "A stone at {point} would have no liberties and capture nothing, so it is not allowed."
            )
        }
        Illegal::Suicide { group, .. } => format!(
            "{point} would leave your {} with no liberties and capture nothing, so it is not allowed.",
            stones(group.len())
        ),
        Illegal::Ko { .. } => format!(
            "Taking back at {point} would repeat the board. That is ko: play somewhere else first."
        ),
        Illegal::Superko { moves_ago, .. } => format!(
            "{point} would bring back the board of {} ago. No board may appear twice.",
            counted(moves_ago, "move", "moves")
        ),
    }
}
