//! The four shelves that exercises are picked from.

use leptos::prelude::*;
use twoeyes_classroom::text::counted;
use twoeyes_content::CustomExercise;
use twoeyes_content::{Chapter, Lesson};
use twoeyes_homework::assignment::Item;
use twoeyes_scene::Scene;

use super::Draft;
use super::game::GamePicker;
use super::puzzles::PuzzlePicker;
use crate::components::board::Diagram;
use crate::components::course::{Faults, with_course};
use crate::platform::storage::use_storage;
use crate::routes::{Address, OwnRoute};
use crate::screens::teach::custom::kept;

/// How many previews are drawn at a time.
const PAGE: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Puzzles,
    Lessons,
    Own,
    Game,
}

/// Something that can be picked, with its preview.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub item: Item,
    pub scene: Scene,
    pub title: String,
    pub about: String,
}

#[component]
pub fn Pickers(draft: Draft) -> impl IntoView {
    let shelf = RwSignal::new(Shelf::Puzzles);
    let shelves = vec![
        (Shelf::Puzzles, "Puzzles".to_owned()),
        (Shelf::Lessons, "Lessons".to_owned()),
        (Shelf::Own, "My own".to_owned()),
        (Shelf::Game, "Game".to_owned()),
    ];
    let picker = move || {
        let shelf = shelf.get();
        untrack(|| match shelf {
            Shelf::Puzzles => view! { <PuzzlePicker draft /> }.into_any(),
            Shelf::Lessons => lessons(draft),
            Shelf::Own => own(draft),
            Shelf::Game => view! { <GamePicker draft /> }.into_any(),
        })
    };
    view! {
        <section class="pickers stack" aria-label="Pick exercises">
            {choice("Pick from", shelves, shelf)} {picker}
        </section>
    }
}

/// One of a few values.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    chosen: RwSignal<T>,
) -> AnyView {
    let option = move |(value, name): (T, String)| {
        let pressed = move || (chosen.get() == value).to_string();
        view! { <button aria-pressed=pressed on:click=move |_| chosen.set(value)>{name}</button> }
    };
    let options = options.into_iter().map(option).collect_view();
    view! { <div class="segmented" role="group" aria-label=label>{options}</div> }.into_any()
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
            "Show more"
        </button>
    }
    .into_any()
}

/// Adds those of `items` that are not in the draft yet.
pub fn add(draft: Draft, items: impl IntoIterator<Item = Item>) {
    let mut draft = draft.write();
    for item in items {
        if draft.position(&item).is_none() {
            draft.items.push(item);
        }
    }
}

fn lessons(draft: Draft) -> AnyView {
    let offer = |lesson: &Lesson| {
        Some(Offer {
            item: Item::lesson(&lesson.id),
            scene: lesson.steps.first()?.scene(),
            title: lesson.title.clone(),
            about: counted(lesson.steps.len(), "step", "steps"),
        })
    };
    let chapter = move |(number, chapter): (usize, &Chapter)| {
        let offers = chapter.lessons.iter().filter_map(offer).collect();
        view! { <h2>{format!("{number}. {}", chapter.title)}</h2> {tiles(draft, offers)} }
    };
    with_course(move |syllabus| {
        let chapters = (1..).zip(&syllabus.chapters).map(chapter).collect_view();
        view! { <Faults /> {chapters} }.into_any()
    })
    .into_any()
}

fn own(draft: Draft) -> AnyView {
    let offer = |exercise: CustomExercise| Offer {
        scene: exercise.scene(),
        title: exercise.id().to_owned(),
        about: exercise.task(),
        item: Item::Own(exercise.into()),
    };
    let offers: Vec<Offer> = kept(use_storage()).into_iter().map(offer).collect();
    let items: Vec<Item> = offers.iter().map(|offer| offer.item.clone()).collect();
    let all = (!items.is_empty()).then(|| {
        let label = format!("Add all {}", items.len());
        view! { <button class="button" on:click=move |_| add(draft, items.clone())>{label}</button> }
    });
    let about = match offers.len() {
        0 => "You have no exercises of your own yet. This draft is kept while you make some.",
        _ => "These positions travel inside the link.",
    };
    view! {
        <p class="muted">{about}</p>
        <div class="row">
            {all}
            <a class="button" href=OwnRoute::Editor(None).href()>"Set up a position"</a>
            <a class="button" href=OwnRoute::Import.href()>"Import files"</a>
        </div>
        {tiles(draft, offers)}
    }
    .into_any()
}
