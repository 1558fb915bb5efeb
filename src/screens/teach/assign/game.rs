//! Setting the terms of a practice game.

use leptos::prelude::*;
use twoeyes_classroom::text;
use twoeyes_homework::assignment::{Item, Level, Practice};
use twoeyes_rules::max_handicap;
use twoeyes_text::game::opponent_name;

use super::Draft;
use super::pickers::choice;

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
    let sizes = SIZES.map(|size| (size, format!("{size}×{size}")));
    let kinds = [
        (false, "Whole game".to_owned()),
        (true, "First capture".to_owned()),
    ];
    let levels = Level::ALL.map(|level| (level, opponent_name(level.opponent()).to_owned()));
    let handicaps = HANDICAPS.map(|stones| match stones {
        0 => (0, "No handicap".to_owned()),
        _ => (stones, format!("{stones} stones")),
    });
    view! {
        <div class="card stack">
            <p class="muted">"The student plays Black against the computer. You can replay the whole game."</p>
            {choice("Board", sizes.into(), size)}
            {choice("Kind of game", kinds.into(), first_capture)}
            {choice("Opponent", levels.into(), level)}
            <div hidden=move || max_handicap(size.get()) == 0>{choice("Handicap", handicaps.into(), handicap)}</div>
            <p>{move || text::practice(game())}</p>
            <button class="button" on:click=move |_| draft.write().items.push(Item::Game(game()))>"Add this game"</button>
        </div>
    }
}
