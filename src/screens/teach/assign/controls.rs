//! What the pickers are made of.

use leptos::prelude::*;
use twoeyes_homework::assignment::Item;
use twoeyes_locale::t;
use twoeyes_scene::Scene;

use super::Draft;
use crate::components::board::Diagram;

/// How many previews are drawn at a time.
const PAGE: usize = 24;

/// Something that can be picked, with its preview.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub item: Item,
    pub scene: Scene,
    pub title: String,
    pub about: String,
}

/// One of a few values.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
    chosen: RwSignal<T>,
) -> AnyView {
    let option = move |value: T, name: String| {
        let pressed = move || (chosen.get() == value).to_string();
        view! { <button aria-pressed=pressed on:click=move |_| chosen.set(value)>{name}</button> }
    };
    let options = options
        .into_iter()
        .map(|(value, name)| option(value, name.into()));
    view! { <div class="segmented" role="group" aria-label=label>{options.collect_view()}</div> }
        .into_any()
}

/// Previews that are picked and unpicked by a tap.
pub fn tiles(draft: Draft, offers: Vec<Offer>) -> AnyView {
    let (count, offers) = (offers.len(), StoredValue::new(offers));
    let shown = RwSignal::new(PAGE);
    let tile = move |index: usize| {
        let Offer {
            item,
            scene,
            title,
            about,
        } = offers.read_value()[index].clone();
        let item = StoredValue::new(item);
        let pressed = move || {
            draft
                .read()
                .position(&item.read_value())
                .is_some()
                .to_string()
        };
        view! {
            <button class="offer" aria-pressed=pressed on:click=move |_| draft.write().toggle(item.get_value())>
                <Diagram scene />
                <strong>{title}</strong>
                <span class="muted">{about}</span>
            </button>
        }
    };
    view! {
        <div class="offers">
            <For each=move || 0..shown.get().min(count) key=|&index| index children=tile />
        </div>
        <button class="button" hidden={move || shown.get() >= count} on:click=move |_| *shown.write() += PAGE>
            {t!("homework-show-more")}
        </button>
    }
    .into_any()
}
