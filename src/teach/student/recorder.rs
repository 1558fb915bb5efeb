//! Writes one go into the student's work as it happens.

use leptos::prelude::*;
use twoeyes_classroom::work::{Go, Sealed, Work};

use crate::storage::{Storage, now_ms, today, use_storage};

/// A longer silence is taken for a break, and counts only as this much.
const LONGEST_THOUGHT_MS: u64 = 5 * 60 * 1000;
/// A shorter look, with nothing tried, is the student passing by.
const GLANCE_SECONDS: u32 = 5;

struct State {
    key: String,
    /// Where the go stands in the work, once it does.
    place: Option<usize>,
    go: Go,
    /// The moment up to which the time has been counted.
    counted_ms: u64,
}

#[derive(Clone, Copy)]
pub struct Recorder {
    storage: Storage,
    state: StoredValue<State>,
    /// The work has reached the limits of a result, and takes no more.
    pub is_full: RwSignal<bool>,
}

impl Recorder {
    /// A game that was left unfinished is carried on in its old go.
    pub fn new(work: &Work, fresh: Go) -> Recorder {
        let last = work.goes.iter().rposition(|go| go.item == fresh.item);
        let place = last.filter(|&place| work.goes[place].is_open_game());
        let recorder = Recorder {
            storage: use_storage(),
            state: StoredValue::new(State {
                key: work.key(),
                place,
                go: place.map_or(fresh, |place| work.goes[place].clone()),
                counted_ms: now_ms(),
            }),
            is_full: RwSignal::new(false),
        };
        on_cleanup(move || recorder.change(|_| {}));
        recorder
    }

    pub fn change(self, change: impl FnOnce(&mut Go)) {
        let Some(mut state) = self.state.try_write_value() else {
            return;
        };
        let passed = now_ms().saturating_sub(state.counted_ms);
        state.counted_ms = now_ms() - passed % 1000;
        if !state.go.finished {
            state.go.seconds += (passed.min(LONGEST_THOUGHT_MS) / 1000) as u32;
        }
        change(&mut state.go);
        let go = state.go.clone();
        if go.acts.is_empty() && !go.finished && go.seconds < GLANCE_SECONDS {
            return;
        }
        // Loaded afresh, since another tab may have added to it.
        let Some(Sealed { mut work, .. }) = self.storage.load(&state.key) else {
            return;
        };
        let place = work.note(state.place, go, today());
        match work.seal() {
            Some(sealed) => {
                state.place = Some(place);
                self.storage.save(&state.key, &sealed);
            }
            None => _ = self.is_full.try_set(true),
        }
    }

    /// What follows a finished go is another go.
    pub fn move_on(self) {
        let mut state = self.state.write_value();
        if state.go.finished {
            state.go = Go::new(state.go.item, state.go.step);
            state.place = None;
            state.counted_ms = now_ms();
        }
    }
}
