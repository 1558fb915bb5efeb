//! Simulated learners on the rated stream, to see whether it finds their level.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Draw, PuzzleQuery};
use twoeyes_content::{Pack, Puzzle};
use twoeyes_progress::{Event, LogEntry, Mode, Moment, Outcome, Progress};

/// A puzzle is easier or harder for one learner than its rating says, by up to this much.
const QUIRK: f32 = 250.0;

/// Newcomers of one strength, each of whom solves a puzzle with the chance that the Elo curve gives.
#[derive(Clone, Copy, Debug)]
pub struct Cohort {
    pub strength: u16,
    pub learners: u16,
    /// How many puzzles each of them tries.
    pub puzzles: usize,
}

impl Cohort {
    /// The share of the learners who solve their first puzzle, their second, and so on.
    pub fn solved_by_turn(self, bank: &[(Pack, Vec<Puzzle>)]) -> Vec<f32> {
        let index: Vec<Pack> = bank.iter().map(|(pack, _)| pack.clone()).collect();
        let mut shares = vec![0.0; self.puzzles];
        for learner in 0..self.learners {
            let mut dice = Xoshiro256PlusPlus::seed_from_u64(learner.into());
            let mut progress = Progress::default();
            for (turn, share) in (1..).zip(&mut shares) {
                let now = Moment::new(turn, 0);
                let mut draw = Draw::new(
                    PuzzleQuery::Rated,
                    &index,
                    &progress,
                    now.day,
                    dice.random(),
                );
                while let Some(wanted) = draw.next_pack() {
                    for (pack, puzzles) in bank.iter().filter(|(pack, _)| pack.id == wanted.id) {
                        draw.offer(pack, puzzles, &progress);
                    }
                }
                let Some(drawn) = draw.finish() else { break };
                let difficulty = f32::from(drawn.puzzle.rating) + dice.random_range(-QUIRK..QUIRK);
                let odds_against = 10f32.powf((difficulty - f32::from(self.strength)) / 400.0);
                let outcome = if dice.random::<f32>() < 1.0 / (1.0 + odds_against) {
                    *share += 1.0 / f32::from(self.learners);
                    Outcome::Solved
                } else {
                    Outcome::Missed
                };
                let attempt = Event::Puzzle(drawn.attempt(outcome, Mode::Rated));
                progress.apply(&LogEntry::new(now, &attempt));
            }
        }
        shares
    }
}
