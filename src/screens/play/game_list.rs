//! The games that a learner has played here, or opened for review.

use std::collections::BTreeMap;

use leptos::prelude::*;
use twoeyes_game::Record;
use twoeyes_game::review::Transcript;
use twoeyes_locale::t;
use twoeyes_text::game as text;

use crate::components::board::Diagram;
use crate::components::ui::{Page, dates};
use crate::platform::place;
use crate::platform::storage::{day_of, use_storage};
use crate::routes::{Address, PlayRoute, ProgressRoute};

const AT_A_TIME: usize = 12;

#[component]
pub fn GameList() -> impl IntoView {
    let storage = use_storage();
    let games = Memo::new(move |_| {
        let kept = storage
            .all::<Record>()
            .into_iter()
            .map(|(name, record)| (name, record.into()));
        let all: BTreeMap<String, Transcript> = kept.chain(storage.all()).collect();
        all
    });
    let shown = place::remembered("games shown", || AT_A_TIME);
    let cards = move || {
        let games = games.read();
        let newest = games.iter().rev().take(shown.get());
        let cards = newest.map(|(name, game)| {
            let href = PlayRoute::Review(name.clone()).href();
            view! { <li>{titled_card(&game.record, href, text::review::result(game), text::review::title(game))}</li> }
        });
        cards.collect_view()
    };
    view! {
        <a class="card open-game" href=PlayRoute::Open.href()>
            <b>{t!("review-open-title")}</b>
            <span class="muted">{t!("review-open-about")}</span>
        </a>
        <section class="stack" hidden=move || games.read().is_empty()>
            <h2>{t!("game-list")}</h2>
            <a href=ProgressRoute::Habits.href()>{t!("review-see-habits")}</a>
            <ul class="cards">{cards}</ul>
            <button
                class="button"
                hidden={move || games.read().len() <= shown.get()}
                on:click=move |_| *shown.write() += AT_A_TIME
            >
                {t!("game-show-older")}
            </button>
        </section>
    }
}

#[component]
pub fn GameNotFound() -> impl IntoView {
    view! {
        <Page title=t!("game-missing-title")>
            <p>{t!("game-missing")}</p>
            <div class="row"><a class="button primary" href=PlayRoute::Setup.href()>{t!("game-see-list")}</a></div>
        </Page>
    }
}

pub fn card(record: &Record, href: String, headline: String) -> impl IntoView + use<> {
    titled_card(record, href, headline, text::title(record))
}

fn titled_card(
    record: &Record,
    href: String,
    headline: String,
    title: String,
) -> impl IntoView + use<> {
    view! {
        <a class="card game-card" href=href>
            <Diagram scene=record.scene() />
            <span>
                <b>{headline}</b>
                <span>{title}</span>
                <span class="muted">{dates::date(day_of(record.started_ms))}</span>
            </span>
        </a>
    }
}
