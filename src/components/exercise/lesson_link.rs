//! The way from a named mistake to its lesson, and back.

use leptos::prelude::*;
use twoeyes_locale::t;
use twoeyes_tutor::exercise::{Exercise, ShownMistake, lesson_for};

use crate::platform::place::Slot;
use crate::routes::{Address, LearnRoute};

/// Shows the mistake again if the learner has come back from its lesson. Where help is off, and in
/// that lesson itself, there is no link.
pub fn lesson_link(exercise: RwSignal<Exercise>) -> ViewFn {
    let slot = StoredValue::new(Slot::<Option<ShownMistake>>::new("mistake"));
    if let Some(shown) = slot.read_value().get().flatten() {
        exercise.write().show_again(shown);
    }
    let href = Memo::new(move |_| {
        let exercise = exercise.read();
        let mistake = exercise.mistake().filter(|_| exercise.options().help)?;
        let href = LearnRoute::Id(lesson_for(mistake.kind, exercise.problem().goal).into()).href();
        let here = location().hash().unwrap_or_default();
        (!here.starts_with(&format!("{href}/"))).then_some(href)
    });
    Effect::new(move || {
        if href.read().is_none() && slot.read_value().get().flatten().is_some() {
            slot.read_value().set(&None);
        }
    });
    let leave = move |_| (slot.read_value()).set(&exercise.read_untracked().shown_mistake());
    let link = move |href| view! { " "<a class="lesson-link" href=href on:click=leave>{t!("mistake-lesson")}</a> };
    ViewFn::from(move || move || href.get().map(link))
}
