//! Picking from the puzzle bank, by theme and difficulty.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use twoeyes_classroom::text::counted;
use twoeyes_content::CustomExercise;
use twoeyes_content::{Pack, Puzzle};
use twoeyes_homework::assignment::Item;
use twoeyes_text::training::theme_name;

use super::Draft;
use super::pickers::{Offer, add, choice, tiles};
use crate::screens::puzzles;
use crate::screens::teach::lookup::trouble;

/// The ratings of each difficulty.
const BANDS: [(&str, RangeInclusive<u16>); 4] = [
    ("Any", 0..=u16::MAX),
    ("Easy", 0..=799),
    ("Medium", 800..=1299),
    ("Hard", 1300..=u16::MAX),
];
/// How many puzzles one press adds.
const HANDFUL: usize = 5;

#[component]
pub fn PuzzlePicker(draft: Draft) -> impl IntoView {
    fetched(puzzles::index, move |packs| shelf(draft, packs))
}

/// A view of something that has to be fetched first.
fn fetched<T: Clone + Send + Sync + 'static, F: Future<Output = Result<T, String>> + 'static>(
    fetch: impl Fn() -> F + 'static,
    view: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let (value, retry) = (RwSignal::new(None), Trigger::new());
    Effect::new(move || {
        retry.track();
        let fetching = fetch();
        leptos::task::spawn_local(async move { drop(value.try_set(Some(fetching.await))) });
    });
    let view = move || match value.get() {
        None => view! { <p class="muted">"Fetching the puzzles…"</p> }.into_any(),
        Some(Err(why)) => trouble(why, retry),
        Some(Ok(value)) => untrack(|| view(value)),
    };
    view.into_any()
}

fn shelf(draft: Draft, packs: Vec<Pack>) -> AnyView {
    let pack = RwSignal::new(
        packs
            .first()
            .map(|pack| pack.id.clone())
            .unwrap_or_default(),
    );
    let band = RwSignal::new(0);
    let themes = packs.into_iter().map(|pack| {
        view! { <option value=pack.id>{theme_name(pack.theme)}</option> }
    });
    let bands = (0..)
        .zip(BANDS)
        .map(|(index, (name, _))| (index, name.to_owned()));
    let list = move || {
        let id = pack.get();
        fetched(
            move || offers(id.clone()),
            move |all| (move || within(draft, &all, band.get())).into_any(),
        )
    };
    view! {
        <div class="filters">
            <select aria-label="Theme" on:change=move |event| pack.set(event_target_value(&event))>
                {themes.collect_view()}
            </select>
            {choice("Difficulty", bands.collect(), band)}
        </div>
        {list}
    }
    .into_any()
}

/// A pack's puzzles with their ratings, the easiest first.
async fn offers(pack: String) -> Result<Vec<(u16, Offer)>, String> {
    let offer = |puzzle: &Puzzle| {
        let exercise = CustomExercise::Proved(puzzle.clone());
        let offer = Offer {
            item: Item::puzzle(&pack, &puzzle.id),
            scene: exercise.scene(),
            title: format!("Difficulty {}", puzzle.rating),
            about: exercise.task(),
        };
        (puzzle.rating, offer)
    };
    let mut offers: Vec<_> = puzzles::pack(&pack)
        .await?
        .puzzles
        .iter()
        .map(offer)
        .collect();
    offers.sort_by_key(|&(rating, _)| rating);
    Ok(offers)
}

fn within(draft: Draft, all: &[(u16, Offer)], band: usize) -> AnyView {
    let offers = all
        .iter()
        .filter(|(rating, _)| BANDS[band].1.contains(rating));
    let offers: Vec<Offer> = offers.map(|(_, offer)| offer.clone()).collect();
    if offers.is_empty() {
        return view! { <p class="muted">"This theme has no puzzle of that difficulty."</p> }
            .into_any();
    }
    let items: Vec<Item> = offers.iter().map(|offer| offer.item.clone()).collect();
    let add_handful = move |_| {
        let free = items
            .iter()
            .filter(|item| draft.read().position(item).is_none());
        let free: Vec<&Item> = free.collect();
        let count = HANDFUL.min(free.len());
        // One from each stretch of the list, so that they run from easy to hard.
        let picks = (0..count).map(|stretch| {
            let (from, to) = (
                stretch * free.len() / count,
                (stretch + 1) * free.len() / count,
            );
            free[from + (js_sys::Math::random() * (to - from) as f64) as usize].clone()
        });
        add(draft, picks);
    };
    view! {
        <div class="row">
            <button class="button" on:click=add_handful>{format!("Add {HANDFUL} at random")}</button>
            <p class="muted">{format!("or tap any of these {}", counted(offers.len(), "puzzle", "puzzles"))}</p>
        </div>
        {tiles(draft, offers)}
    }
    .into_any()
}
