//! A kept game: replay, the graph of the lead, and the moves that cost most.

use leptos::prelude::*;
use twoeyes_game::{CostlyMove, Game, Record, Review, SavedGame};
use twoeyes_text::game as text;

use super::buttons::Button;
use super::consult::consult;
use super::graph::LeadGraph;
use super::kept::download_sgf;
use super::menu::move_list;
use super::table::{Table, Trimmings};
use super::take_up;
use crate::components::board::Board;
use crate::components::ui::{
    Actions, Dialog, Feedback, Glyph, Icon, IconButton, Question, Say, Stage, StageBar, confirm,
};
use crate::platform::place::Slot;
use crate::platform::router;
use crate::platform::storage::use_storage;
use crate::platform::worker::WorkerFailed;
use crate::routes::{Address, LearnRoute, PlayRoute, Route, TeachRoute};

#[component]
pub fn ReviewScreen(record: Record, is_trying: Memo<bool>) -> impl IntoView {
    let title = text::title(&record);
    let review = RwSignal::new(Review::new(record));
    let menu = RwSignal::new(false);
    // A chapter's or a homework's game leads back to where it was played.
    let back = Memo::new(move |last: Option<&Route>| match (is_trying.get(), last) {
        (true, Some(last)) => last.clone(),
        _ => router::origin()
            .filter(|origin| {
                matches!(
                    origin,
                    Route::Learn(LearnRoute::Id(_)) | Route::Teach(TeachRoute::Work(..))
                )
            })
            .unwrap_or(Route::Play(PlayRoute::Setup)),
    });
    let parts = move || match is_trying.get() {
        false => untrack(|| replay(review)),
        true => untrack(|| trial(review)),
    };
    view! {
        <Stage>
            <StageBar back=Signal::derive(move || back.read().href()) title>
                <IconButton icon=Glyph::More label="Moves and download" on_press=move || menu.set(true) />
            </StageBar>
            {parts}
        </Stage>
        <ReviewMenu review open=menu back />
    }
}

fn trial(review: RwSignal<Review>) -> AnyView {
    let slot = Slot::<SavedGame>::new("trial");
    let game = RwSignal::new(
        slot.get()
            .map_or_else(|| review.read().branch(), Game::from),
    );
    Effect::new(move || slot.set(&SavedGame::from(&*game.read())));
    let on_leave = Callback::new(move |()| {
        router::return_to(PlayRoute::Review(review.read().record().name()))
    });
    let intro = ViewFn::from(|| "Play on and see what happens. The kept game stays as it was.");
    view! { <Table game intro=Some(intro) trimmings={Trimmings::Trial { on_leave }} /> }.into_any()
}

fn replay(review: RwSignal<Review>) -> AnyView {
    let (storage, slot) = (use_storage(), Slot::new("move"));
    if let Some(at) = slot.get() {
        review.write().go_to(at);
    }
    Effect::new(move || slot.set(&review.read().at()));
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
                data-repeat
                aria-label=label
                title=label
                aria-disabled=move || target().is_none().then_some("true")
                on:click=move |_| _ = target().map(|at| review.write().go_to(at))
            >
                <Icon icon />
            </button>
        }
    };
    let is_unfinished_end = move || {
        let review = review.read();
        review.record().result.is_none() && review.at() == moves
    };
    let try_label = Signal::derive(move || match review.read().costly_here() {
        _ if failed.get() => "Try again".to_owned(),
        Some(costly) => format!("Try {}", costly.appraisal.better.played),
        None if is_unfinished_end() => "Continue this game".to_owned(),
        None => "Play from here".to_owned(),
    });
    let can_try = Signal::derive(move || failed.get() || review.read().can_branch());
    let try_it = move || match failed.get() {
        true => failed.set(false),
        false if is_unfinished_end() => take_up(storage, review.read().record().clone()),
        false => router::go(PlayRoute::Trial(review.read().record().name())),
    };
    view! {
        <Board scene=Signal::derive(move || review.read().scene()) />
        <div class="review-notes">
            <LeadGraph review />
            <Costliest review />
            <Say feedback />
        </div>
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
fn ReviewMenu(review: RwSignal<Review>, open: RwSignal<bool>, back: Memo<Route>) -> impl IntoView {
    let storage = use_storage();
    let record = StoredValue::new(review.read_untracked().record().clone());
    let on_pick = Callback::new(move |number| {
        review.write().go_to(number);
        open.set(false);
    });
    let delete = move |_| {
        let question = Question {
            title: "Delete this game?".into(),
            detail: "Only an exported file can bring it back.".into(),
            yes: "Delete for good",
        };
        confirm(question, move || {
            storage.remove::<Record>(&record.read_value().name());
            router::replace(back.get_untracked());
        });
    };
    view! {
        <Dialog open title=text::title(&record.read_value())>
            <p class="muted">{text::terms(&record.read_value().spec)}</p>
            <div class="row">
                <button class="button" on:click=move |_| download_sgf(&record.read_value())>"Download SGF"</button>
                <button class="button danger" on:click=delete>"Delete"</button>
            </div>
            {move_list(&record.read_value(), Some(on_pick))}
        </Dialog>
    }
}
