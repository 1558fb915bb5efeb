//! An open file: the checker's messages, and a card for each lesson, game and problem.

use leptos::prelude::*;
use twoeyes_authoring::import::ListedFile;
use twoeyes_authoring::text;
use twoeyes_locale::t;

use super::state::ImportState;
use super::{game, lesson, problem};
use crate::components::ui::{Glyph, Icon, Question, confirm};

pub fn view(key: usize, state: ImportState) -> AnyView {
    let Some(file) = untrack(|| with_file(key, state, ListedFile::clone)) else {
        return ().into_any();
    };
    let lessons = file
        .lessons
        .into_iter()
        .map(|it| lesson::card(it, state.trying));
    let games = file.games.into_iter().enumerate().map(|(index, it)| {
        game::card(
            it,
            Callback::new(move |moves| {
                _ = state.change(|list| list.take_position(key, index, moves))
            }),
        )
    });
    let others: Vec<AnyView> = lessons.chain(games).collect();
    let problems =
        Memo::new(move |_| with_file(key, state, |it| it.cards.len()).unwrap_or_default());
    view! {
        <section class="stack import-file" aria-label=file.name.clone()>
            <div class="import-name">
                <h2>{file.name.clone()}</h2>
                <button class="button quiet" aria-label=t!("authoring-file-close", name = file.name) on:click=move |_| close(key, state)>
                    <Icon icon=Glyph::Close />
                </button>
            </div>
            {messages(key, state)}
            <ul class="cards custom-cards">
                {others}
                <For each=move || 0..problems.get() key=|&index| index children=move |index| problem::card((key, index), state) />
            </ul>
        </section>
    }
    .into_any()
}

fn with_file<T>(key: usize, state: ImportState, read: impl FnOnce(&ListedFile) -> T) -> Option<T> {
    state.with(|list| list.files().get(&key).map(read))
}

fn close(key: usize, state: ImportState) {
    let close = move || _ = state.change(|list| list.close(key));
    let Some((true, name)) = with_file(key, state, |it| (it.holds_work(), it.name.clone())) else {
        return close();
    };
    let question = Question {
        title: t!("authoring-file-close-title", name),
        detail: t!("authoring-file-close-detail").into(),
        yes: t!("authoring-file-close-yes"),
    };
    confirm(question, close);
}

fn messages(key: usize, state: ImportState) -> AnyView {
    let read = |it: &ListedFile| {
        (
            it.errors.clone(),
            it.has_proved_lessons(),
            it.has_unchecked_steps,
        )
    };
    let checked = Memo::new(move |_| with_file(key, state, read).unwrap_or_default());
    let messages = move || {
        let (errors, is_proved, is_unchecked) = checked.get();
        let mistakes = (!errors.is_empty()).then(|| {
            let heading = t!("authoring-file-mistakes", count = errors.len());
            let errors = errors.iter().map(|error| view! { <li>{text::content_error(error)}</li> });
            view! { <div class="notice"><strong>{heading}</strong><ul>{errors.collect_view()}</ul></div> }
        });
        view! {
            {mistakes}
            {is_proved.then(|| view! { <p class="feedback good">{t!("authoring-file-proved")}</p> })}
            {is_unchecked.then(|| view! { <p class="notice">{t!("authoring-file-unchecked")}</p> })}
        }
    };
    messages.into_any()
}
