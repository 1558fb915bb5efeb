use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::{Deserialize, Serialize};
use twoeyes_progress::*;

pub const START: Day = Day(20_000);

/// Noon, `day` days after the start.
pub fn noon(day: u16) -> Moment {
    Moment::new(START.plus(day).utc_ms() as u64 + 43_200_000, 0)
}

pub fn step(id: &str, outcome: Outcome) -> Event {
    Event::Step {
        id: id.into(),
        outcome,
    }
}

pub fn puzzle(id: impl ToString, outcome: Outcome, mode: Mode) -> Event {
    let (id, theme) = (id.to_string(), "net".into());
    Event::Puzzle(PuzzleAttempt {
        id,
        theme,
        rating: 900,
        outcome,
        mode,
    })
}

/// The progress after these events, each on its day.
pub fn progress_of(events: impl IntoIterator<Item = (u16, Event)>) -> Progress {
    let mut progress = Progress::default();
    for (day, event) in events {
        progress.apply(&LogEntry::new(noon(day), &event));
    }
    progress
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Note(pub u32);

impl Document for Note {
    const KIND: &'static str = "note";
    const VERSION: u32 = 1;
}

#[derive(Default)]
pub struct Shared {
    pub items: BTreeMap<String, String>,
    pub refusal: Option<Refusal>,
    /// Takes this many more changes and drops the rest, as a tab does that is closed halfway.
    pub changes_left: Option<usize>,
    /// Refuses a value that would take all of them together past so many bytes.
    pub room: Option<usize>,
    pub bytes_read: usize,
    pub bytes_written: usize,
}

impl Shared {
    fn takes_change(&mut self) -> bool {
        let left = self.changes_left;
        self.changes_left = left.map(|left| left.saturating_sub(1));
        left != Some(0)
    }
}

/// One device's storage. Every `ProgressStore` opened on it is a tab.
#[derive(Clone, Default)]
pub struct Device(Arc<Mutex<Shared>>);

impl Device {
    pub fn tab(&self) -> ProgressStore {
        ProgressStore::open(Box::new(self.clone()))
    }

    pub fn state(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap()
    }

    pub fn key_with(&self, part: &str) -> String {
        self.state()
            .items
            .keys()
            .find(|key| key.contains(part))
            .unwrap()
            .clone()
    }

    pub fn put(&self, key: &str, value: &str) {
        self.state().items.insert(key.into(), value.into());
    }
}

impl KeyValueStore for Device {
    fn keys(&self) -> Result<Vec<String>, Refusal> {
        let state = self.state();
        if state.refusal == Some(Refusal::Blocked) {
            return Err(Refusal::Blocked);
        }
        Ok(state.items.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        let mut state = self.state();
        let value = state.items.get(key).cloned()?;
        state.bytes_read += value.len();
        Some(value)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let mut state = self.state();
        if let Some(refusal) = state.refusal {
            return Err(refusal);
        }
        let others = || state.items.iter().filter(|(other, _)| *other != key);
        let used = || others().map(|(_, value)| value.len()).sum::<usize>();
        if state.room.is_some_and(|room| used() + value.len() > room) {
            return Err(Refusal::Full);
        }
        if state.takes_change() {
            state.bytes_written += value.len();
            state.items.insert(key.into(), value.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        let mut state = self.state();
        if state.takes_change() {
            state.items.remove(key);
        }
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(6);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Few ids, so that repeats are common; and any text as an id.
pub fn any_event() -> impl Strategy<Value = Event> {
    let outcome = || prop::sample::select(vec![Outcome::Solved, Outcome::Helped, Outcome::Missed]);
    let mode = prop::sample::select(vec![Mode::Rated, Mode::Daily, Mode::Timed, Mode::Review]);
    prop_oneof![
        6 => (0..12, outcome(), mode).prop_map(|(id, outcome, mode)| puzzle(id, outcome, mode)),
        3 => (0..6, outcome()).prop_map(|(id, outcome)| step(&format!("ko/{id}"), outcome)),
        1 => ("(?s).{0,6}", outcome()).prop_map(|(id, outcome)| step(&id, outcome)),
        1 => any::<bool>().prop_map(|won| Event::Game { step: None, size: 9, won }),
        1 => (0..20u16).prop_map(|solved| Event::Run { solved }),
    ]
}

/// Times collide often, and some entries are of a kind that this release does not know.
pub fn any_log(longest: usize) -> impl Strategy<Value = Log> {
    let known = (0..40u16, any_event()).prop_map(|(day, event)| LogEntry::new(noon(day), &event));
    let unknown = (0..40u16, 0..3).prop_map(|(day, marks)| {
        let line = format!(
            r#"[{},20000,{{"homework":{{"marks":{marks}}}}}]"#,
            noon(day).ms
        );
        LogEntry::from_line(&line).unwrap()
    });
    prop::collection::vec(prop_oneof![9 => known, 1 => unknown], 0..longest)
        .prop_map(Log::from_iter)
}
