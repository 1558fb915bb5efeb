//! Joins an [`ImportList`] to the tab, the worker and the page.

use std::time::Duration;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use twoeyes_authoring::import::{CardId, ImportList, Tab};
use twoeyes_content::Lesson;

use crate::platform::place::{self, Slot};
use crate::platform::worker::Asker;

/// Any change to the page costs the browser time for each card on it, since the `:has()` rules are
/// matched anew. So answers are shown in batches, which are further apart the more cards there are.
const PAUSE_A_CARD: Duration = Duration::from_millis(2);

type List = ImportList<BrowserTab>;

#[derive(Clone, Copy)]
pub struct ImportState {
    /// The card that is in the editor.
    pub editing: RwSignal<Option<CardId>>,
    pub trying: RwSignal<Option<Lesson>>,
    /// Only the worker's loop follows this. The page follows `redraw`.
    list: RwSignal<List>,
    redraw: Trigger,
    is_redraw_due: StoredValue<bool>,
}

impl ImportState {
    pub fn new() -> ImportState {
        let state = ImportState {
            editing: place::remembered("import-editing", || None),
            trying: RwSignal::default(),
            list: RwSignal::new(ImportList::new(BrowserTab(Slot::new("import")))),
            redraw: Trigger::new(),
            is_redraw_due: StoredValue::new(false),
        };
        let asker = Asker::new();
        let question = move || state.list.read().question().cloned();
        asker.serve(question, move |_, answer| {
            // The list has moved on, even if its next question is the same.
            if answer.is_err() {
                asker.retry();
            }
            state.list.write().receive(answer.ok());
            state.redraw_soon();
        });
        state
    }

    /// Reactive.
    pub fn with<T>(self, read: impl FnOnce(&List) -> T) -> T {
        self.redraw.track();
        self.list.with_untracked(read)
    }

    /// Gives `None` if the screen has been left.
    pub fn change<T>(self, change: impl FnOnce(&mut List) -> T) -> Option<T> {
        let result = self.list.try_update(change)?;
        self.redraw.notify();
        Some(result)
    }

    fn redraw_soon(self) {
        let list = self.list.read_untracked();
        if list.waiting() == 0 {
            self.redraw.notify();
        } else if !std::mem::replace(&mut *self.is_redraw_due.write_value(), true) {
            let redraw = move || {
                if self
                    .is_redraw_due
                    .try_update_value(std::mem::take)
                    .is_some()
                {
                    self.redraw.notify();
                }
            };
            set_timeout(redraw, PAUSE_A_CARD * list.cards().count() as u32);
        }
    }
}

pub struct BrowserTab(Slot<()>);

impl Tab for BrowserTab {
    fn get<T: Serialize + DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.0.part(name).get()
    }

    fn set<T: Serialize + DeserializeOwned>(&self, name: &str, value: &T) {
        self.0.part(name).set(value);
    }

    fn forget(&self, prefix: &str) {
        self.0.forget_parts(prefix);
    }

    fn decode(&self, bytes: &[u8], encoding: &str) -> Option<String> {
        crate::platform::encoding::decode(bytes, encoding)
    }
}
