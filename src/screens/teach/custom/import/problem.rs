//! The card of one problem.

use std::sync::Arc;

use leptos::prelude::*;
use twoeyes_authoring::import::{Card, CardId, CardStatus, Cause};
use twoeyes_authoring::text;
use twoeyes_content::CustomExercise;
use twoeyes_locale::t;

use super::state::ImportState;
use crate::components::board::Diagram;
use crate::platform::worker::WorkerFailed;

pub fn card(id: CardId, state: ImportState) -> AnyView {
    // Every card looks at each batch of answers, so looking has to be cheap.
    let card: Memo<Arc<Card>> = Memo::new_with_compare(
        move |_| state.with(|list| list.card(id).cloned().unwrap_or_default()),
        |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr),
    );
    // Ticking must not redraw the card, or the keyboard's focus would be lost.
    let body = Memo::new(move |_| {
        let card = card.read();
        (
            card.problem.as_ref().map(CustomExercise::scene),
            sentences(&card),
        )
    });
    let body = move || {
        let (scene, sentences) = body.get();
        let sentence = |(class, text)| view! { <p class=class>{text}</p> };
        view! {
            {scene.map(|scene| view! { <Diagram scene /> })}
            {sentences.into_iter().map(sentence).collect_view()}
        }
    };
    let name = move || match card.read().status {
        CardStatus::NotOpened(_) => t!("authoring-file-not-opened").to_owned(),
        _ => card.read().name.clone(),
    };
    let tick = move |event| _ = state.change(|list| list.tick(id, event_target_checked(&event)));
    view! {
        <li class="card">
            <label class="switch">
                <input
                    type="checkbox"
                    disabled=move || card.read().exercise().is_none()
                    prop:checked=move || card.read().is_ticked
                    on:change=tick
                />
                <strong>{name}</strong>
            </label>
            {body}
            <div class="row" hidden=move || card.read().draft.is_none()>
                <button class="button" aria-label=move || t!("authoring-edit-named", name = name()) on:click=move |_| state.editing.set(Some(id))>
                    {t!("authoring-edit")}
                </button>
            </div>
        </li>
    }
    .into_any()
}

/// Each with its class.
fn sentences(card: &Card) -> Vec<(&'static str, String)> {
    let (muted, bad) = (|text| ("muted", text), |text| ("feedback bad", text));
    let mut sentences = match &card.status {
        CardStatus::Waiting => vec![muted(t!("authoring-card-waiting").into())],
        CardStatus::Sound => card.problem.iter().map(text::judge).map(muted).collect(),
        CardStatus::Added => vec![muted(t!("authoring-card-added").into())],
        CardStatus::NotChecked => vec![bad(WorkerFailed.to_string())],
        CardStatus::NoAnswer => vec![bad(text::import_cause(&Cause::NoAnswer))],
        CardStatus::Mistakes(errors) => errors.iter().map(text::content_error).map(bad).collect(),
        CardStatus::Refused(cause) => vec![bad(text::import_cause(cause))],
        CardStatus::NotOpened(error) => vec![bad(text::open_error(error))],
    };
    let unfinished = card
        .unfinished
        .as_ref()
        .map(|_| t!("authoring-card-unfinished").into());
    let notes = card.notes.iter().map(text::import_note).chain(unfinished);
    sentences.extend(notes.map(|note| ("feedback", note)));
    sentences
}
