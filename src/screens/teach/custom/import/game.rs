//! Choosing a position from a game.

use std::sync::Arc;

use leptos::prelude::*;
use twoeyes_authoring::import::Game;
use twoeyes_authoring::text;
use twoeyes_locale::t;

use crate::components::board::Diagram;
use crate::components::ui::{VIEW, with_view};
use crate::screens::teach::custom::controls::Press;

/// `on_take` is given the number of moves played.
pub fn card(game: Arc<Game>, on_take: Callback<usize>) -> AnyView {
    let (name, count) = (game.id.clone(), game.moves);
    let moves = RwSignal::new(count / 2);
    let picture = move || match game.scene(moves.get()) {
        Ok(scene) => view! { <Diagram scene /> }.into_any(),
        Err(cause) => {
            view! { <p class="feedback bad">{text::position_not_shown(&cause)}</p> }.into_any()
        }
    };
    let set = move |event| {
        if let Ok(number) = event_target_value(&event).parse::<usize>() {
            moves.set(number.min(count));
        }
    };
    let now = move || moves.get().to_string();
    let field =
        view! { <input type="number" min="0" max=count.to_string() prop:value=now on:input=set /> };
    view! {
        <li class="card import-game">
            <strong class="custom-name">{name}</strong>
            {picture}
            <input type="range" aria-label=t!("authoring-game-slider") min="0" max=count.to_string() prop:value=now on:input=set />
            <label>{with_view(t!("authoring-game-move", field = VIEW, count), field)}</label>
            <div class="row"><Press label=t!("authoring-game-use") on_press=move || on_take.run(moves.get()) /></div>
        </li>
    }
    .into_any()
}
