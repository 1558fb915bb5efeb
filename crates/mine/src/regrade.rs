//! Brings a puzzle up to date after a change to the solver or the grading.

use twoeyes_authoring::check::prove_puzzle;
use twoeyes_content::Puzzle;

use crate::selection::{passes_check, themes};
use crate::{grade, status};

/// A composed puzzle may be far larger than a mined one.
const REGRADING_NODES: u64 = 1_000_000;

/// The puzzle with the rating and the further themes that it has now, if it still passes the check.
pub fn regraded(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut puzzle = puzzle.clone();
    if puzzle.asks_status {
        puzzle.rating = grade::status_rating(status::read(&puzzle.problem, REGRADING_NODES)?.nodes);
        return Some(puzzle).filter(passes_check);
    }
    puzzle.themes.truncate(1);
    let audit = prove_puzzle(&puzzle)?.audit?;
    let mut shown = themes(&puzzle.problem, &audit);
    shown.retain(|theme| !puzzle.themes.contains(theme));
    puzzle.themes.extend(shown);
    puzzle.rating = grade::rating(&puzzle.problem, &audit)?;
    Some(puzzle)
}
