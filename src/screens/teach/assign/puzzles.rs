//! Picking from the puzzle bank, by theme and difficulty.

use leptos::prelude::*;
use twoeyes_content::{CustomExercise, Pack, Puzzle};
use twoeyes_homework::assignment::{Difficulty, Item};
use twoeyes_locale::t;
use twoeyes_text::training::theme_name;

use super::Draft;
use super::controls::{Offer, choice, tiles};
use crate::screens::puzzles;
use crate::screens::teach::lookup::trouble;

/// How many puzzles one press adds.
const RANDOM_PICKS: usize = 5;

#[component]
pub fn PuzzlePicker(draft: Draft) -> impl IntoView {
    fetched(puzzles::index, move |packs| filters(draft, packs))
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
        None => view! { <p class="muted">{t!("homework-fetching-puzzles")}</p> }.into_any(),
        Some(Err(why)) => trouble(why, retry),
        Some(Ok(value)) => untrack(|| view(value)),
    };
    view.into_any()
}

fn filters(draft: Draft, packs: Vec<Pack>) -> AnyView {
    let pack = RwSignal::new(
        packs
            .first()
            .map(|pack| pack.id.clone())
            .unwrap_or_default(),
    );
    let difficulty = RwSignal::new(None);
    let themes = packs.into_iter().map(|pack| {
        view! { <option value=pack.id>{theme_name(pack.theme)}</option> }
    });
    let difficulties = [
        (None, t!("homework-difficulty-any")),
        (Some(Difficulty::Easy), t!("homework-difficulty-easy")),
        (Some(Difficulty::Medium), t!("homework-difficulty-medium")),
        (Some(Difficulty::Hard), t!("homework-difficulty-hard")),
    ];
    let list = move || {
        let id = pack.get();
        fetched(
            move || offers(id.clone()),
            move |all| (move || within(draft, &all, difficulty.get())).into_any(),
        )
    };
    view! {
        <div class="filters">
            <select aria-label=t!("homework-theme") on:change=move |event| pack.set(event_target_value(&event))>
                {themes.collect_view()}
            </select>
            {choice(t!("homework-difficulty"), difficulties, difficulty)}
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
            title: t!("homework-rating", rating = puzzle.rating),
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

fn within(draft: Draft, all: &[(u16, Offer)], difficulty: Option<Difficulty>) -> AnyView {
    let offers = all
        .iter()
        .filter(|(rating, _)| difficulty.is_none_or(|it| it == Difficulty::of(*rating)));
    let offers: Vec<Offer> = offers.map(|(_, offer)| offer.clone()).collect();
    if offers.is_empty() {
        return view! { <p class="muted">{t!("homework-no-puzzle")}</p> }.into_any();
    }
    let items: Vec<Item> = offers.iter().map(|offer| offer.item.clone()).collect();
    let add_random = move |_| {
        let random = |below: usize| (js_sys::Math::random() * below as f64) as usize;
        draft.write().add_spread(&items, RANDOM_PICKS, random);
    };
    view! {
        <div class="row">
            <button class="button" on:click=add_random>{t!("homework-add-random", puzzles = RANDOM_PICKS)}</button>
            <p class="muted">{t!("homework-or-tap", puzzles = offers.len())}</p>
        </div>
        {tiles(draft, offers)}
    }
    .into_any()
}
