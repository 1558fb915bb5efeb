//! The opponents' pictures: animals' faces, each a few flat shapes on a square of 32.

use leptos::prelude::*;
use twoeyes_game::Opponent;

const INK: &str = "#29241d";
const CREAM: &str = "#fff6e4";
const PINK: &str = "#f0a3a3";
const ORANGE: &str = "#ee8f35";
const HEAD: &str = "M5 19a11 10 0 1 0 22 0a11 10 0 1 0-22 0";
const ROUND_EARS: &str = "M3 10a5 5 0 1 1 10 0a5 5 0 1 1-10 0M19 10a5 5 0 1 1 10 0a5 5 0 1 1-10 0";
const POINTED_EARS: &str = "M6 15V3l9 7zM26 15V3l-9 7z";
const MUZZLE: &str = "M11 23a5 4 0 1 0 10 0a5 4 0 1 0-10 0";
const EYES: &str = "M10.5 17a1 1.3 0 1 0 0-.1M19.5 17a1 1.3 0 1 0 0-.1";
const NOSE: &str = "M14.5 21h3L16 23zm1.5 2v2";

/// Each shape's fill and outline, from the back to the front.
fn shapes(opponent: Opponent) -> &'static [(&'static str, &'static str)] {
    match opponent {
        // A koala.
        Opponent::Sleepy => &[
            (
                "#b4bcc4",
                "M1 12a6 6 0 1 1 12 0a6 6 0 1 1-12 0M19 12a6 6 0 1 1 12 0a6 6 0 1 1-12 0",
            ),
            ("#b4bcc4", HEAD),
            ("none", "M8 17q2 2 4 0M20 17q2 2 4 0"),
            (INK, "M14 21a2 3 0 1 0 4 0a2 3 0 1 0-4 0"),
        ],
        // A chick.
        Opponent::Easy => &[
            ("#ffd84d", "M15 10l-3-6 4 3 3-4-1 7"),
            ("#ffd84d", HEAD),
            (INK, EYES),
            (ORANGE, "M12 21l4-2 4 2-4 4z"),
        ],
        // A rabbit.
        Opponent::Bouncy => &[
            (PINK, "M9 13C4-3 16-3 14 11M23 13C28-3 16-3 18 11"),
            (CREAM, HEAD),
            (INK, EYES),
            (PINK, NOSE),
        ],
        // A dog.
        Opponent::Normal => &[
            ("#e0b070", HEAD),
            (
                "#8a5a30",
                "M11 9C1 6 0 24 5 22q4-3 6-13M21 9c10-3 11 15 6 13q-4-3-6-13",
            ),
            (CREAM, MUZZLE),
            (INK, EYES),
            (INK, NOSE),
        ],
        // A cat.
        Opponent::Curious => &[
            (PINK, POINTED_EARS),
            ("#a9b4d0", HEAD),
            (INK, EYES),
            (PINK, NOSE),
            ("none", "M11 22l-8-1m8 3l-7 2m17-4l8-1m-8 3l7 2"),
        ],
        // A bear.
        Opponent::Steady => &[
            ("#b07c50", ROUND_EARS),
            ("#b07c50", HEAD),
            (CREAM, MUZZLE),
            (INK, EYES),
            (INK, NOSE),
        ],
        // An owl.
        Opponent::Clever => &[
            ("#a98bc4", "M5 5l7 4h8l7-4v14a11 10 0 0 1-22 0z"),
            (CREAM, "M7 17a4.5 4.5 0 1 0 0-.1M16 17a4.5 4.5 0 1 0 0-.1"),
            (INK, EYES),
            (ORANGE, "M14 22l2-2 2 2-2 4z"),
        ],
        // A fox.
        Opponent::Crafty => &[
            ("#e5682e", "M5 3l8 7h6l8-7 3 16-14 10L2 19z"),
            (CREAM, "M2 19q11-1 14 10q3-11 14-10L16 29z"),
            (INK, EYES),
            (INK, "M14 26h4l-2 3z"),
        ],
        // A tiger.
        Opponent::Fierce => &[
            (ORANGE, ROUND_EARS),
            ("#f7a93b", HEAD),
            (CREAM, MUZZLE),
            (
                INK,
                "M15 9h2l-1 5zM5 19l4 1-3 2zM27 19l-4 1 3 2zM9 13l4 2M23 13l-4 2",
            ),
            (INK, EYES),
            (INK, NOSE),
        ],
        // A dragon.
        Opponent::Hard => &[
            ("#ffd84d", "M8 13Q3 8 5 2q2 5 8 7M24 13q5-5 3-11q-2 5-8 7"),
            ("#d9483b", "M7 13l-6 3 5 2-3 5 7-1M25 13l6 3-5 2 3 5-7-1"),
            ("#4fae7c", "M6 15q1-7 10-7t10 7l-4 8q1 7-6 7t-6-7z"),
            (INK, EYES),
            ("none", "M9 13l5 3m9-3l-5 3M14 24v1m4-1v1"),
        ],
        Opponent::Person => &[],
    }
}

/// It only decorates the name. A second person has none.
pub fn portrait(opponent: Opponent) -> Option<impl IntoView> {
    let shapes = Some(shapes(opponent)).filter(|shapes| !shapes.is_empty())?;
    let paths = shapes
        .iter()
        .map(|&(fill, d)| view! { <path fill=fill d=d /> });
    Some(view! {
        <svg class="portrait" viewBox="0 0 32 32" stroke=INK stroke-linejoin="round" stroke-linecap="round" aria-hidden="true">
            {paths.collect_view()}
        </svg>
    })
}
