//! A card in the editor. Leaving by Back or Close keeps the changes for the next time.

use leptos::prelude::*;
use twoeyes_authoring::Draft;
use twoeyes_content::CustomExercise;

use super::desk::{Desk, Listed};
use crate::screens::teach::custom::controls::detour;
use crate::screens::teach::custom::editor::EditorView;

pub fn view(desk: Desk) -> AnyView {
    detour("Correct an exercise", desk.editing, move |place| {
        let listed = desk.find(place);
        listed.and_then(|listed| editor(desk, listed)).into_any()
    })
}

fn editor(desk: Desk, listed: Listed) -> Option<AnyView> {
    let card = listed.card.get_untracked();
    let original = card.draft?;
    let draft = RwSignal::new(card.unfinished.unwrap_or_else(|| original.clone()));
    let (listed, unchanged) = (StoredValue::new(listed), original.clone());
    let keep = move |draft: &Draft, _: Option<&Draft>, _| {
        let unfinished = (*draft != unchanged).then(|| draft.clone());
        desk.change(&listed.read_value(), |card| card.unfinished = unfinished);
    };
    Effect::watch(move || draft.get(), keep, false);
    let on_save = move |exercise: CustomExercise| {
        let draft = draft.get_untracked();
        desk.change(&listed.read_value(), |card| card.correct(exercise, draft));
        desk.editing.set(None);
    };
    let on_discard = move || {
        desk.change(&listed.read_value(), |card| card.unfinished = None);
        desk.editing.set(None);
    };
    Some(view! { <div class="page"><EditorView draft original save_label="Done" on_save on_discard /></div> }.into_any())
}
