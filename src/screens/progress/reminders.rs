use leptos::prelude::*;
use twoeyes_locale::t;
use twoeyes_text as text;

use crate::components::ui::{Glyph, Icon};
use crate::platform::storage::use_storage;
use crate::routes::{Address, ProgressRoute, PuzzleRoute};
use crate::screens::puzzles::due_count;

/// For the home screen: revision that is due, and on a shared device whose progress is open.
#[component]
pub fn Reminders() -> impl IntoView {
    let (storage, due) = (use_storage(), due_count());
    let revision = move || {
        let due = due.get().filter(|&due| due > 0)?;
        Some(onward_card(
            PuzzleRoute::Revision.href(),
            t!("puzzles-revision").into(),
            text::training::due(due),
        ))
    };
    let learner = move || {
        let title = t!(
            "progress-is-learning",
            name = storage.learner_among_several()?
        );
        Some(onward_card(
            ProgressRoute::Learners.href(),
            title,
            t!("progress-not-you").into(),
        ))
    };
    view! { <div class="cards reminders">{revision}{learner}</div> }
}

/// A card that leads somewhere.
pub fn onward_card(href: String, title: String, text: String) -> AnyView {
    view! {
        <a class="card onward" href=href>
            <b>{title}</b>
            <p class="muted">{text}</p>
            <Icon icon=Glyph::Next />
        </a>
    }
    .into_any()
}
