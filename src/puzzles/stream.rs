//! Puzzles without a clock: a stream of them, or a single one.

use leptos::prelude::*;
use twoeyes_course::progress::Mode;
use twoeyes_course::text;
use twoeyes_course::training::{Drawn, Variant, Wish};

use super::Route;
use super::dealer::Dealer;
use super::puzzle::PuzzleView;
use super::share::Share;
use crate::storage::use_storage;
use crate::ui::{Stage, StageBar};

/// With a `variant`, the puzzle is shown that way and not at random.
#[component]
pub fn Stream(
    title: &'static str,
    wish: Wish,
    mode: Mode,
    variant: Option<Variant>,
) -> impl IntoView {
    let dealer = Dealer::new(wish.into());
    let turned = move |drawn: Drawn| Drawn {
        variant: variant.unwrap_or(drawn.variant),
        ..drawn
    };
    let current = Signal::derive(move || dealer.current().map(turned));
    let on_next = Callback::new(move |()| match mode {
        Mode::Daily | Mode::Link => crate::router::go(&Route::Rated.href()),
        _ => dealer.next(),
    });
    view! {
        <Stage>
            <StageBar back=Route::Home.href() title>
                {move || current.read().is_some().then(|| view! { <RatingChip /> })}
                <Share drawn=current />
            </StageBar>
            {dealer.view(move |drawn| view! { <PuzzleView drawn=turned(drawn) mode on_next /> }.into_any())}
        </Stage>
    }
}

/// The learner's rating, and what the puzzle on the board did to it. The leaps of a provisional
/// rating would only alarm, so they are not spelled out.
#[component]
fn RatingChip() -> impl IntoView {
    let storage = use_storage();
    let rating = move || storage.progress(|progress| progress.rating());
    let before = untrack(rating);
    let change = move || {
        let change = i32::from(rating().points()) - i32::from(before.points());
        (change != 0 && !before.is_provisional())
            .then(|| view! { " "<b class:down={change < 0}>{text::training::change(change)}</b> })
    };
    move || {
        let rating = storage.progress(text::training::rating)?;
        Some(view! {
            <span class="chip" title="Your puzzle rating">
                <span class="visually-hidden">"Your rating: "</span>{rating}{change}
            </span>
        })
    }
}
