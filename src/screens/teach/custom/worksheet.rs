//! Exercises on paper, with an answer key. The pages on screen are the pages that print.

use leptos::prelude::*;
use twoeyes_authoring::{sheet, text};
use twoeyes_content::CustomExercise;
use twoeyes_content::status_step;
use twoeyes_course::jobs::{Request, Response};
use twoeyes_scene::Scene;
use twoeyes_text::status_name;
use twoeyes_tutor::lesson::{AnswerKey, RightAnswer};

use super::ask;
use super::controls::{Press, Switch, TextField, choice};
use crate::components::board::Diagram;
use crate::components::ui::Page;
use crate::platform::worker::{Asker, WorkerFailed};
use crate::screens::teach::qr::Qr;

/// The code of a longer link is too fine to scan in a page's corner, and gets a page of its own.
const LONGEST_CORNER_LINK: usize = 400;
const LONGEST_TITLE: usize = 80;

/// A diagram and its caption.
type Figure = (Scene, String);

#[derive(Clone, Copy, PartialEq)]
struct Format {
    per_page: usize,
    /// The class that `style/worksheet.css` knows the paper by.
    paper: &'static str,
}

#[component]
pub fn Worksheet(
    title: String,
    exercises: Vec<CustomExercise>,
    /// The exercises' numbers in their assignment. Without them they are counted from 1.
    #[prop(optional)]
    numbers: Option<Vec<usize>>,
    link: Option<String>,
) -> impl IntoView {
    if exercises.is_empty() {
        return view! {
            <Page title="Worksheet"><p>"There is nothing to print: a worksheet holds puzzles and your own exercises."</p></Page>
        }
        .into_any();
    }
    let (title, with_key) = (RwSignal::new(title), RwSignal::new(true));
    let format = RwSignal::new(Format {
        per_page: 6,
        paper: usual_paper(),
    });
    let questions: Vec<Figure> = exercises
        .iter()
        .map(|exercise| (sheet::question(exercise), exercise.task()))
        .collect();
    let count = questions.len();
    let numbers = StoredValue::new(numbers.unwrap_or_else(|| (1..=count).collect()));
    let (answers, failure) = (RwSignal::new(Vec::new()), RwSignal::new(None));
    let asker = Asker::new();
    leptos::task::spawn_local(async move {
        for exercise in &exercises {
            match answer(asker, exercise).await {
                Ok(figure) => _ = answers.try_update(|answers| answers.push(figure)),
                Err(why) => {
                    failure.try_set(Some(why));
                    return;
                }
            }
        }
    });
    let key_is_ready = Memo::new(move |_| answers.read().len() == count);
    let can_print = Signal::derive(move || key_is_ready.get() || !with_key.get());
    let state = move || {
        let progress = || {
            format!(
                "Working out the answers: {} of {count}…",
                answers.read().len()
            )
        };
        (!can_print.get()).then(|| failure.get().map_or_else(progress, |why| why.to_string()))
    };

    let (corner_link, long_link) = match link {
        Some(link) if link.len() > LONGEST_CORNER_LINK => (None, Some(link)),
        short => (short, None),
    };
    let fits_a_code = long_link
        .as_deref()
        .map(|link| twoeyes_homework::qr::picture(link).is_some());
    let code_page = long_link.filter(|_| fits_a_code == Some(true)).map(|link| {
        view! {
            <section class=move || format!("paper {}", format.get().paper)>
                <div class="paper-code"><h2>{title}</h2><p>"Scan this to do the exercises on a phone or tablet."</p><Qr text=link /></div>
            </section>
        }
    });
    let key = move || {
        (with_key.get() && key_is_ready.get()).then(|| {
            pages(
                &numbers.read_value(),
                &answers.read_untracked(),
                format.get(),
                title,
                None,
                true,
            )
        })
    };
    let per_page = move || format.get().per_page;
    view! {
        <Page title="Worksheet">
            <div class="worksheet-form">
                <TextField label="Title" longest=LONGEST_TITLE text=title set=move |text| title.set(text) />
                {choice("To a page", [(6, "6"), (12, "12")], per_page, move |count| format.write().per_page = count)}
                {choice("Paper", [("a4", "A4"), ("letter", "Letter")], move || format.get().paper, move |paper| format.write().paper = paper)}
                <Switch label="Answer key" on=with_key set=move |on| with_key.set(on) />
                <Press label="Print" primary=true works=can_print on_press=|| _ = window().print() />
                <p class="muted">{state}</p>
                <p class="muted" hidden=fits_a_code != Some(false)>"This assignment is too long for a QR code. Send its link or its file."</p>
            </div>
            <div class="papers">
                {move || pages(&numbers.read_value(), &questions, format.get(), title, corner_link.as_deref(), false)}
                {code_page}
                {key}
            </div>
        </Page>
    }
    .into_any()
}

/// Letter where it is the custom, as far as the browser's language tells.
fn usual_paper() -> &'static str {
    let language = window().navigator().language().unwrap_or_default();
    let uses_letter = ["-US", "-CA", "-MX", "-PH"]
        .iter()
        .any(|region| language.ends_with(region));
    if uses_letter { "letter" } else { "a4" }
}

async fn answer(asker: Asker, exercise: &CustomExercise) -> Result<Figure, WorkerFailed> {
    let unproved = || {
        (
            sheet::question(exercise),
            "The solver proves no answer.".to_owned(),
        )
    };
    if let CustomExercise::Proved(puzzle) = exercise
        && puzzle.asks_status
    {
        let Response::Step(key) =
            ask::request(asker, Request::Step(status_step(puzzle).into())).await?
        else {
            return Err(WorkerFailed);
        };
        return Ok(match *key {
            Ok(AnswerKey {
                answer: RightAnswer::Status(proof),
                ..
            }) => (
                sheet::question(exercise),
                format!("{}.", status_name(proof.status)),
            ),
            _ => unproved(),
        });
    }
    let study = ask::study(asker, exercise).await?;
    let answer = sheet::answer(exercise, study.as_ref());
    Ok(answer.map_or_else(unproved, |(scene, remarks)| {
        (scene, text::key_caption(&remarks))
    }))
}

fn pages(
    numbers: &[usize],
    figures: &[Figure],
    format: Format,
    title: RwSignal<String>,
    link: Option<&str>,
    is_key: bool,
) -> AnyView {
    let count = figures.len().div_ceil(format.per_page);
    let page = |(index, figures): (usize, &[Figure])| {
        let figure = |(number, (scene, caption)): (&usize, &Figure)| {
            view! {
                <figure>
                    <figcaption><b>{number.to_string()}</b> " " {caption.clone()}</figcaption>
                    <Diagram scene=scene.clone() />
                </figure>
            }
        };
        let figures = numbers[index * format.per_page..]
            .iter()
            .zip(figures)
            .map(figure)
            .collect_view();
        let place = format!(
            "{} {} of {count}",
            if is_key { "Answer key, page" } else { "Page" },
            index + 1
        );
        view! {
            <section class=format!("paper {}", format.paper) aria-label=place.clone()>
                <div class="paper-body" class:dense=format.per_page == 12>
                    <div class="paper-head">
                        <div>
                            <h2>{is_key.then_some("Answers: ")}{title}</h2>
                            {(!is_key).then(|| view! { <p class="paper-name">"Name"</p> })}
                        </div>
                        {link.map(|link| view! { <Qr text=link.to_owned() /> })}
                    </div>
                    <div class="paper-figures">{figures}</div>
                    <p class="paper-foot">{format!("{place} · Two Eyes")}</p>
                </div>
            </section>
        }
        .into_any()
    };
    figures
        .chunks(format.per_page)
        .enumerate()
        .map(page)
        .collect_view()
        .into_any()
}
