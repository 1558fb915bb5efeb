//! What an assignment's link opens.

use leptos::prelude::*;
use twoeyes_classroom::marking::roll;
use twoeyes_classroom::text;
use twoeyes_homework::assignment::Issued;
use twoeyes_homework::work::{DetailedWork, Homework, Sealed, Work};

use super::briefing;
use crate::components::ui::{Page, announce};
use crate::platform::router;
use crate::platform::storage::{today, use_storage};
use crate::routes::{Address, TeachRoute, WorkPage};

#[component]
pub fn Welcome(code: String) -> impl IntoView {
    match Issued::read(&code) {
        Ok(issued) => introduce(issued),
        Err(fault) => view! {
            <Page title="This link does not open">
                <p class="notice" role="alert">{format!("The link {}", text::fault(fault))}</p>
                <div class="row"><a class="button" href=TeachRoute::Hub.href()>"Open a file instead"</a></div>
            </Page>
        }
        .into_any(),
    }
}

fn introduce(issued: Issued) -> AnyView {
    let storage = use_storage();
    // A class may share one tablet, so the link offers everyone who has started on it.
    let works = storage.all::<Sealed>();
    let works = works.iter().map(|(_, sealed)| &sealed.work);
    let started = roll(works.filter(|work| work.assignment == issued.id));
    let question = match started.len() {
        0 => "Your name",
        _ => "Someone else? Your name",
    };
    let is_first = started.is_empty();
    let carry_on = started.into_iter().map(|student| {
        let label = format!("Continue as {}", student.label);
        view! { <a class="button primary" href=TeachRoute::Work(student.key.clone(), WorkPage::List).href()>{label}</a> }
    });

    let Issued { assignment, .. } = &issued;
    let (title, briefing) = (assignment.title.clone(), briefing(assignment));
    let size = text::counted(assignment.items.len(), "exercise", "exercises");
    let name = RwSignal::new(String::new());
    let start = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let student = (js_sys::Math::random() * 2f64.powi(48)) as u64;
        let work = Work::begin(&issued, &name.get(), student, today());
        let Some(sealed) = work.and_then(|work| DetailedWork::from(work).seal()) else {
            return announce("Type your name first.");
        };
        storage.save(&issued.id.to_string(), &Homework(issued.clone()));
        storage.save(&sealed.work.key(), &sealed);
        router::go(TeachRoute::Work(sealed.work.key(), WorkPage::List));
    };
    view! {
        <Page title>
            {briefing}
            <div class="row" hidden=is_first>{carry_on.collect_view()}</div>
            <form class="card stack narrow" on:submit=start>
                <label class="field">
                    {question}
                    <input type="text" required pattern=r".*\S.*" maxlength=Work::MAX_NAME autocomplete="off" bind:value=name />
                </label>
                <button class="button" class:primary=is_first>"Start"</button>
                <p class="muted">
                    {size} ". You can stop and come back. When you hand in, your teacher sees your name, "
                    "the moves you tried, your hints and undos, and your time. Nothing is sent before that."
                </p>
            </form>
        </Page>
    }
    .into_any()
}
