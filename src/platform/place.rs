//! Where the learner was on a screen. It belongs to the history's entry, so Back and reload return
//! to it, and following a link starts afresh. It lasts as long as the tab.

use std::marker::PhantomData;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::history;
use crate::platform::storage::{tab, use_storage};

const PREFIX: &str = "two-eyes-place/";
/// About as many entries as a browser's history holds.
const MOST_VISITS: usize = 60;

/// One value of the entry that was showing when the slot was made. Losing it must lose no work: the
/// browser may refuse it, and a new release may not read it.
pub struct Slot<T> {
    key: String,
    value: PhantomData<fn() -> T>,
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        Self {
            key: self.key.clone(),
            value: PhantomData,
        }
    }
}

impl<T: Serialize + DeserializeOwned> Slot<T> {
    /// Each learner has their own.
    pub fn new(name: &str) -> Self {
        let learner = untrack(|| use_storage().learner());
        Self::for_anyone(&format!("{learner}/{name}"))
    }

    pub fn for_anyone(name: &str) -> Self {
        Self {
            key: format!("{PREFIX}{}/{name}", history::visit()),
            value: PhantomData,
        }
    }

    /// Another value of the same entry, named after this one.
    pub fn part<U>(&self, name: &str) -> Slot<U> {
        Slot {
            key: format!("{}/{name}", self.key),
            value: PhantomData,
        }
    }

    /// Removes each part whose name starts with `prefix`.
    pub fn forget_parts(&self, prefix: &str) {
        let prefix = self.part::<T>(prefix).key;
        let keys = tab::keys();
        let parts = keys.iter().filter(|key| key.starts_with(&prefix));
        parts.for_each(|key| tab::remove(key));
    }

    pub fn get(&self) -> Option<T> {
        serde_json::from_str(&tab::get(&self.key)?).ok()
    }

    pub fn set(&self, value: &T) {
        let json = serde_json::to_string(value).expect("a place is plain data");
        tab::set(&self.key, &json);
    }
}

/// A signal that starts from what this entry held, and keeps each change there.
pub fn remembered<T>(name: &str, initial: impl FnOnce() -> T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let slot = Slot::new(name);
    let signal = RwSignal::new(slot.get().unwrap_or_else(initial));
    Effect::new(move || signal.with(|value| slot.set(value)));
    signal
}

pub fn forget_old_visits() {
    let visit = |key: &str| -> Option<u64> {
        let (visit, _) = key.strip_prefix(PREFIX)?.split_once('/')?;
        visit.parse().ok()
    };
    let keys = tab::keys();
    let mut visits: Vec<u64> = keys.iter().filter_map(|key| visit(key)).collect();
    visits.sort_unstable();
    visits.dedup();
    let Some(&newest_to_forget) = visits.iter().rev().nth(MOST_VISITS) else {
        return;
    };
    for key in keys {
        if visit(&key).is_some_and(|visit| visit <= newest_to_forget) {
            tab::remove(&key);
        }
    }
}
