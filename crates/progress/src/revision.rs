use std::collections::BTreeMap;
use std::sync::LazyLock;

use rs_fsrs::{Parameters, Rating as Grade};
use serde::{Deserialize, Serialize};

use super::{Day, Outcome};

/// An item whose next revision would be further off than this is mastered, and leaves the queue.
const MASTERED_DAYS: u16 = 30;

static FSRS: LazyLock<Parameters> = LazyLock::new(Parameters::default);

/// Something that can come back for revision, by its stable id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RevisionItem {
    Mistake(String),
    Step(String),
    Puzzle(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Card {
    due: Day,
    /// `None` until the first attempt.
    memory: Option<Memory>,
}

/// The FSRS model of how well one item is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Memory {
    seen: Day,
    stability: f32,
    difficulty: f32,
}

impl Memory {
    fn new(seen: Day, stability: f64, difficulty: f64) -> Memory {
        Memory {
            seen,
            stability: stability as f32,
            difficulty: difficulty as f32,
        }
    }

    fn first(day: Day, grade: Grade) -> Memory {
        Memory::new(day, FSRS.init_stability(grade), FSRS.init_difficulty(grade))
    }

    fn after(self, day: Day, grade: Grade) -> Memory {
        let (stability, difficulty) = (self.stability.into(), self.difficulty.into());
        let recall = Parameters::forgetting_curve(day.since(self.seen).into(), stability);
        let stability = match grade {
            Grade::Again => FSRS.next_forget_stability(difficulty, stability, recall),
            _ => FSRS.next_recall_stability(difficulty, stability, recall, grade),
        };
        let least = FSRS.init_stability(Grade::Again);
        Memory::new(
            day,
            stability.max(least),
            FSRS.next_difficulty(difficulty, grade),
        )
    }
}

impl Card {
    /// An item last seen in the future was seen under a wrong clock, and must not stay hidden.
    fn is_due(self, today: Day) -> bool {
        self.due <= today || self.due > today.plus(MASTERED_DAYS + 1)
    }
}

/// Missed items, each with the day on which it returns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredQueue", from = "StoredQueue")]
pub struct RevisionQueue {
    cards: BTreeMap<RevisionItem, Card>,
    mastered: u32,
}

impl RevisionQueue {
    /// The longest overdue first.
    pub fn due(&self, today: Day) -> Vec<RevisionItem> {
        let due = self.cards.iter().filter(|(_, card)| card.is_due(today));
        let mut due: Vec<_> = due.map(|(item, card)| (card.due, item)).collect();
        due.sort_unstable();
        due.into_iter().map(|(_, item)| item.clone()).collect()
    }

    /// The day on which each item that is not due yet returns.
    pub fn upcoming(&self, today: Day) -> impl Iterator<Item = Day> {
        self.cards
            .values()
            .filter(move |card| !card.is_due(today))
            .map(|card| card.due)
    }

    pub fn due_day(&self, item: &RevisionItem) -> Option<Day> {
        self.cards.get(item).map(|card| card.due)
    }

    /// How many times an item has left the queue for good.
    pub fn mastered(&self) -> u32 {
        self.mastered
    }

    pub(super) fn add_unseen(&mut self, item: RevisionItem, day: Day) {
        self.cards.entry(item).or_insert(Card {
            due: day,
            memory: None,
        });
    }

    pub(super) fn attempt(&mut self, item: RevisionItem, day: Day, outcome: Outcome) {
        let solved = outcome == Outcome::Solved;
        let grade = if solved { Grade::Good } else { Grade::Again };
        let memory = match self.cards.get(&item).map(|card| card.memory) {
            None if solved => return,
            None | Some(None) => Memory::first(day, grade),
            // Trying again with the answer fresh in mind says nothing about memory.
            Some(Some(memory)) if memory.seen == day => return,
            Some(Some(memory)) => memory.after(day, grade),
        };
        let days = if solved {
            FSRS.next_interval(memory.stability.into(), 0) as u16
        } else {
            1
        };
        if days > MASTERED_DAYS {
            self.cards.remove(&item);
            self.mastered += 1;
        } else {
            self.cards.insert(
                item,
                Card {
                    due: day.plus(days),
                    memory: Some(memory),
                },
            );
        }
    }
}

/// JSON keys must be strings, so the cards are stored as rows.
type StoredQueue = (u32, Vec<(RevisionItem, Day, Option<(Day, f32, f32)>)>);

impl From<RevisionQueue> for StoredQueue {
    fn from(queue: RevisionQueue) -> Self {
        let rows = queue.cards.into_iter().map(|(item, card)| {
            (
                item,
                card.due,
                card.memory.map(|m| (m.seen, m.stability, m.difficulty)),
            )
        });
        (queue.mastered, rows.collect())
    }
}

impl From<StoredQueue> for RevisionQueue {
    fn from((mastered, rows): StoredQueue) -> Self {
        let mut cards = BTreeMap::new();
        for (item, due, memory) in rows {
            let memory = memory.map(|(seen, stability, difficulty)| Memory {
                seen,
                stability,
                difficulty,
            });
            cards.insert(item, Card { due, memory });
        }
        RevisionQueue { cards, mastered }
    }
}
