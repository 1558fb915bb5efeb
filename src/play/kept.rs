//! The games that a learner has played.

use js_sys::Date;
use leptos::prelude::*;
use twoeyes_course::game::Record;
use twoeyes_course::text::game as text;

use crate::board::Diagram;
use crate::storage::{download, use_storage};

const AT_A_TIME: usize = 12;

#[component]
pub fn KeptGames() -> impl IntoView {
    let storage = use_storage();
    let games = Memo::new(move |_| storage.all::<Record>());
    let shown = RwSignal::new(AT_A_TIME);
    let cards = move || {
        let games = games.read();
        let newest = games.iter().rev().take(shown.get());
        let cards = newest.map(|(name, record)| {
            let href = format!("#/play/games/{}", crate::router::encode(name));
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

pub fn card(record: &Record, href: String, headline: String) -> impl IntoView + use<> {
    view! {
        <a class="card game-card" href=href>
            <Diagram scene=record.scene() />
            <span>
                <b>{headline}</b>
                <span>{text::title(record)}</span>
                <span class="muted">{date(record)}</span>
            </span>
        </a>
    }
}

pub fn download_sgf(record: &Record) {
    let date = date(record);
    let file = format!("two-eyes-{date}.sgf");
    download(&file, "application/x-go-sgf", &text::sgf(record, &date));
}

/// The day on which the game began, as `YYYY-MM-DD`.
fn date(record: &Record) -> String {
    let date = Date::new(&(record.started_ms as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02}")
}
