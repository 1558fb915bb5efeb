//! The row under a review's graph: how far the coach has come, and then the moments that it found.

use leptos::prelude::*;
use twoeyes_game::review::{Moment, ReviewSession};
use twoeyes_locale::t;
use twoeyes_text::game::review as text;

use crate::components::network_notice::NetworkNotice;
use crate::platform::network::{self, Status};

#[component]
pub fn Moments(session: RwSignal<ReviewSession>) -> AnyView {
    let note =
        |sentence: &'static str| view! { <p class="moments muted">{sentence}</p> }.into_any();
    if session.read_untracked().record().spec.capture.is_some() {
        return note(t!("review-capture-game"));
    }
    let found = Memo::new(move |_| {
        session.with(|it| {
            it.review()
                .is_complete()
                .then(|| it.review().moments().to_vec())
        })
    });
    let has_network = Memo::new(|_| network::status() == Status::Ready);
    let button = move |moment: Moment| {
        let at = moment.at;
        let is_open = move || {
            session
                .read()
                .study()
                .is_some_and(|(open, _)| open.at == at)
        };
        let is_both = session.read_untracked().review().game().side.is_none();
        view! {
            <button aria-pressed=move || is_open().to_string() on:click=move |_| session.write().open_moment(at)>
                <span class="visually-hidden">{text::spoken_label(&moment)}</span>
                <small aria-hidden="true">
                    {is_both.then(|| view! { <span class=format!("pebble {}", moment.color)></span> })}
                    {at + 1}
                </small>
                <span aria-hidden="true">{text::label(&moment)}</span>
            </button>
        }
    };
    let row = move || match found.get() {
        _ if !has_network.get() => {
            view! { <div class="moments"><NetworkNotice /></div> }.into_any()
        }
        None => progress(session),
        Some(found) if found.is_empty() => note(t!("game-review-nothing")),
        Some(found) => view! {
            <div class="moments segmented" role="group" aria-label=t!("review-moments")>
                {found.into_iter().map(button).collect_view()}
            </div>
        }
        .into_any(),
    };
    row.into_any()
}

fn progress(session: RwSignal<ReviewSession>) -> AnyView {
    let is_stopped = Memo::new(move |_| session.read().is_stopped());
    let pick = move |stopped, working| move || if is_stopped.get() { stopped } else { working };
    view! {
        <div class="moments working muted">
            <label>
                {pick(t!("review-stopped"), t!("game-review-working"))}
                <progress class="meter" value=move || session.read().review().progress()></progress>
            </label>
            <button class="button" on:click=move |_| session.update(|it| it.set_stopped(!it.is_stopped()))>
                {pick(t!("review-go-on"), t!("review-stop"))}
            </button>
        </div>
    }
    .into_any()
}
