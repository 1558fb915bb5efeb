//! Makes puzzles from a seed. `docs/puzzles.md` describes the method.
//!
//! A source sketches problems, `assay` keeps those that make a good puzzle of a wanted theme, and
//! the [`Bank`] drops the ones that it has seen before.

mod assay;
mod bank;
mod chases;
mod enclosure;
mod fights;
mod geometry;
mod grade;
mod instinct;
pub mod limited;
mod looks;
mod order;
mod patterns;
mod plan;
mod scout;
mod status;
mod tidy;
mod weak_play;

use rand::SeedableRng;
use rayon::prelude::*;
use twoeyes_content::Puzzle;
use twoeyes_judge::theme::Theme;
use twoeyes_search::solver::Problem;

pub use assay::regraded;
pub use bank::Bank;
pub use order::Order;
pub use plan::{index_toml, pack_toml, standard_orders};

use order::Wants;

type Dice = rand::rngs::Xoshiro256PlusPlus;

/// What is wanted stays fixed during a round, so the result does not depend on the threads.
const SITES_A_ROUND: u64 = 8;
const GAMES_A_SITE: usize = 16;
const CHASES_A_SITE: usize = 100;
const ENCLOSURES_A_SITE: usize = 4;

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

    /// Problems from one site can be much alike, so it gives one puzzle of a theme at most.
    fn dig(self, dice: &mut Dice, wants: &Wants) -> Vec<Puzzle> {
        let (sketches, tries): (fn(&mut Dice, &Wants) -> Vec<Problem>, _) = match self {
            Source::Fights => (fights::sketches, GAMES_A_SITE),
            Source::Chases => (
                |dice, wants| Vec::from_iter(chases::sketch(dice, wants)),
                CHASES_A_SITE,
            ),
            Source::Enclosures => (enclosure::sketches, ENCLOSURES_A_SITE),
            Source::Statuses => return status::find(dice, wants).into_iter().collect(),
        };
        let (mut wants, mut found) = (wants.clone(), Vec::new());
        for _ in 0..tries {
            for sketch in sketches(dice, &wants) {
                if let Some(puzzle) = assay::assay(&sketch, &wants) {
                    wants.drop_theme(puzzle.themes[0]);
                    found.push(puzzle);
                }
            }
            if !wants.themes().any(|theme| Source::of(theme) == Some(self)) {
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

/// Adds puzzles to `bank` until `orders` are filled or `most_sites` games and shapes have been
/// searched. After each round, `report` is given the bank and the number of sites so far.
pub fn mine(
    bank: &mut Bank,
    orders: &[Order],
    seed: u64,
    most_sites: u64,
    mut report: impl FnMut(&Bank, u64),
) {
    for first in (0..most_sites).step_by(SITES_A_ROUND as usize) {
        let wants = Wants::of(orders, bank);
        let is_needed = |source| {
            wants
                .themes()
                .any(|theme| Source::of(theme) == Some(source))
        };
        let sources: Vec<Source> = Source::ALL.into_iter().filter(|&s| is_needed(s)).collect();
        if sources.is_empty() {
            return;
        }
        let end = most_sites.min(first + SITES_A_ROUND);
        let dig = |site: u64| {
            let mut dice = Dice::seed_from_u64(seed.rotate_left(32) ^ site);
            sources[site as usize % sources.len()].dig(&mut dice, &wants)
        };
        let finds: Vec<Vec<Puzzle>> = (first..end).into_par_iter().map(dig).collect();
        for find in finds.into_iter().flatten() {
            if orders.iter().any(|order| order.lacks(&find, bank)) {
                bank.offer(find);
            }
        }
        report(bank, end);
    }
}
