use leptos::prelude::*;
use twoeyes_course::content::status_step;
use twoeyes_course::exercise::Options;
use twoeyes_course::progress::{Event, Mode, Outcome};
use twoeyes_course::scene::Scene;
use twoeyes_course::text;
use twoeyes_course::training::Drawn;

use super::turn::Turn;
use crate::exercise::ExerciseView;
use crate::router::encode;
use crate::step::StepView;
use crate::storage::{now_ms, use_storage};

/// One puzzle, for a `Stage`. It records the attempt.
#[component]
pub fn PuzzleView(
    drawn: Drawn,
    mode: Mode,
    #[prop(into)] on_next: Callback<()>,
    #[prop(optional)] on_outcome: Option<Callback<Outcome>>,
) -> impl IntoView {
    let storage = use_storage();
    let (puzzle, theme) = (drawn.shown(), drawn.pack.theme);
    let lesson = StoredValue::new(drawn.pack.lesson.clone());
    let turn = Turn::new(move |outcome| {
        storage.record(Event::Puzzle(drawn.attempt(outcome, mode)));
        on_outcome.inspect(|on_outcome| on_outcome.run(outcome));
    });
    let actions = turn.next_button(on_next);
    // Following a link would end a timed run.
    let link = move || {
        let lesson = lesson
            .get_value()
            .filter(|_| turn.went_wrong() && mode != Mode::Timed)?;
        Some(lesson_link(&lesson, text::training::theme_name(theme)))
    };
    if puzzle.asks_status {
        let step = status_step(&puzzle);
        return view! { <StepView step on_outcome=turn.on_step() actions note=move || link /> }
            .into_any();
    }

    let problem = puzzle.problem;
    let options = Options {
        expected: puzzle.outcome,
        seed: now_ms(),
        base: Some(Scene {
            view: puzzle.view,
            ..Scene::new(&problem.board)
        }),
        idea: puzzle.hint,
        theme: Some(theme),
        help: mode != Mode::Timed,
        ..Options::default()
    };
    let task = puzzle
        .text
        .unwrap_or_else(|| text::task(&problem, puzzle.outcome));
    turn.introduce(&task);
    let about = text::training::about_puzzle(theme, puzzle.rating);
    view! {
        <ExerciseView
            problem
            options
            prompt=move || view! { <p>{task.clone()}</p>{link} }
            success=move || view! { <p>{about.clone()}</p>{link} }
            on_attempt=turn.on_attempt()
            on_done=turn.on_done()
            actions
        />
    }
    .into_any()
}

pub fn lesson_link(lesson: &str, subject: &str) -> AnyView {
    let (href, label) = (
        format!("#/learn/{}", encode(lesson)),
        format!("See the lesson: {subject}"),
    );
    view! { <a class="puzzle-note" href=href>{label}</a> }.into_any()
}
