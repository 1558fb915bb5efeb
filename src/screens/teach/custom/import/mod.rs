//! Opening problems, games and diagrams from other programs, and lesson and puzzle files.

mod card;
mod cards;
mod correct;
mod desk;
mod files;
mod game;
mod lesson;

use leptos::prelude::*;
use twoeyes_classroom::text::counted;
use web_sys::{DragEvent, HtmlInputElement};

use super::controls::Press;
use super::library;
use crate::components::ui::{Page, announce};
use crate::platform::storage::use_storage;
use crate::routes::{Address, OwnRoute};
use desk::Desk;

#[component]
pub fn Import() -> impl IntoView {
    let desk = Desk::new();
    untrack(|| files::restore(desk));
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        files::choose(input.files(), desk);
        // So that a file can be opened again once it is mended.
        input.set_value("");
    };
    let dropped = move |event: DragEvent| {
        event.prevent_default();
        files::choose(
            event.data_transfer().and_then(|transfer| transfer.files()),
            desk,
        );
    };
    view! {
        <Page title="Import files">
            <div class="card import-drop" on:dragover=|event| event.prevent_default() on:drop=dropped>
                <p>"Problems and games in SGF, games from Tygem or WBaduk, diagrams in text, or lessons and puzzles in TOML. Drop as many here as you like."</p>
                <label class="button primary choose-file">
                    "Choose files" <input type="file" class="visually-hidden" multiple on:change=chosen />
                </label>
                <p class="muted">"They are read in this browser, and sent nowhere."</p>
            </div>
            {paste(desk)}
            <div class="import-files">
                <For each=move || desk.files.get() key=|file| file.key children=move |file| cards::file(file, desk) />
            </div>
            {footer(desk)}
        </Page>
        {correct::view(desk)}
        {lesson::view(desk.trying)}
    }
}

fn paste(desk: Desk) -> AnyView {
    let text = RwSignal::new(String::new());
    let details = NodeRef::<leptos::html::Details>::new();
    let open = move || {
        files::add(desk, "Pasted".to_owned(), Ok(text.get().into_bytes()));
        // On a phone it would hide the cards.
        details
            .get_untracked()
            .inspect(|details| _ = details.remove_attribute("open"));
    };
    view! {
        <details class="import-paste" node_ref=details>
            <summary>"Paste a diagram or SGF"</summary>
            <div class="stack">
                <textarea aria-label="Diagram or SGF" rows="7" wrap="off" spellcheck="false" bind:value=text></textarea>
                <div class="row">
                    <Press label="Open the text" works=Signal::derive(move || !text.read().trim().is_empty()) on_press=open />
                </div>
            </div>
        </details>
    }
    .into_any()
}

fn footer(desk: Desk) -> AnyView {
    let storage = use_storage();
    let ready = desk.ticked;
    let report = RwSignal::new(None);
    let add = move || {
        let exercises = desk.take_ticked();
        let (offered, added) = (exercises.len(), library::add(storage, exercises));
        let known = (offered > added).then(|| format!(" You already had {}.", offered - added));
        let sentence = format!(
            "{} added.{}",
            counted(added, "exercise", "exercises"),
            known.unwrap_or_default()
        );
        announce(&sentence);
        report.set(Some(sentence));
    };
    let state = Memo::new(move |_| match desk.waiting() {
        0 => report.get(),
        waiting => Some(format!("Checking: {waiting} to go…")),
    });
    view! {
        <div class="row import-bar" hidden=move || desk.files.read().is_empty()>
            <Press
                label=Signal::derive(move || format!("Add {} to my exercises", ready.get()))
                primary=true
                works=Signal::derive(move || ready.get() > 0)
                on_press=add
            />
            <a class="button" href=OwnRoute::Library.href()>"See mine"</a>
            <span class="muted">{move || state.get()}</span>
        </div>
    }
    .into_any()
}
