//! A kept game: replay, the graph of the lead, and the moves that cost most.

use leptos::prelude::*;
use twoeyes_course::game::{CostlyMove, Game, Record, Review};
use twoeyes_course::text::game as text;

use super::buttons::Button;
use super::consult::consult;
use super::graph::LeadGraph;
use super::kept::download_sgf;
use super::menu::move_list;
use super::table::{Table, Trimmings};
use crate::board::Board;
use crate::router;
use crate::storage::use_storage;
use crate::ui::{Actions, Dialog, Feedback, Glyph, Icon, IconButton, Say, Stage, StageBar};
use crate::worker::WorkerFailed;

#[component]
pub fn ReviewScreen(record: Record) -> impl IntoView {
    let title = text::title(&record);
    let review = RwSignal::new(Review::new(record));
    let trial = RwSignal::new(None::<Game>);
    let menu = RwSignal::new(false);
    let parts = move || match trial.get() {
        None => untrack(|| replay(review, trial)),
        Some(game) => {
            let on_leave = Callback::new(move |()| trial.set(None));
            let intro =
                ViewFn::from(|| "Play on and see what happens. The kept game stays as it was.");
            view! { <Table game=RwSignal::new(game) intro=Some(intro) trimmings={Trimmings::Trial { on_leave }} /> }
                .into_any()
        }
    };
    view! {
        <Stage>
            <StageBar back="#/play" title>
                <IconButton icon=Glyph::More label="Moves and download" on_press=move || menu.set(true) />
            </StageBar>
            {parts}
        </Stage>
        <ReviewMenu review open=menu />
    }
}

fn replay(review: RwSignal<Review>, trial: RwSignal<Option<Game>>) -> AnyView {
    let question = Memo::new(move |_| review.read().question());
    let failed = consult(question, move |question, answer| {
        review.write().answer(question, answer)
    });
    let feedback = Signal::derive(move || {
        if failed.get() {
            return Feedback::bad(WorkerFailed.to_string());
        }
        let (tone, sentence) = text::review_status(&review.read());
        Feedback::new(tone, sentence)
    });
    let moves = review.read().record().moves();
    let step = move |label: &'static str, icon: Glyph, by: isize| {
        let target = move || {
            review
                .read()
                .at()
                .checked_add_signed(by)
                .filter(|&at| at <= moves)
        };
        view! {
            <button
                class="button tight"
                aria-label=label
                title=label
                aria-disabled=move || target().is_none().then_some("true")
                on:click=move |_| _ = target().map(|at| review.write().go_to(at))
            >
                <Icon icon />
            </button>
        }
    };
    let try_label = Signal::derive(move || match review.read().costly_here() {
        _ if failed.get() => "Try again".to_owned(),
        Some(costly) => format!("Try {}", costly.appraisal.better.played),
        None => "Play from here".to_owned(),
    });
    let can_try = Signal::derive(move || failed.get() || review.read().can_branch());
    let try_it = move || match failed.get() {
        true => failed.set(false),
        false => trial.set(Some(review.read().branch())),
    };
    view! {
        <Board scene=Signal::derive(move || review.read().scene()) />
        <Say feedback>
            <LeadGraph review />
            <Costliest review />
        </Say>
        <Actions>
            {step("Previous move", Glyph::Back, -1)}
            {step("Next move", Glyph::Next, 1)}
            <Button label=try_label usable=can_try on_press=try_it />
        </Actions>
    }
    .into_any()
}

#[component]
fn Costliest(review: RwSignal<Review>) -> impl IntoView {
    let found = Memo::new(move |_| {
        let review = review.read();
        review.is_complete().then(|| review.costliest())
    });
    let button = move |costly: CostlyMove| {
        let cost = text::cost(review.read_untracked().record(), &costly);
        view! {
            <button
                aria-pressed=move || (review.read().at() == costly.at).to_string()
                on:click=move |_| review.write().go_to(costly.at)
            >
                {format!("Move {} ({cost})", costly.at + 1)}
            </button>
        }
    };
    move || match found.get() {
        None => view! { <p class="costliest muted">"The coach is going through the game…"</p> }
            .into_any(),
        Some(found) if found.is_empty() => {
            view! { <p class="costliest muted">"The coach found no costly move."</p> }.into_any()
        }
        Some(found) => view! {
            <div class="costliest segmented" role="group" aria-label="The moves that cost most">
                {found.into_iter().map(button).collect_view()}
            </div>
        }
        .into_any(),
    }
}

#[component]
fn ReviewMenu(review: RwSignal<Review>, open: RwSignal<bool>) -> impl IntoView {
    let storage = use_storage();
    let record = StoredValue::new(review.read_untracked().record().clone());
    let on_pick = Callback::new(move |number| {
        review.write().go_to(number);
        open.set(false);
    });
    let is_sure = RwSignal::new(false);
    Effect::watch(
        move || open.track(),
        move |_, _, _| is_sure.set(false),
        false,
    );
    let delete = move |_| {
        if is_sure.get() {
            storage.remove::<Record>(&record.read_value().name());
            router::replace("#/play");
        }
        is_sure.set(true);
    };
    view! {
        <Dialog open title=text::title(&record.read_value())>
            <p class="muted">{text::terms(&record.read_value().spec)}</p>
            <div class="row">
                <button class="button" on:click=move |_| download_sgf(&record.read_value())>"Download SGF"</button>
                <button class="button danger" on:click=delete>
                    {move || if is_sure.get() { "Delete for good" } else { "Delete" }}
                </button>
            </div>
            {move_list(&record.read_value(), Some(on_pick))}
        </Dialog>
    }
}
