//! Opening problems, games and diagrams from other programs, and lesson and puzzle files.

mod correct;
mod file;
mod game;
mod lesson;
mod problem;
mod state;

use leptos::prelude::*;
use twoeyes_authoring::storage::add;
use twoeyes_content::MAX_FILE_BYTES;
use twoeyes_locale::t;
use web_sys::{DragEvent, FileList, HtmlInputElement};

use super::controls::Press;
use crate::components::ui::{Page, announce};
use crate::platform::storage::{now, use_storage};
use crate::routes::{Address, CustomRoute};
use state::ImportState;

#[component]
pub fn Import() -> impl IntoView {
    let state = ImportState::new();
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        open(input.files(), state);
        // So that a file can be opened again once it is mended.
        input.set_value("");
    };
    let dropped = move |event: DragEvent| {
        event.prevent_default();
        open(event.data_transfer().and_then(|it| it.files()), state);
    };
    let keys =
        Memo::new(move |_| state.with(|list| list.files().keys().copied().collect::<Vec<_>>()));
    view! {
        <Page title=t!("authoring-import-title")>
            <div class="card import-drop" on:dragover=|event| event.prevent_default() on:drop=dropped>
                <p>{t!("authoring-import-formats")}</p>
                <label class="button primary choose-file">
                    {t!("authoring-import-choose")} <input type="file" class="visually-hidden" multiple on:change=chosen />
                </label>
                <p class="muted">{t!("authoring-import-private")}</p>
            </div>
            {paste(state)}
            <div class="import-files">
                <For each=move || keys.get() key=|&key| key children=move |key| file::view(key, state) />
            </div>
            {footer(state)}
        </Page>
        {correct::view(state)}
        {lesson::view(state.trying)}
    }
}

fn open(files: Option<FileList>, state: ImportState) {
    let Some(files) = files.map(gloo_file::FileList::from) else {
        return;
    };
    leptos::task::spawn_local(async move {
        // All are read before any is listed, so that the list is drawn once.
        let mut read = Vec::new();
        for file in files.iter() {
            // One byte past the largest limit is enough for a reader to refuse the file.
            let start = file.slice(0, MAX_FILE_BYTES as u64 + 1);
            let bytes = gloo_file::futures::read_as_bytes(&start).await;
            read.push((file.name(), bytes.ok()));
        }
        state.change(|list| list.open(read));
    });
}

fn paste(state: ImportState) -> AnyView {
    let text = RwSignal::new(String::new());
    let details = NodeRef::<leptos::html::Details>::new();
    let open = move || {
        let file = (t!("authoring-pasted").into(), Some(text.get().into_bytes()));
        state.change(|list| list.open(vec![file]));
        // On a phone it would hide the cards.
        details
            .get_untracked()
            .inspect(|details| _ = details.remove_attribute("open"));
    };
    view! {
        <details class="import-paste" node_ref=details>
            <summary>{t!("authoring-paste")}</summary>
            <div class="stack">
                <textarea aria-label=t!("authoring-paste-field") rows="7" wrap="off" spellcheck="false" bind:value=text></textarea>
                <div class="row">
                    <Press label=t!("authoring-paste-open") works=Signal::derive(move || !text.read().trim().is_empty()) on_press=open />
                </div>
            </div>
        </details>
    }
    .into_any()
}

fn footer(state: ImportState) -> AnyView {
    let storage = use_storage();
    let ticked =
        Memo::new(move |_| state.with(|list| list.cards().filter(|it| it.is_ticked).count()));
    let report = RwSignal::new(None);
    let add_ticked = move || {
        let exercises = state.change(|list| list.take_ticked()).unwrap_or_default();
        let offered = exercises.len();
        storage.ask_to_last();
        let count = storage.change(|store| add(store, exercises, now()));
        let mut sentences = vec![t!("authoring-import-added", count)];
        sentences.extend(
            (offered > count).then(|| t!("authoring-import-already-kept", count = offered - count)),
        );
        announce(sentences.join(" "));
        report.set(Some(sentences.join(" ")));
    };
    let progress = Memo::new(move |_| match state.with(|list| list.waiting()) {
        0 => report.get(),
        count => Some(t!("authoring-import-checking", count)),
    });
    view! {
        <div class="row import-bar" hidden=move || state.with(|list| list.files().is_empty())>
            <Press
                label=Signal::derive(move || t!("authoring-import-add", count = ticked.get()))
                primary=true
                works=Signal::derive(move || ticked.get() > 0)
                on_press=add_ticked
            />
            <a class="button" href=CustomRoute::Library.href()>{t!("authoring-import-see")}</a>
            <span class="muted">{move || progress.get()}</span>
        </div>
    }
    .into_any()
}
