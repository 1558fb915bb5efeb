//! Export, import, and data that could not be read.

use leptos::prelude::*;
use twoeyes_locale::t;
use twoeyes_text::progress::exported_one;
use twoeyes_text::storage as text;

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
        tell(exported_one(name.as_deref(), learners.get() - 1));
    };
    let export_all = move |_| {
        storage.export();
        tell(t!("progress-exported-all", learners = learners.get()));
    };
    view! {
        <section class="card panel">
            <h2>{t!("ui-backup")}</h2>
            <p class="muted">
                {t!("progress-backup-text")}
            </p>
            <p class="muted">{move || storage.is_lasting().map(text::lasting)}</p>
            <div class="row">
                <button class="button primary" on:click=export_one>{t!("progress-export")}</button>
                <Show when={move || learners.get() > 1}>
                    <button class="button" on:click=export_all>{t!("progress-export-all")}</button>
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
                <p>{text::unreadable(cause)}</p>
                <button class="button" on:click=move |_| storage.download_unreadable()>{t!("progress-download-unreadable")}</button>
            </div>
        })
    }
}
