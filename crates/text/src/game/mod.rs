//! The English of games: play, the coach, counting, results and reviews.

mod coach;
mod counting;
mod review;
mod status;
mod terms;

use twoeyes_rules::PointSet;

pub use counting::invitation;
pub use review::{cost, lead, review_status};
pub use status::{goal, status};
pub use terms::{offer, opponent_name, resignation, result, sgf, terms, title};

/// "the stone at C3", "the three stones at C3".
fn stones_at(stones: PointSet) -> String {
    let place = stones.first().map(|point| point.to_string());
    match (stones.len(), place.unwrap_or_default()) {
        (1, place) => format!("the stone at {place}"),
        (count, place) => format!("the {} at {place}", super::words::stones(count)),
    }
}

/// Whichever word agrees with the number of `stones`.
fn agree<'a>(stones: PointSet, one: &'a str, many: &'a str) -> &'a str {
    if stones.len() == 1 { one } else { many }
}

fn points(amount: f32) -> String {
    format!("{amount} point{}", if amount == 1.0 { "" } else { "s" })
}
