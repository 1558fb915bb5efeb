//! Draws candidates from each source in seeded batches, until the quotas are met.

use rand::SeedableRng;
use rayon::prelude::*;
use twoeyes_content::Puzzle;
use twoeyes_judge::theme::Theme;
use twoeyes_search::solver::Problem;

use crate::bank::PuzzleBank;
use crate::quota::{OpenQuotas, Quota};
use crate::{Random, chases, enclosure, fights, selection, status};

/// What is wanted stays fixed during a round, so the result does not depend on the threads.
const BATCHES_A_ROUND: u64 = 8;
const GAMES_A_BATCH: usize = 16;
const CHASES_A_BATCH: usize = 100;
const ENCLOSURES_A_BATCH: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Fights,
    Chases,
    Enclosures,
    Statuses,
}

impl Source {
    const ALL: [Source; 4] = [
        Source::Fights,
        Source::Chases,
        Source::Enclosures,
        Source::Statuses,
    ];

    fn of(theme: Theme) -> Option<Source> {
        match theme {
            Theme::Classics => None,
            Theme::Ladder | Theme::Net => Some(Source::Chases),
            Theme::Status => Some(Source::Statuses),
            Theme::MakeTwoEyes
            | Theme::VitalPoint
            | Theme::FalseEye
            | Theme::ReduceFromOutside
            | Theme::Ko
            | Theme::Seki => Some(Source::Enclosures),
            _ => Some(Source::Fights),
        }
    }

    /// Problems from one batch can be much alike, so it gives one puzzle of a theme at most.
    fn mine_batch(self, random: &mut Random, wanted: &OpenQuotas) -> Vec<Puzzle> {
        let (candidates, tries): (fn(&mut Random, &OpenQuotas) -> Vec<Problem>, _) = match self {
            Source::Fights => (fights::candidates, GAMES_A_BATCH),
            Source::Chases => (
                |random, wanted| Vec::from_iter(chases::candidate(random, wanted)),
                CHASES_A_BATCH,
            ),
            Source::Enclosures => (enclosure::candidates, ENCLOSURES_A_BATCH),
            Source::Statuses => return status::find(random, wanted).into_iter().collect(),
        };
        let (mut wanted, mut found) = (wanted.clone(), Vec::new());
        for _ in 0..tries {
            for candidate in candidates(random, &wanted) {
                if let Some(puzzle) = selection::puzzle_from(&candidate, &wanted) {
                    wanted.drop_theme(puzzle.themes[0]);
                    found.push(puzzle);
                }
            }
            if !wanted.themes().any(|theme| Source::of(theme) == Some(self)) {
                break;
            }
        }
        found
    }
}

/// Whether puzzles of this theme can be mined at all.
pub fn can_mine(theme: Theme) -> bool {
    Source::of(theme).is_some()
}

/// Adds puzzles to `bank` until `quotas` are filled or `most_batches` batches of games and shapes
/// have been searched. After each round, `report` is given the bank and the number of batches
/// so far.
pub fn mine(
    bank: &mut PuzzleBank,
    quotas: &[Quota],
    seed: u64,
    most_batches: u64,
    mut report: impl FnMut(&PuzzleBank, u64),
) {
    for first in (0..most_batches).step_by(BATCHES_A_ROUND as usize) {
        let wanted = OpenQuotas::of(quotas, bank);
        let is_needed = |source| {
            wanted
                .themes()
                .any(|theme| Source::of(theme) == Some(source))
        };
        let sources: Vec<Source> = Source::ALL.into_iter().filter(|&s| is_needed(s)).collect();
        if sources.is_empty() {
            return;
        }
        let end = most_batches.min(first + BATCHES_A_ROUND);
        let mine_batch = |batch: u64| {
            let mut random = Random::seed_from_u64(seed.rotate_left(32) ^ batch);
            sources[batch as usize % sources.len()].mine_batch(&mut random, &wanted)
        };
        let finds: Vec<Vec<Puzzle>> = (first..end).into_par_iter().map(mine_batch).collect();
        for find in finds.into_iter().flatten() {
            if quotas.iter().any(|quota| quota.lacks(&find, bank)) {
                bank.offer(find);
            }
        }
        report(bank, end);
    }
}
