//! Export, import, and data that could not be read.

use leptos::prelude::*;
use leptos::task::spawn_local;
use twoeyes_course::progress::{Archive, ImportError, MAX_ARCHIVE_BYTES, Owner};
use twoeyes_course::text::progress as text;

use crate::storage::{now, use_storage};
use crate::ui::{Dialog, announce};

async fn read(file: gloo_file::File) -> Result<Archive, String> {
    if file.size() > MAX_ARCHIVE_BYTES as u64 {
        return Err(text::import_error(&ImportError::TooLarge));
    }
    let bytes = gloo_file::futures::read_as_bytes(&file).await;
    let bytes = bytes.map_err(|_| "The browser could not open this file. Nothing was changed.")?;
    Archive::from_bytes(&bytes).map_err(|error| text::import_error(&error))
}

#[component]
pub fn Backup() -> impl IntoView {
    let storage = use_storage();
    let open_name = move || storage.vault(|vault| vault.name_of(vault.learner()));
    let report = RwSignal::new(None::<Result<String, String>>);
    let tell = move |result: Result<String, String>| {
        let (Ok(message) | Err(message)) = &result;
        announce(message);
        report.set(Some(result));
    };
    let archive = StoredValue::new(Archive::default());
    let asking = RwSignal::new(false);
    let merge = move || {
        asking.set(false);
        let added = storage.change(|vault| vault.import(&archive.read_value()));
        tell(Ok(text::imported(added, untrack(open_name).as_deref())));
    };
    let merge_as_new =
        move |name: &str| match storage.change(|vault| vault.add_learner(name, now())) {
            Ok(()) => merge(),
            Err(error) => {
                asking.set(false);
                tell(Err(text::name_error(error)));
            }
        };
    let opened = move |file: Archive| {
        let owner = untrack(|| storage.vault(|vault| vault.owner_of(&file)));
        archive.set_value(file);
        match owner {
            Owner::Open => merge(),
            Owner::Other(learner) => {
                storage.change(|vault| vault.switch_to(learner));
                merge();
            }
            Owner::Unknown => asking.set(true),
        }
    };
    let picked = move |event: web_sys::Event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
        report.set(None);
        spawn_local(async move {
            let file = read(file.into()).await;
            if !report.is_disposed() {
                file.map_or_else(|message| tell(Err(message)), opened);
            }
        });
    };
    let question = move || {
        let theirs = archive.read_value().name.clone();
        let ours = open_name().map_or("my".into(), |name| format!("{name}’s"));
        let whose = theirs
            .as_ref()
            .map_or("This file has no name in it.".into(), |name| {
                format!("This file is {name}’s, and nobody on this device has that name.")
            });
        let as_new = theirs.map(|name| {
            let add = move |_| merge_as_new(&name);
            view! { <button class="button primary" on:click=add>"Add as a new learner"</button> }
        });
        view! {
            <p>{whose}" Once two learners’ progress is put together, it cannot be taken apart."</p>
            {as_new}
            <button class="button" on:click=move |_| merge()>{format!("Add to {ours} progress")}</button>
        }
    };
    let outcome = move || {
        report.get().map(|report| {
            let class = if report.is_ok() {
                "feedback good"
            } else {
                "feedback bad"
            };
            view! { <p class=class>{report.unwrap_or_else(|message| message)}</p> }
        })
    };

    view! {
        <section class="card panel">
            <h2>"Backup"</h2>
            <p class="muted">
                "Progress is saved in this browser and sent nowhere. Clearing the browser’s data \
                erases it, so export a copy now and then."
            </p>
            <p class="muted">
                "Importing adds what the file has and this device lacks. It is safe to import the \
                same file twice."
            </p>
            <div class="row">
                <button class="button primary" on:click=move |_| storage.export()>"Export to a file"</button>
                <label class="button file-button">
                    "Import a file"
                    <input type="file" accept=".json,application/json" on:change=picked />
                </label>
            </div>
            {outcome}
            <Unread />
            <Dialog open=asking title="Whose progress is this?">{question()}</Dialog>
        </section>
    }
}

/// Stays here after its notice has been dismissed.
#[component]
fn Unread() -> impl IntoView {
    let storage = use_storage();
    Effect::new(move || storage.note_strays(storage.vault(|vault| vault.damaged_segments())));
    move || {
        let cause = storage.strays().iter().map(|stray| stray.cause).max()?;
        Some(view! {
            <div class="notice">
                <p>{text::stray(cause)}</p>
                <button class="button" on:click=move |_| storage.download_strays()>"Download unread data"</button>
            </div>
        })
    }
}
