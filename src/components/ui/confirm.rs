//! The one way to ask before something is lost.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use twoeyes_locale::t;

use super::Dialog;

#[derive(Clone, Default)]
pub struct Question {
    /// "Delete this game?"
    pub title: String,
    /// What would be lost.
    pub detail: String,
    /// The button that goes ahead. The other is "Cancel".
    pub yes: &'static str,
}

thread_local! {
    static SHOW: Cell<Option<Callback<Question>>> = const { Cell::new(None) };
    static ACT: RefCell<Option<Box<dyn FnOnce()>>> = const { RefCell::new(None) };
}

/// Asks in a dialog, and calls `act` if the answer is yes and the asking component is still there.
pub fn confirm(question: Question, act: impl FnOnce() + 'static) {
    let asker = StoredValue::new(());
    ACT.set(Some(Box::new(move || {
        if !asker.is_disposed() {
            act();
        }
    })));
    SHOW.get().inspect(|show| show.run(question));
}

#[component]
pub fn ConfirmDialog() -> impl IntoView {
    let (open, question) = (RwSignal::new(false), RwSignal::new(Question::default()));
    SHOW.set(Some(Callback::new(move |asked| {
        question.set(asked);
        open.set(true);
    })));
    let go_ahead = move |_| {
        open.set(false);
        if let Some(act) = ACT.take() {
            act();
        }
    };
    view! {
        <Dialog open title=Signal::derive(move || question.get().title)>
            <p>{move || question.get().detail}</p>
            <div class="row">
                <button class="button" on:click=move |_| open.set(false)>{t!("ui-cancel")}</button>
                <button class="button danger" on:click=go_ahead>{move || question.get().yes}</button>
            </div>
        </Dialog>
    }
}
