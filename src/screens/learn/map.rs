//! The course map: every chapter, lesson and game, and how far the learner is. Nothing is locked.

use leptos::prelude::*;
use twoeyes_content::{Chapter, Step};
use twoeyes_locale::t;
use twoeyes_text::course::chapter_completion;
use twoeyes_tutor::syllabus::{Completion, Standing, Syllabus, Unit};

use super::route_to;
use crate::components::board::Diagram;
use crate::components::course::Faults;
use crate::components::ui::{Glyph, Icon, Page};
use crate::platform::storage::use_storage;
use crate::routes::{Address, Route};

pub fn view(syllabus: &'static Syllabus) -> impl IntoView {
    let storage = use_storage();
    let next = Memo::new(move |_| {
        storage.progress(|progress| syllabus.resume(progress).map(|stop| stop.unit.id()))
    });
    let resume = move || {
        let stop = storage.progress(|progress| syllabus.resume(progress))?;
        let new = storage.progress(|progress| progress.is_new());
        Some(
            view! { <a class="button primary" href=route_to(stop).href()>{t!("lesson-map-resume", new, title = stop.unit.title())}</a> },
        )
    };
    let chapters = (1..)
        .zip(&syllabus.chapters)
        .map(move |(number, chapter)| chapter_card(number, chapter, next));
    view! {
        <Page title=t!("lesson-map-title")>
            <Faults />
            <div class="row">
                {resume}
                <a class="button" href=Route::Placement.href()>{t!("lesson-map-placement")}</a>
                <a class="button" href=Route::Glossary.href()><Icon icon=Glyph::Book /> {t!("ui-glossary")}</a>
            </div>
            <ol class="chapters">{chapters.collect_view()}</ol>
        </Page>
    }
}

fn chapter_card(
    number: usize,
    chapter: &'static Chapter,
    next: Memo<Option<&'static str>>,
) -> impl IntoView {
    let storage = use_storage();
    let completion =
        move || storage.progress(|progress| Completion::of(Unit::all_of(chapter), progress));
    view! {
        <li class="card chapter">
            <div class="chapter-head">
                {cover(chapter).map(|step| view! { <Diagram scene=step.scene() /> })}
                <div>
                    <p class="eyebrow">{move || chapter_completion(number, completion())}</p>
                    <h2>{chapter.title.as_str()}</h2>
                    <p class="muted">{chapter.summary.as_str()}</p>
                </div>
            </div>
            <ol class="units">{Unit::all_of(chapter).map(|unit| unit_row(unit, next)).collect_view()}</ol>
        </li>
    }
}

/// The step that stands for the chapter in the placement check also makes the best picture of it.
fn cover(chapter: &Chapter) -> Option<&Step> {
    let placement = chapter
        .steps()
        .find(|step| chapter.placement.as_ref() == Some(&step.id));
    placement.or_else(|| chapter.steps().next())
}

fn unit_row(unit: Unit<'static>, next: Memo<Option<&'static str>>) -> impl IntoView {
    let storage = use_storage();
    move || {
        let (standing, entrance) =
            storage.progress(|progress| (unit.standing(progress), unit.entrance(progress)));
        let (class, note) = match (standing, unit) {
            (Standing::Done, _) => ("unit done", t!("lesson-map-done").into()),
            (Standing::Known, _) => ("unit known", t!("lesson-map-known").into()),
            (Standing::Started { done, of }, _) => {
                ("unit started", t!("lesson-map-started", done, of))
            }
            (Standing::Untouched, Unit::Game(_)) => ("unit", t!("lesson-map-game").into()),
            (Standing::Untouched, Unit::Lesson(lesson)) => {
                ("unit", t!("lesson-map-steps", steps = lesson.steps.len()))
            }
        };
        let icon = match (standing, unit) {
            (Standing::Done | Standing::Known, _) => Some(Glyph::Check),
            (_, Unit::Game(_)) => Some(Glyph::Flag),
            (_, Unit::Lesson(lesson)) => lesson.review.then_some(Glyph::Restart),
        };
        view! {
            <li>
                <a class=class href=route_to(entrance).href() aria-current=(next.get() == Some(unit.id())).then_some("step")>
                    <span class="bead">{icon.map(|icon| view! { <Icon icon /> })}</span>
                    <span>{unit.title()}</span>
                    " "
                    <small>{note}</small>
                </a>
            </li>
        }
    }
}
