//! What the standard bank holds, and its files.

use std::fmt::Write;

use twoeyes_content::{FORMAT, Puzzle};
use twoeyes_judge::theme::Theme;

use crate::bank::PuzzleBank;
use crate::grade::{EASIEST, HARDEST};
use crate::quota::Quota;

/// Where the four bands of difficulty begin.
const BANDS: [u16; 4] = [EASIEST, 700, 1000, 1300];

/// Each theme, its lesson, and how many it has in each band. A puzzle that shows several themes
/// goes to the first that needs it, so the rarer come first.
const PLAN: [(Theme, &str, [usize; 4]); 19] = [
    (Theme::Seki, "seki", [0, 4, 16, 22]),
    (Theme::Ko, "life-by-ko", [0, 10, 30, 38]),
    (Theme::Snapback, "snapback", [10, 40, 0, 0]),
    (Theme::ThrowIn, "throw-in", [0, 12, 16, 12]),
    (Theme::ShortageOfLiberties, "shortage", [50, 10, 0, 0]),
    (Theme::CapturingRace, "capturing-race", [65, 15, 0, 0]),
    (Theme::DoubleAtari, "double-atari", [60, 0, 0, 0]),
    (Theme::Net, "net", [0, 45, 0, 0]),
    (Theme::Ladder, "ladder", [60, 0, 0, 0]),
    (Theme::ReduceFromOutside, "reducing", [90, 30, 25, 12]),
    (Theme::FalseEye, "false-eyes", [55, 45, 30, 15]),
    (Theme::VitalPoint, "vital-point", [80, 50, 35, 10]),
    (Theme::MakeTwoEyes, "making-eyes", [95, 50, 12, 0]),
    (Theme::Status, "status", [8, 35, 40, 12]),
    (Theme::Connect, "connecting", [40, 16, 0, 0]),
    (Theme::Cut, "cutting", [45, 15, 0, 0]),
    (Theme::Escape, "rescue", [80, 35, 4, 0]),
    (Theme::CaptureInOne, "capturing", [95, 0, 0, 0]),
    (Theme::Classics, "dead-shapes", [0; 4]),
];

/// The quotas of the bank that the site ships.
pub fn standard_quotas() -> Vec<Quota> {
    let quotas = PLAN.into_iter().flat_map(|(theme, _, counts)| {
        counts.into_iter().enumerate().map(move |(band, count)| {
            let last = BANDS.get(band + 1).map_or(HARDEST, |next| next - 1);
            Quota {
                theme,
                ratings: BANDS[band]..=last,
                count,
            }
        })
    });
    quotas.collect()
}

/// The text of a puzzle file.
pub fn pack_toml(puzzles: &[Puzzle]) -> String {
    let entries = puzzles
        .iter()
        .map(|puzzle| format!("\n{}", puzzle.to_toml()));
    format!("format = {FORMAT}\n{}", entries.collect::<String>())
}

/// The text of `index.toml`, for packs that are each in a file named after their theme.
pub fn index_toml(bank: &PuzzleBank) -> String {
    let mut index = format!("format = {FORMAT}\nhas_end = true\n");
    for (theme, puzzles) in bank.packs() {
        let (Some(easiest), Some(hardest)) = (puzzles.first(), puzzles.last()) else {
            continue;
        };
        let lesson = PLAN.iter().find(|planned| planned.0 == theme);
        let area = |puzzle: &&Puzzle| puzzle.view.points().len();
        let cover = puzzles.iter().take(20).min_by_key(area).unwrap_or(easiest);
        write!(
            index,
            "\n[[pack]]\nid = \"{id}\"\ntheme = \"{id}\"\ncount = {}\neasiest = {}\nhardest = {}\n\
             lesson = \"{}\"\n{}",
            puzzles.len(),
            easiest.rating,
            hardest.rating,
            lesson.expect("the plan has every theme").1,
            cover.position_toml(),
            id = theme.id(),
        )
        .expect("a string takes any text");
    }
    index + "\n[end]\n"
}
