//! The games that a learner has played.

use leptos::prelude::*;
use twoeyes_game::Record;
use twoeyes_text::game as text;

use crate::components::board::Diagram;
use crate::components::ui::{Page, dates};
use crate::platform::place;
use crate::platform::storage::{day_of, download, use_storage};
use crate::routes::{Address, PlayRoute};

const AT_A_TIME: usize = 12;

#[component]
pub fn KeptGames() -> impl IntoView {
    let storage = use_storage();
    let games = Memo::new(move |_| storage.all::<Record>());
    let shown = place::remembered("games shown", || AT_A_TIME);
    let cards = move || {
        let games = games.read();
        let newest = games.iter().rev().take(shown.get());
        let cards = newest.map(|(name, record)| {
            let href = PlayRoute::Review(name.clone()).href();
            view! { <li>{card(record, href, text::result(record))}</li> }
        });
        cards.collect_view()
    };
    view! {
        <section class="stack" hidden=move || games.read().is_empty()>
            <h2>"Your games"</h2>
            <ul class="cards">{cards}</ul>
            <button
                class="button"
                hidden={move || games.read().len() <= shown.get()}
                on:click=move |_| *shown.write() += AT_A_TIME
            >
                "Show older games"
            </button>
        </section>
    }
}

#[component]
pub fn NotKept() -> impl IntoView {
    view! {
        <Page title="This game is not among your games">
            <p>"It may have been deleted or carried on, or belong to another learner or device."</p>
            <div class="row"><a class="button primary" href=PlayRoute::Setup.href()>"See your games"</a></div>
        </Page>
    }
}

pub fn card(record: &Record, href: String, headline: String) -> impl IntoView + use<> {
    view! {
        <a class="card game-card" href=href>
            <Diagram scene=record.scene() />
            <span>
                <b>{headline}</b>
                <span>{text::title(record)}</span>
                <span class="muted">{dates::date(day_of(record.started_ms))}</span>
            </span>
        </a>
    }
}

pub fn download_sgf(record: &Record) {
    let date = dates::field_value(day_of(record.started_ms));
    let file = format!("two-eyes-{date}.sgf");
    download(&file, "application/x-go-sgf", text::sgf(record, &date));
}
