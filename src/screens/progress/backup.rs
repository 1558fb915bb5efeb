//! Export, import, and data that could not be read.

use leptos::prelude::*;
use twoeyes_text::progress as text;

use super::import::{Import, ImportButton, Report};
use crate::components::backup_reminder::InstallButton;
use crate::components::ui::announce;
use crate::platform::storage::use_storage;

#[component]
pub fn Backup() -> impl IntoView {
    let (storage, import) = (use_storage(), Import::new());
    let learners = Memo::new(move |_| storage.store(|store| store.learners().len()));
    let exported = RwSignal::new(None::<String>);
    let tell = move |news: String| {
        announce(&news);
        exported.set(Some(news));
    };
    let export_one = move |_| {
        storage.export_open_learner();
        let name = storage.learner_name();
        tell(text::exported_one(name.as_deref(), learners.get() - 1));
    };
    let export_all = move |_| {
        storage.export();
        tell(text::exported_all(learners.get()));
    };
    view! {
        <section class="card panel">
            <h2>"Backup"</h2>
            <p class="muted">
                "Progress is saved in this browser and sent nowhere. Clearing the browser’s data \
                erases it, so export a copy now and then. Importing adds what the file has, and \
                deletes nothing."
            </p>
            <p class="muted">{move || storage.is_lasting().map(text::lasting)}</p>
            <div class="row">
                <button class="button primary" on:click=export_one>"Export to a file"</button>
                <Show when={move || learners.get() > 1}>
                    <button class="button" on:click=export_all>"Export all learners"</button>
                </Show>
                <ImportButton import />
                <Show when=move || storage.is_lasting() == Some(false)><InstallButton /></Show>
            </div>
            {move || exported.get().map(|news| view! { <p class="feedback">{news}</p> })}
            <Report import />
            <Unread />
        </section>
    }
}

/// Stays here after its notice has been dismissed.
#[component]
fn Unread() -> impl IntoView {
    let storage = use_storage();
    Effect::new(move || storage.note_unreadable(storage.store(|store| store.damaged_segments())));
    move || {
        let cause = storage.unreadable().iter().map(|value| value.cause).max()?;
        Some(view! {
            <div class="notice">
                <p>{text::stray(cause)}</p>
                <button class="button" on:click=move |_| storage.download_unreadable()>"Download unread data"</button>
            </div>
        })
    }
}
