//! Setting the terms of a practice game.

use leptos::prelude::*;
use twoeyes_homework::assignment::{Item, Level, Practice};
use twoeyes_locale::t;
use twoeyes_rules::max_handicap;
use twoeyes_text::game::opponent_name;
use twoeyes_text::homework as text;

use super::Draft;
use super::controls::choice;

const SIZES: [u8; 5] = [5, 7, 9, 13, 19];
const HANDICAPS: [u8; 4] = [0, 2, 3, 4];

#[component]
pub fn GamePicker(draft: Draft) -> impl IntoView {
    let usual = Practice::default();
    let (size, handicap) = (RwSignal::new(usual.size), RwSignal::new(usual.handicap));
    let (level, first_capture) = (
        RwSignal::new(usual.level),
        RwSignal::new(usual.first_capture),
    );
    let game = move || Practice {
        size: size.get(),
        handicap: handicap.get().min(max_handicap(size.get())),
        level: level.get(),
        first_capture: first_capture.get(),
    };
    let sizes = SIZES.map(|size| (size, t!("homework-game-size", size)));
    let kinds = [
        (false, t!("homework-game-whole")),
        (true, t!("homework-game-first-capture")),
    ];
    let levels = Level::ALL.map(|level| (level, opponent_name(level.opponent())));
    let handicaps = HANDICAPS.map(|stones| (stones, t!("homework-game-stones", stones)));
    view! {
        <div class="card stack">
            <p class="muted">{t!("homework-game-about")}</p>
            {choice(t!("homework-game-board"), sizes, size)}
            {choice(t!("homework-game-kind"), kinds, first_capture)}
            {choice(t!("homework-game-opponent"), levels, level)}
            <div hidden=move || max_handicap(size.get()) == 0>{choice(t!("homework-game-handicap"), handicaps, handicap)}</div>
            <p>{move || text::practice(game())}</p>
            <button class="button" on:click=move |_| draft.write().items.push(Item::Game(game()))>{t!("homework-game-add")}</button>
        </div>
    }
}
