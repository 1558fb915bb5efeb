//! The exercises that are in the draft, in the order in which students get them.

use leptos::prelude::*;
use twoeyes_homework::assignment::Assignment;
use twoeyes_locale::t;

use super::Draft;
use crate::components::board::Diagram;
use crate::components::ui::{Glyph, Icon};
use crate::screens::teach::lookup::{look_up, trouble};

#[component]
pub fn Chosen(draft: Draft) -> impl IntoView {
    // Typing the title must not look everything up again.
    let items = Memo::new(move |_| Assignment {
        items: draft.read().items.clone(),
        ..Assignment::default()
    });
    let retry = Trigger::new();
    let found = look_up(items.into(), retry);
    let row = move |index: usize| {
        let activity = Memo::new(move |_| {
            let activities = found.get()?.ok()?;
            activities
                .get(index)
                .map(|activity| (activity.title.clone(), activity.cover()))
        });
        let raise = move |_| draft.write().items.swap(index.saturating_sub(1), index);
        let remove = move |_| drop(draft.write().items.remove(index));
        let number = index + 1;
        view! {
            <li>
                <span class="thumb">{move || Some(view! { <Diagram scene=activity.get()?.1? /> })}</span>
                <span>{move || t!("homework-numbered", number, title = activity.get().map(|it| it.0).unwrap_or_default())}</span>
                <button class="button quiet raise" aria-label=t!("homework-move-up", number) disabled=index == 0 on:click=raise>
                    <Icon icon=Glyph::Back />
                </button>
                <button class="button quiet" aria-label=t!("homework-take-out", number) on:click=remove>
                    <Icon icon=Glyph::Close />
                </button>
            </li>
        }
    };
    let count = Memo::new(move |_| items.read().items.len());
    view! {
        <section class="chosen card">
            <h2>{t!("homework-chosen")}</h2>
            <p class="muted" hidden={move || count.get() > 0}>{t!("homework-chosen-nothing")}</p>
            {move || Some(trouble(found.get()?.err()?, retry))}
            <ol><For each=move || 0..count.get() key=|&index| index children=row /></ol>
        </section>
    }
}
