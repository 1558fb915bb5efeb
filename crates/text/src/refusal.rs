use twoeyes_rules::Illegal;

use twoeyes_locale::t;
use twoeyes_scene::refusal::Refusal;

pub fn refusal(refusal: &Refusal) -> String {
    let point = refusal.point;
    match refusal.why {
        Illegal::OffBoard => t!("board-off-board", point),
        Illegal::Occupied => t!("board-occupied", point),
        Illegal::Suicide { group, .. } => t!("board-suicide", point, stones = group.len()),
        Illegal::Ko { .. } => t!("board-ko", point),
        Illegal::Superko { moves_ago, .. } => t!("board-superko", point, moves_ago),
    }
}
