//! Choosing who to play against.

use leptos::prelude::*;
use twoeyes_game::{GameSpec, Opponent};
use twoeyes_locale::t;
use twoeyes_text::game as text;

use super::portrait::portrait;

#[component]
pub fn OpponentChoice(spec: RwSignal<GameSpec>) -> impl IntoView {
    let tile = move |opponent: Opponent| {
        let is_person = opponent == Opponent::Person;
        let name = text::opponent_name(opponent);
        let rank = text::rank(opponent)
            .map(|[_, short]| view! { <small aria-hidden="true">{short}</small> });
        view! {
            <label class:person=is_person hidden=move || !is_person && !spec.read().opponents().contains(&opponent)>
                <input
                    type="radio"
                    name="opponent"
                    aria-describedby="about-opponent"
                    prop:checked=move || spec.read().opponent == opponent
                    on:change=move |_| spec.write().opponent = opponent
                />
                {portrait(opponent)}{name}{rank}
            </label>
        }
    };
    let about = move || text::about_opponent(&spec.read());
    // Ranks are for whole games.
    let rank = move || {
        let spec = spec.read();
        let [rank, _] = text::rank(spec.opponent).filter(|_| spec.capture.is_none())?;
        Some(rank)
    };
    let all = Opponent::COMPUTERS.into_iter().chain([Opponent::Person]);
    view! {
        <fieldset>
            <legend>{t!("game-opponent")}</legend>
            // Above the tiles, since on a phone the Start button floats over what follows them.
            <p class="muted about" id="about-opponent">{about}" "{rank}</p>
            <div class="segmented opponents" class:few=move || spec.read().capture.is_some()>
                {all.map(tile).collect_view()}
            </div>
        </fieldset>
    }
}
