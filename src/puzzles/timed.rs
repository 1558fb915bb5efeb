//! The timed run: a start page, the puzzles under a clock, and the results.

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use twoeyes_course::progress::{Event, Mode, Outcome};
use twoeyes_course::text::{training as text, words};
use twoeyes_course::training::{Drawn, Run};

use super::dealer::Dealer;
use super::puzzle::PuzzleView;
use super::{Route, thumbnail};
use crate::storage::{now_ms, use_storage};
use crate::ui::{Glyph, Icon, IconButton, Page, Stage, StageBar, announce, pause};

const TICK_MS: u32 = 200;
/// Long enough to see the stones come off.
const AFTER_SOLVED_MS: u64 = 700;
const WARNING_SECONDS: u64 = 20;

#[component]
pub fn Timed() -> impl IntoView {
    let storage = use_storage();
    let run = RwSignal::new(None::<RwSignal<Run>>);
    let owner = Owner::current().unwrap_or_default();
    let start = Callback::new(move |()| run.set(Some(owner.with(RwSignal::default))));
    let over = Memo::new(move |_| run.get().map(|run| run.read().is_over()));
    move || {
        match (over.get(), run.get_untracked()) {
        (Some(false), Some(run)) => view! { <Running run /> }.into_any(),
        (Some(true), Some(run)) => view! { <Results run=run.get_untracked() start /> }.into_any(),
        _ => view! {
            <Page title="Timed run">
                <ul class="run-rules">{Vec::from(text::run_rules().map(|rule| view! { <li>{rule}</li> }))}</ul>
                <Buttons label="Start" start />
                <p class="muted">{move || text::best_run(storage.progress(|progress| progress.best_run()))}</p>
            </Page>
        }
        .into_any(),
    }
    }
}

#[component]
fn Buttons(label: &'static str, start: Callback<()>) -> impl IntoView {
    view! {
        <div class="row">
            <button class="button primary" on:click=move |_| start.run(())>{label}</button>
            <a class="button" href=Route::Home.href()>"All puzzles"</a>
        </div>
    }
}

#[component]
fn Running(run: RwSignal<Run>) -> impl IntoView {
    let dealer = Dealer::new(Signal::derive(move || run.read().wish()));
    let ticked = StoredValue::new(now_ms());
    let tick = move || {
        let passed = now_ms().saturating_sub(ticked.get_value());
        *ticked.write_value() += passed;
        if !dealer.is_waiting() {
            run.write().pass_time(passed);
        }
    };
    // It stops when this screen goes.
    StoredValue::new_local(Interval::new(TICK_MS, tick));

    let seconds = Memo::new(move |_| run.read().seconds_left());
    let late = Memo::new(move |_| seconds.get() <= WARNING_SECONDS);
    Effect::new(move || {
        if late.get() {
            announce(format!("{WARNING_SECONDS} seconds left."));
        }
    });
    let title = Memo::new(move |_| format!("{} solved", run.read().solved()));

    let puzzle = move |drawn: Drawn| {
        let answered = drawn.clone();
        // A timer that belongs to this puzzle, so that pressing Next first does not skip another.
        let advance = StoredValue::new_local(None);
        let on_outcome = Callback::new(move |outcome| {
            run.write().answer(answered.clone(), outcome);
            if outcome == Outcome::Solved {
                let wait = pause(AFTER_SOLVED_MS).as_millis() as u32;
                advance.set_value(Some(Timeout::new(wait, move || dealer.next())));
            }
        });
        view! { <PuzzleView drawn mode=Mode::Timed on_outcome on_next=move || dealer.next() /> }
            .into_any()
    };
    view! {
        <Stage>
            <StageBar back=Route::Home.href() title>
                <span class="chip clock" class:late=late role="timer">
                    {move || format!("{}:{:02}", seconds.get() / 60, seconds.get() % 60)}
                </span>
                <IconButton icon=Glyph::Flag label="End the run" on_press=move || run.write().stop() />
            </StageBar>
            {dealer.view(puzzle)}
        </Stage>
    }
}

#[component]
fn Results(run: Run, start: Callback<()>) -> impl IntoView {
    let storage = use_storage();
    let best = untrack(|| storage.progress(|progress| progress.best_run()));
    if run.solved() > 0 {
        storage.record(Event::Run {
            solved: run.solved(),
        });
    }
    let summary = text::run_result(run.solved(), run.results().len(), best);
    let spoken = summary.clone();
    Effect::new(move || announce(&spoken));
    let result = |(drawn, outcome): &(Drawn, Outcome)| {
        let shown = drawn.shown();
        let solved = *outcome == Outcome::Solved;
        let icon = if solved { Glyph::Check } else { Glyph::Close };
        view! {
            <li>
                <a class="card" class:missed=!solved href=Route::Link(shown.id, drawn.variant).href()>
                    {thumbnail(&shown.problem.board, shown.view)}
                    <span class="outcome"><Icon icon />{words::capitalised(text::outcome(*outcome))}</span>
                    <small class="muted">{text::theme_name(drawn.pack.theme)}</small>
                </a>
            </li>
        }
    };
    let results = run.results().iter().map(result).collect_view();
    view! {
        <Page title="The run is over">
            <p>{summary}</p>
            <Buttons label="Run again" start />
            <ul class="cards run-results">{results}</ul>
        </Page>
    }
}
