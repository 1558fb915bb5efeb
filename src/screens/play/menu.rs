//! What a game offers beyond its row of buttons: the coach's switches, resigning, the move list.

use leptos::prelude::*;
use twoeyes_game::{Action, Aids, Game, Record};
use twoeyes_rules::Turn;
use twoeyes_text::game as text;
use twoeyes_text::words::player;

use super::kept::download_sgf;
use crate::components::ui::{Dialog, Question, confirm};

/// Without `help` there is no coach.
#[component]
pub fn GameMenu(game: RwSignal<Game>, open: RwSignal<bool>, help: bool) -> impl IntoView {
    let record = Memo::new(move |_| game.read().record().clone());
    let switch = move |label: &'static str, aid: fn(&mut Aids) -> &mut bool| {
        let set = move |event| {
            let mut aids = game.read().aids();
            *aid(&mut aids) = event_target_checked(&event);
            game.write().handle(Action::Set(aids));
        };
        view! {
            <label class="switch">
                <input type="checkbox" prop:checked=move || *aid(&mut game.read().aids()) on:change=set />
                {label}
            </label>
        }
    };
    let resign = move |_| {
        let question = Question {
            title: "Resign this game?".into(),
            detail: text::resignation(&record.read_untracked()),
            yes: "Yes, resign",
        };
        confirm(question, move || {
            open.set(false);
            game.write().handle(Action::Resign);
        });
    };
    let resign_label = move || match record.read().spec.computer() {
        Some(_) => "Resign".to_owned(),
        None => format!("{} resigns", player(record.read().to_play())),
    };
    view! {
        <Dialog open title=Signal::derive(move || text::title(&record.read()))>
            <p class="muted">{move || text::terms(&record.read().spec)}</p>
            {help.then(|| view! {
                <div>
                    {switch("Warn me when a move loses stones", |aids| &mut aids.warnings)}
                    {switch("Show groups in atari", |aids| &mut aids.atari)}
                </div>
            })}
            <div class="row">
                <button class="button danger" on:click=resign>{resign_label}</button>
                <button class="button" on:click=move |_| download_sgf(&record.read())>"Download SGF"</button>
            </div>
            {move || move_list(&record.read(), None)}
        </Dialog>
    }
}

/// With `on_pick`, each move is a button that reports its number.
pub fn move_list(record: &Record, on_pick: Option<Callback<usize>>) -> impl IntoView + use<> {
    let item = |(number, turn): (usize, &Turn)| {
        let name = view! {
            <span class="muted">{number}</span>
            <span class=format!("pebble {}", turn.color) role="img" aria-label=player(turn.color)></span>
            {turn.played.to_string()}
        };
        let name = match on_pick {
            Some(pick) => {
                view! { <button on:click=move |_| pick.run(number)>{name}</button> }.into_any()
            }
            None => view! { <span>{name}</span> }.into_any(),
        };
        view! { <li>{name}</li> }
    };
    let items = (1..).zip(record.position.turns()).map(item).collect_view();
    view! {
        <h3>{if record.moves() == 0 { "No moves yet" } else { "Moves" }}</h3>
        <ol class="moves">{items}</ol>
    }
}
