//! The timed run: a start page, the puzzles under a clock, and the results.
//! Leaving only pauses a run.

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use twoeyes_locale::{capitalised, t};
use twoeyes_progress::{Event, Mode, Outcome};
use twoeyes_text::training as text;
use twoeyes_tutor::training::{Drawn, Run};

use super::feed::{Feed, FeedState};
use super::puzzle::PuzzleView;
use super::thumbnail;
use crate::components::ui::{
    Glyph, Icon, IconButton, Page, Question, Stage, StageBar, announce, confirm, pause,
};
use crate::platform::place::remembered;
use crate::platform::storage::{Storage, now_ms, tab, use_storage};
use crate::routes::{Address, PuzzleRoute};

const TICK_MS: u32 = 200;
/// Long enough to see the stones come off.
const AFTER_SOLVED_MS: u64 = 700;
const WARNING_SECONDS: u64 = 20;

/// A run that is not over. It belongs to the tab, so that any way back to this screen finds it.
#[derive(Default, Serialize, Deserialize)]
pub struct Unfinished {
    pub run: Run,
    #[serde(rename = "deal")]
    state: FeedState,
}

impl Unfinished {
    fn key(storage: Storage) -> String {
        format!("two-eyes-run/{}", untrack(|| storage.learner()))
    }

    pub fn load(storage: Storage) -> Option<Unfinished> {
        serde_json::from_str(&tab::get(&Self::key(storage))?).ok()
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Finished {
    run: Run,
    best_before: u16,
}

#[component]
pub fn Timed() -> impl IntoView {
    let storage = use_storage();
    let key = StoredValue::new(Unfinished::key(storage));
    let is_running = RwSignal::new(false);
    let finished = remembered("run", || None);
    let start = Callback::new(move |()| is_running.set(true));
    let finish = Callback::new(move |run: Run| {
        let best_before = untrack(|| storage.progress(|progress| progress.best_run()));
        if run.solved() > 0 {
            storage.record(Event::Run {
                solved: run.solved(),
            });
        }
        tab::remove(&key.read_value());
        finished.set(Some(Finished { run, best_before }));
        is_running.set(false);
    });
    move || {
        match (is_running.get(), Unfinished::load(storage), finished.get()) {
        (true, from, _) => view! { <Running from=from.unwrap_or_default() key finish /> }.into_any(),
        (_, Some(paused), _) => view! { <Paused run=paused.run start finish /> }.into_any(),
        (_, _, Some(finished)) => view! { <Results finished start /> }.into_any(),
        _ => view! {
            <Page title=t!("puzzles-timed")>
                <ul class="run-rules">{Vec::from(text::run_rules().map(|rule| view! { <li>{rule}</li> }))}</ul>
                <Buttons label=t!("puzzles-run-start") start />
                <p class="muted">{move || text::best_run(storage.progress(|progress| progress.best_run()))}</p>
            </Page>
        }
        .into_any(),
    }
    }
}

fn ask_to_end(end: impl FnOnce() + 'static) {
    let question = Question {
        title: t!("puzzles-run-end-title").into(),
        detail: t!("puzzles-run-end-detail").into(),
        yes: t!("puzzles-run-end-yes"),
    };
    confirm(question, end);
}

#[component]
fn Paused(run: Run, start: Callback<()>, finish: Callback<Run>) -> impl IntoView {
    let so_far = text::run_so_far(&run);
    let end = move |_| {
        let run = run.clone();
        ask_to_end(move || finish.run(run));
    };
    view! {
        <Page title=t!("puzzles-run-paused")>
            <p>{so_far}</p>
            <div class="row">
                <button class="button primary" on:click=move |_| start.run(())>{t!("puzzles-run-resume")}</button>
                <button class="button" on:click=end>{t!("puzzles-run-end")}</button>
            </div>
        </Page>
    }
}

#[component]
fn Buttons(label: &'static str, start: Callback<()>) -> impl IntoView {
    view! {
        <div class="row">
            <button class="button primary" on:click=move |_| start.run(())>{label}</button>
            <a class="button" href=PuzzleRoute::Home.href()>{t!("puzzles-all")}</a>
        </div>
    }
}

#[component]
fn Running(from: Unfinished, key: StoredValue<String>, finish: Callback<Run>) -> impl IntoView {
    let (run, state) = (RwSignal::new(from.run), RwSignal::new(from.state));
    let feed = Feed::new(Signal::derive(move || run.read().query()), state);
    let ticked = StoredValue::new(now_ms());
    let tick = move || {
        let passed = now_ms().saturating_sub(ticked.get_value());
        *ticked.write_value() += passed;
        if !feed.is_waiting() {
            run.write().pass_time(passed);
        }
    };
    // It stops when this screen goes.
    StoredValue::new_local(Interval::new(TICK_MS, tick));

    let seconds = Memo::new(move |_| run.read().seconds_left());
    Effect::new(move || {
        let (seconds, state, run) = (seconds.get(), state.get(), run.get_untracked());
        if seconds == 0 {
            return finish.run(run);
        }
        let json = serde_json::to_string(&Unfinished { run, state }).expect("a run is plain data");
        tab::set(&key.read_value(), &json);
    });
    let late = Memo::new(move |_| seconds.get() <= WARNING_SECONDS);
    Effect::new(move || {
        if late.get() {
            announce(t!("puzzles-run-late", seconds = WARNING_SECONDS));
        }
    });
    let title = Memo::new(move |_| t!("puzzles-run-solved", solved = run.read().solved()));

    let puzzle = move |drawn: Drawn| {
        let answered = drawn.clone();
        // A timer that belongs to this puzzle, so that pressing Next first does not skip another.
        let advance = StoredValue::new_local(None);
        let on_outcome = Callback::new(move |outcome| {
            run.write().answer(answered.clone(), outcome);
            state.write().outcome = Some(outcome);
            if outcome == Outcome::Solved {
                let wait = pause(AFTER_SOLVED_MS).as_millis() as u32;
                advance.set_value(Some(Timeout::new(wait, move || feed.next())));
            }
        });
        let earlier = state.read_untracked().outcome;
        view! { <PuzzleView drawn mode=Mode::Timed earlier on_outcome on_next=move || feed.next() /> }
            .into_any()
    };
    view! {
        <Stage>
            <StageBar back=PuzzleRoute::Home.href() title>
                <span class="chip clock" class:late=late role="timer">
                    {move || text::clock(seconds.get())}
                </span>
                <IconButton icon=Glyph::Flag label=t!("puzzles-run-end") on_press=move || ask_to_end(move || run.write().stop()) />
            </StageBar>
            {feed.view(puzzle)}
        </Stage>
    }
}

#[component]
fn Results(finished: Finished, start: Callback<()>) -> impl IntoView {
    let Finished { run, best_before } = finished;
    let summary = text::run_result(run.solved(), run.results().len(), best_before);
    let spoken = summary.clone();
    Effect::new(move || announce(&spoken));
    let result = |(drawn, outcome): &(Drawn, Outcome)| {
        let shown = drawn.shown();
        let solved = *outcome == Outcome::Solved;
        let icon = if solved { Glyph::Check } else { Glyph::Close };
        view! {
            <li>
                <a class="card" class:missed=!solved href=PuzzleRoute::Link(shown.id, drawn.variant).href()>
                    {thumbnail(&shown.problem.board, shown.view)}
                    <span class="outcome"><Icon icon />{capitalised(text::outcome(*outcome))}</span>
                    <small class="muted">{text::theme_name(drawn.pack.theme)}</small>
                </a>
            </li>
        }
    };
    let results = run.results().iter().map(result).collect_view();
    view! {
        <Page title=t!("puzzles-run-over")>
            <p>{summary}</p>
            <Buttons label=t!("puzzles-run-again") start />
            <ul class="cards run-results">{results}</ul>
        </Page>
    }
}
