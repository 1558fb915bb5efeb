//! Choosing a position from a game.

use leptos::prelude::*;

use super::desk::{Desk, OpenFile};
use super::files;
use crate::components::board::Diagram;
use crate::screens::teach::custom::controls::Press;

pub fn card(file: OpenFile, index: usize, desk: Desk) -> AnyView {
    let (name, length) = (file.games[index].id.clone(), file.games[index].moves);
    let file = StoredValue::new(file);
    let moves = RwSignal::new(length / 2);
    let picture = move || match file.read_value().games[index].scene(moves.get()) {
        Ok(scene) => view! { <Diagram scene /> }.into_any(),
        Err(why) => {
            view! { <p class="feedback bad">{format!("This position cannot be shown: {why}.")}</p> }
                .into_any()
        }
    };
    let set = move |event| {
        if let Ok(number) = event_target_value(&event).parse::<usize>() {
            moves.set(number.min(length));
        }
    };
    let take = move || files::take_position(desk, &file.read_value(), index, moves.get());
    let (last, now) = (length.to_string(), move || moves.get().to_string());
    view! {
        <li class="card import-game">
            <strong class="own-name">{name}</strong>
            {picture}
            <input type="range" aria-label="Moves played" min="0" max=last.clone() prop:value=now on:input=set />
            <label>
                "After move " <input type="number" min="0" max=last prop:value=now on:input=set /> {format!(" of {length}")}
            </label>
            <div class="row"><Press label="Use this position" on_press=take /></div>
        </li>
    }
    .into_any()
}
