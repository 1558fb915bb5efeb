//! What a game offers beyond its row of buttons: the coach's switches, resigning, the move list.

use leptos::prelude::*;
use twoeyes_game::{Action, Aids, Record, Session};
use twoeyes_locale::{player, t};
use twoeyes_rules::Turn;
use twoeyes_text::game as text;

use crate::components::ui::{Dialog, Question, confirm, dates};
use crate::platform::storage::{day_of, download};

#[component]
pub fn GameMenu(session: RwSignal<Session>, open: RwSignal<bool>) -> impl IntoView {
    let record = Memo::new(move |_| session.read().game().record().clone());
    let help = session.read_untracked().offers_help();
    let switch = move |label: &'static str, aid: fn(&mut Aids) -> &mut bool| {
        let set = move |event| {
            let mut aids = session.read().game().aids();
            *aid(&mut aids) = event_target_checked(&event);
            session.write().handle(Action::Set(aids));
        };
        view! {
            <label class="switch">
                <input type="checkbox" prop:checked=move || *aid(&mut session.read().game().aids()) on:change=set />
                {label}
            </label>
        }
    };
    let resign = move |_| {
        let question = Question {
            title: t!("game-resign-question").into(),
            detail: t!(
                "game-resign-detail",
                color = record.read_untracked().resigner()
            ),
            yes: t!("game-resign-yes"),
        };
        confirm(question, move || {
            open.set(false);
            session.write().handle(Action::Resign);
        });
    };
    let resign_label = move || {
        let color = record.read().resigner();
        t!("game-resign", color, you = record.read().is_learner(color))
    };
    view! {
        <Dialog open title=Signal::derive(move || text::title(&record.read()))>
            <p class="muted">{move || text::terms(&record.read().spec)}</p>
            {help.then(|| view! {
                <div>
                    {switch(t!("game-aid-warnings"), |aids| &mut aids.warnings)}
                    {switch(t!("game-aid-atari"), |aids| &mut aids.atari)}
                </div>
            })}
            <div class="row">
                <button class="button danger" on:click=resign>{resign_label}</button>
                <button class="button" on:click=move |_| download_sgf(&record.read())>{t!("game-download")}</button>
            </div>
            {move || move_list(&record.read(), None)}
        </Dialog>
    }
}

pub fn download_sgf(record: &Record) {
    let date = dates::field_value(day_of(record.started_ms));
    let file = format!("two-eyes-{date}.sgf");
    download(&file, "application/x-go-sgf", text::sgf(record, &date));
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
        <h3>{t!("game-moves", moves = record.moves())}</h3>
        <ol class="moves">{items}</ol>
    }
}
