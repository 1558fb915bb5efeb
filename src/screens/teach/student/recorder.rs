//! Writes one visit to an exercise into the student's work as it happens.

use leptos::prelude::*;
use twoeyes_game::Game;
use twoeyes_homework::work::{DetailedWork, Go, Sealed, Work};

use crate::platform::storage::{Storage, now_ms, today, use_storage};

/// A longer silence is taken for a break, and counts only as this much.
const LONGEST_THOUGHT_MS: u64 = 5 * 60 * 1000;
/// A shorter look, with nothing tried, is the student passing by.
const GLANCE_SECONDS: u32 = 5;

struct State {
    /// Where the go stands in the work, once it does.
    place: Option<usize>,
    go: Go,
    /// A game has a go of its own, which outlasts the visit.
    has_played: bool,
    /// The moment up to which the time has been counted.
    counted_ms: u64,
}

#[derive(Clone, Copy)]
pub struct Recorder {
    storage: Storage,
    key: StoredValue<String>,
    state: StoredValue<State>,
    /// The work has reached the limits of a result, and takes no more.
    pub is_full: RwSignal<bool>,
}

impl State {
    /// The whole seconds since the last call.
    fn lap(&mut self) -> u32 {
        let passed = now_ms().saturating_sub(self.counted_ms);
        self.counted_ms = now_ms() - passed % 1000;
        (passed.min(LONGEST_THOUGHT_MS) / 1000) as u32
    }
}

impl Recorder {
    pub fn new(work: &Work, go: Go) -> Recorder {
        let recorder = Recorder {
            storage: use_storage(),
            key: StoredValue::new(work.key()),
            state: StoredValue::new(State {
                place: None,
                go,
                has_played: false,
                counted_ms: now_ms(),
            }),
            is_full: RwSignal::new(false),
        };
        on_cleanup(move || recorder.leave());
        recorder
    }

    pub fn change(self, change: impl FnOnce(&mut Go)) {
        let Some(mut state) = self.state.try_write_value() else {
            return;
        };
        let seconds = state.lap();
        if !state.go.finished {
            state.go.seconds += seconds;
        }
        change(&mut state.go);
        let (go, place) = (state.go.clone(), state.place);
        if !go.acts.is_empty() || go.finished || go.seconds >= GLANCE_SECONDS {
            state.place = self.write(|work| work.note(place, go, today())).or(place);
        }
    }

    pub fn follow_game(self, game: &Game) {
        let mut state = self.state.write_value();
        let (record, seconds) = (game.record(), state.lap());
        // Pressing Play again is not yet another game.
        if record.moves() > 0 || record.result.is_some() || !game.help().entries.is_empty() {
            self.write(|work| work.note_game(state.go.item, game, seconds, today()));
        }
        state.has_played = true;
    }

    /// Counts the time since the last act. A game's time ends with its last move.
    fn leave(self) {
        if self.state.try_with_value(|state| state.has_played) == Some(false) {
            self.change(|_| {});
        }
    }

    /// `None` if the change could not be kept.
    fn write<T>(self, change: impl FnOnce(&mut DetailedWork) -> T) -> Option<T> {
        // Loaded afresh, since another tab may have added to it.
        let key = self.key.get_value();
        let mut work = self.storage.load::<Sealed>(&key)?.detailed();
        let result = change(&mut work);
        let Some(sealed) = work.seal() else {
            self.is_full.try_set(true);
            return None;
        };
        self.storage.save(&key, &sealed);
        Some(result)
    }
}
