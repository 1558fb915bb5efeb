//! A kept game: replay, the graph of the lead, and the moves that cost most.

use leptos::prelude::*;
use twoeyes_game::{CostlyMove, Game, Onward, Record, Review, SavedGame, Session};
use twoeyes_locale::t;
use twoeyes_text::game as text;

use super::buttons::Button;
use super::graph::LeadGraph;
use super::menu::{download_sgf, move_list};
use super::panel::GamePanel;
use super::switch_to;
use crate::components::board::Board;
use crate::components::ui::{
    Actions, Dialog, Feedback, Glyph, Icon, IconButton, Question, Say, Stage, StageBar, confirm,
};
use crate::platform::place::Slot;
use crate::platform::router;
use crate::platform::storage::use_storage;
use crate::platform::worker::{Asker, WorkerFailed};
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
                <IconButton icon=Glyph::More label=t!("game-review-menu") on_press=move || menu.set(true) />
            </StageBar>
            {parts}
        </Stage>
        <ReviewMenu review open=menu back />
    }
}

fn trial(review: RwSignal<Review>) -> AnyView {
    let slot = Slot::<SavedGame>::new("trial");
    let game = slot
        .get()
        .map_or_else(|| review.read().branch(), Game::from);
    let session = RwSignal::new(Session::trial(game));
    Effect::new(move || slot.set(&SavedGame::from(session.read().game())));
    let on_leave = Callback::new(move |()| {
        router::return_to(PlayRoute::Review(review.read().record().name()))
    });
    let intro = ViewFn::from(|| t!("game-review-trial"));
    view! { <GamePanel session intro=Some(intro) on_leave /> }.into_any()
}

fn replay(review: RwSignal<Review>) -> AnyView {
    let (storage, slot) = (use_storage(), Slot::new("move"));
    if let Some(at) = slot.get() {
        review.write().go_to(at);
    }
    Effect::new(move || slot.set(&review.read().at()));
    let (asker, question) = (Asker::new(), move || review.read().question());
    asker.serve(question, move |question, answer| {
        if let Ok(answer) = answer {
            review.write().answer(&question, answer);
        }
    });
    let feedback = Signal::derive(move || {
        if asker.failed() {
            return Feedback::bad(WorkerFailed.to_string());
        }
        let (tone, sentence) = text::review_status(&review.read());
        Feedback::new(tone, sentence)
    });
    let step = move |label: &'static str, icon: Glyph, by: isize| {
        let target = move || review.read().step(by);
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
    let try_label = Signal::derive(move || match asker.failed() {
        true => t!("ui-try-again").to_owned(),
        false => text::onward_label(review.read().onward()),
    });
    let can_try = Signal::derive(move || asker.failed() || review.read().can_branch());
    let try_it = move || match review.with(Review::onward) {
        _ if asker.failed() => asker.retry(),
        Onward::Continue => switch_to(storage, review.read().record().clone()),
        _ => router::go(PlayRoute::Trial(review.read().record().name())),
    };
    view! {
        <Board scene=Signal::derive(move || review.read().scene()) />
        <div class="review-notes">
            <LeadGraph review />
            <Costliest review />
            <Say feedback />
        </div>
        <Actions>
            {step(t!("game-review-previous"), Glyph::Back, -1)}
            {step(t!("game-review-next"), Glyph::Next, 1)}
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
                {t!("game-review-costly-move", number = costly.at + 1, cost)}
            </button>
        }
    };
    move || match found.get() {
        None => view! { <p class="costliest muted">{t!("game-review-working")}</p> }.into_any(),
        Some(found) if found.is_empty() => {
            view! { <p class="costliest muted">{t!("game-review-nothing")}</p> }.into_any()
        }
        Some(found) => view! {
            <div class="costliest segmented" role="group" aria-label=t!("game-review-costly-moves")>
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
            title: t!("game-delete-question").into(),
            detail: t!("game-delete-detail").into(),
            yes: t!("game-delete-yes"),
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
                <button class="button" on:click=move |_| download_sgf(&record.read_value())>{t!("game-download")}</button>
                <button class="button danger" on:click=delete>{t!("game-delete")}</button>
            </div>
            {move_list(&record.read_value(), Some(on_pick))}
        </Dialog>
    }
}
