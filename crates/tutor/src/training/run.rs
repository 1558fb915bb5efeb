use serde::{Deserialize, Serialize};

use super::{Drawn, PuzzleQuery};
use twoeyes_progress::Outcome;

const FIRST_RATING: u16 = 400;
const HARDER_AFTER_SOLVED: u16 = 70;
const EASIER_AFTER_MISSED: u16 = 35;

/// As many puzzles as fit in the time, getting harder. A miss costs only the time it took.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    ms_left: u64,
    rating: u16,
    results: Vec<(Drawn, Outcome)>,
}

impl Default for Run {
    fn default() -> Run {
        Run {
            ms_left: Run::MINUTES * 60_000,
            rating: FIRST_RATING,
            results: vec![],
        }
    }
}

impl Run {
    pub const MINUTES: u64 = 3;

    pub fn query(&self) -> PuzzleQuery {
        PuzzleQuery::Timed(self.rating)
    }

    pub fn pass_time(&mut self, ms: u64) {
        self.ms_left = self.ms_left.saturating_sub(ms);
    }

    /// Ends it early.
    pub fn stop(&mut self) {
        self.ms_left = 0;
    }

    pub fn seconds_left(&self) -> u64 {
        self.ms_left.div_ceil(1000)
    }

    pub fn is_over(&self) -> bool {
        self.ms_left == 0
    }

    /// An answer after the time is up does not count.
    pub fn answer(&mut self, drawn: Drawn, outcome: Outcome) {
        if self.is_over() {
            return;
        }
        self.rating = match outcome {
            Outcome::Solved => self.rating.saturating_add(HARDER_AFTER_SOLVED),
            _ => self
                .rating
                .saturating_sub(EASIER_AFTER_MISSED)
                .max(FIRST_RATING),
        };
        self.results.push((drawn, outcome));
    }

    pub fn results(&self) -> &[(Drawn, Outcome)] {
        &self.results
    }

    pub fn solved(&self) -> u16 {
        self.results
            .iter()
            .filter(|(_, outcome)| *outcome == Outcome::Solved)
            .count() as u16
    }
}
