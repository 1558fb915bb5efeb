//! One lesson at a glance. Its last step leads here: a place to stop, look back or go on.

use leptos::prelude::*;
use twoeyes_content::Lesson;
use twoeyes_tutor::syllabus::{Standing, Stop, Syllabus, Unit};

use super::route_to;
use crate::components::board::Diagram;
use crate::components::terms::term_cards;
use crate::components::ui::{Focus, Glyph, Icon, Page, announce_when_drawn};
use crate::platform::storage::use_storage;
use crate::routes::{Address, LearnRoute, Route};

pub fn view(syllabus: &'static Syllabus, lesson: &'static Lesson) -> impl IntoView {
    let (storage, unit) = (use_storage(), Unit::Lesson(lesson));
    let (standing, entrance) =
        storage.progress(|progress| (unit.standing(progress), unit.entrance(progress)));
    let done = standing == Standing::Done;
    let verdict = match standing {
        Standing::Done => "Lesson finished. Well done!".into(),
        Standing::Started { done, of } => format!("You have done {done} of its {of} steps."),
        Standing::Known => "The placement check says that you know this one.".into(),
        Standing::Untouched => "You have not done this lesson yet.".into(),
    };
    announce_when_drawn(verdict.clone());
    Focus::Primary.take();

    let (next_link, next_label) = match syllabus.unit_after(unit) {
        Some(next) => (
            route_to(storage.progress(|progress| next.entrance(progress))).href(),
            format!("Next: {}", next.title()),
        ),
        None => (Route::Home.href(), "Finish".into()),
    };
    let terms: Vec<_> = syllabus
        .terms
        .iter()
        .filter(|term| term.lesson == lesson.id)
        .collect();
    let words = (!terms.is_empty()).then(|| {
        view! { <section class="stack"><h2>"New words"</h2> {term_cards(terms)}</section> }
    });
    let tile = move |stop: Stop<'static>| {
        let done = storage.progress(|progress| progress.is_done(stop.id()));
        let label = format!("Step {}", stop.index + 1);
        view! {
            <li>
                <a class="card tile" href=route_to(stop).href() aria-label=done.then(|| format!("{label}, done"))>
                    {stop.scene().map(|scene| view! { <Diagram scene /> })}
                    <span>{done.then(|| view! { <Icon icon=Glyph::Check /> })} {label.clone()}</span>
                </a>
            </li>
        }
    };

    view! {
        <Page title=unit.title()>
            <p class="verdict" class:done=done>
                {done.then(|| view! { <span class="bead"><Icon icon=Glyph::Check /></span> })} {verdict}
            </p>
            <div class="row">
                {(!done).then(|| view! { <a class="button primary" href=route_to(entrance).href()>{format!("Go to step {}", entrance.index + 1)}</a> })}
                <a class="button" class:primary=done href=next_link>{next_label} <Icon icon=Glyph::Next /></a>
                <a class="button quiet" href=LearnRoute::Map.href()>"Course map"</a>
            </div>
            {words}
            <section class="stack">
                <h2>"Steps"</h2>
                <ol class="tiles">{unit.stops().map(tile).collect_view()}</ol>
            </section>
        </Page>
    }
}
