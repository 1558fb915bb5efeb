//! A card in the editor. Leaving by Back or Close keeps the changes for the next time.

use leptos::prelude::*;
use twoeyes_authoring::Draft;
use twoeyes_authoring::import::CardId;
use twoeyes_content::CustomExercise;
use twoeyes_locale::t;

use super::state::ImportState;
use crate::screens::teach::custom::controls::dialog_for;
use crate::screens::teach::custom::editor::EditorView;

pub fn view(state: ImportState) -> AnyView {
    dialog_for(t!("authoring-correct-title"), state.editing, move |id| {
        editor(id, state).into_any()
    })
}

fn editor(id: CardId, state: ImportState) -> Option<AnyView> {
    let card = untrack(|| state.with(|list| list.card(id).cloned()))?;
    let original = card.draft.clone()?;
    let draft = RwSignal::new(card.unfinished.as_ref().unwrap_or(&original).clone());
    let keep = move |draft: &Draft, _: Option<&Draft>, _| {
        state.change(|list| list.edit(id, Some(draft.clone())));
    };
    Effect::watch(move || draft.get(), keep, false);
    let on_save = move |exercise: CustomExercise| {
        state.change(|list| list.correct(id, exercise, draft.get_untracked()));
        state.editing.set(None);
    };
    let on_discard = move || {
        state.change(|list| list.edit(id, None));
        state.editing.set(None);
    };
    let save_label = t!("authoring-correct-done");
    Some(view! { <div class="page"><EditorView draft original save_label on_save on_discard /></div> }.into_any())
}
