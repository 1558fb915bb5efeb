//! A cheap look at a problem, for sifting many.

use twoeyes_search::solver::{Outcome, Problem};

use super::{Audit, Prover, Terms, moves_since};

/// An audit that holds only the outcome, the main line and its ending: enough for
/// [`themes`](super::themes). No other move is judged, so it vouches for nothing.
pub fn glance(problem: &Problem, expected: Outcome) -> Option<Audit> {
    let terms = Terms {
        expected,
        seed: 0,
        first_move_only: false,
    };
    let start = problem.start().ok()?;
    let (outcome, story) = Prover::new(problem).ok()?.main_line(&start, terms)?;
    Some(Audit {
        outcome,
        judged: 0,
        unknown: 0,
        faults: Vec::new(),
        right: Vec::new(),
        main_line: moves_since(&story.end, 0),
        ending: Some(story.fact),
    })
}
