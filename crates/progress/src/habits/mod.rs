//! The kinds of mistake that a learner makes, tallied across games and exercises.
//!
//! They are part of the [`Log`], so a backup holds them and a merge is a union. They are no part of
//! [`Progress`](crate::Progress), and are read from the whole log when they are wanted.

mod event;
mod habit;
mod trend;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub use event::{ExerciseSlip, GameSlips, HabitEvent, Slip, Source};
pub use habit::{Drill, Habit};
pub use trend::{Direction, HabitTrend};

use crate::{Day, Log};

/// Every line of the log that holds a [`HabitEvent`] has this in it.
pub(crate) const MARKER: &str = "{\"habits-in-";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// Both oldest first.
    games: Vec<GameSlips>,
    exercises: Vec<ExerciseSlip>,
}

/// All that is known of one habit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HabitTally {
    pub habit: Habit,
    /// Each with its game's id, the latest game first.
    pub in_games: Vec<(String, Slip)>,
    /// How many games those are in.
    pub games: usize,
    /// The latest first.
    pub in_exercises: Vec<ExerciseSlip>,
    /// `None` with too few games to tell.
    pub trend: Option<HabitTrend>,
}

impl HabitTally {
    pub fn count(&self) -> usize {
        self.in_games.len() + self.in_exercises.len()
    }
}

impl Habits {
    pub fn of(log: &Log) -> Habits {
        let (mut games, mut exercises, mut seen) = (BTreeMap::new(), vec![], BTreeSet::new());
        for entry in log.iter().filter(|entry| entry.line().contains(MARKER)) {
            match serde_json::from_str::<(u64, Day, HabitEvent)>(entry.line()) {
                Ok((_, _, HabitEvent::Game(game))) => _ = games.insert(game.id.clone(), game),
                Ok((_, day, HabitEvent::Exercise(slip))) => {
                    let is_new = seen.insert((day, slip.habit, slip.source.clone()));
                    exercises.extend(is_new.then_some(slip));
                }
                Err(_) => {}
            }
        }
        let mut games: Vec<GameSlips> = games.into_values().collect();
        games.sort_by_key(|game| game.played_ms);
        Habits { games, exercises }
    }

    /// Those that have been gone through, oldest first.
    pub fn games(&self) -> &[GameSlips] {
        &self.games
    }

    pub fn game(&self, id: &str) -> Option<&GameSlips> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Each habit that has shown itself, the commonest first.
    pub fn tallies(&self) -> Vec<HabitTally> {
        let in_games = self.games.iter().flat_map(|game| &game.slips);
        let in_exercises = self.exercises.iter().map(|slip| slip.habit);
        let all: BTreeSet<Habit> = in_games.map(|it| it.habit).chain(in_exercises).collect();
        let mut tallies: Vec<HabitTally> = all.into_iter().map(|it| self.tally(it)).collect();
        tallies.sort_by_key(|tally| Reverse(tally.count()));
        tallies
    }

    fn tally(&self, habit: Habit) -> HabitTally {
        let is_tactical = matches!(
            habit,
            Habit::LeftInAtari | Habit::MissedCapture | Habit::FailedLadder
        );
        let (mut in_games, mut rates) = (vec![], vec![]);
        for game in &self.games {
            let slips = game.slips.iter().filter(|slip| slip.habit == habit);
            let count = slips.clone().count();
            in_games.extend(slips.map(|&slip| (game.id.clone(), slip)));
            if game.counted || is_tactical {
                rates.push((count, game.moves));
            }
        }
        in_games.reverse();
        let in_exercises = self.exercises.iter().rev().filter(|it| it.habit == habit);
        HabitTally {
            habit,
            games: rates.iter().filter(|rate| rate.0 > 0).count(),
            trend: HabitTrend::of(&rates).filter(|it| it.before + it.lately > 0),
            in_games,
            in_exercises: in_exercises.cloned().collect(),
        }
    }
}
