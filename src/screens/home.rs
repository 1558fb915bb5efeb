//! The first screen: one way in for a newcomer, and the way back in for everyone else.

use leptos::prelude::*;
use twoeyes_progress::Progress;
use twoeyes_scene::Scene;
use twoeyes_text::training::course_completion;
use twoeyes_tutor::syllabus::{Completion, Syllabus};

use crate::components::board::Diagram;
use crate::components::course::{Faults, use_course, use_opening};
use crate::components::help::HelpButton;
use crate::components::ui::{Glyph, Icon};
use crate::edition::use_edition;
use crate::platform::storage::use_storage;
use crate::routes::{Address, LearnRoute, PlayRoute, PuzzleRoute, Route};

/// A black group that lives with two eyes.
const EMBLEM: &str = "
    . . . . . . .
    . O O O O O .
    O X X X X X O
    O X . X . X O
    O X X X X X O
    . O O O O O .
    . . . . . . .";

const ELSEWHERE: [(Route, &str, &str); 3] = [
    (
        Route::Learn(LearnRoute::Map),
        "The course",
        "From the first stone to the full board, one small step at a time.",
    ),
    (
        Route::Puzzles(PuzzleRoute::Home),
        "Puzzles",
        "Any move that works is right. A wrong one is answered on the board.",
    ),
    (
        Route::Play(PlayRoute::Setup),
        "Play a game",
        "Against a gentle computer, a tough one, or a friend beside you.",
    ),
];

struct Hero {
    eyebrow: String,
    title: String,
    text: String,
    picture: Option<Scene>,
    completion: Option<Completion>,
    /// Links and their labels. The first is the obvious one.
    ways: [(Route, &'static str); 2],
}

#[component]
pub fn Home() -> impl IntoView {
    let storage = use_storage();
    document().set_title("Two Eyes: learn Go by playing");
    let hero = move || {
        if storage.progress(|progress| progress.is_new()) {
            // It arrives while the newcomer reads.
            untrack(use_opening);
            return welcome().view().into_any();
        }
        let course = use_course();
        match course.get() {
            Some(syllabus) => storage
                .progress(|progress| welcome_back(syllabus, !course.has_faults(), progress))
                .view()
                .into_any(),
            None => view! { <div class="hero"></div> }.into_any(),
        }
    };
    let card = |(route, title, text): (Route, &'static str, &'static str)| {
        view! { <li><a class="card" href=route.href()><h2>{title}</h2><p class="muted">{text}</p></a></li> }
    };
    view! {
        <div class="page">
            {hero}
            <Faults />
            {(use_edition().reminders)()}
            <ul class="cards home-cards">{Vec::from(ELSEWHERE.map(card))}</ul>
            <p class="muted footnote">
                "Free, with no account. Your progress stays on this device."
                <span class="when-offline-ready">" Two Eyes is saved here too, and works offline."</span>
            </p>
            <HelpButton class="button quiet centred" label="Keys and settings" />
        </div>
    }
}

fn emblem() -> Option<Scene> {
    EMBLEM.parse().ok().as_ref().map(Scene::new)
}

fn welcome() -> Hero {
    Hero {
        eyebrow: "Two Eyes".into(),
        title: "Learn Go by playing it".into(),
        text: "One board, two colours, and a few small rules. You will capture a stone in your first lessons.".into(),
        picture: emblem(),
        completion: None,
        ways: [(Route::Continue, "Play your first stone"), (Route::Placement, "I have played before")],
    }
}

fn welcome_back(syllabus: &Syllabus, is_whole: bool, progress: &Progress) -> Hero {
    let completion = Completion::of(syllabus.units(), progress);
    let Some(stop) = syllabus.resume(progress) else {
        let finished = is_whole && completion.done == completion.of;
        return Hero {
            eyebrow: "Welcome back".into(),
            title: if finished {
                "You have finished the course"
            } else {
                "Keep in practice"
            }
            .into(),
            text: "A few puzzles a day, and a game now and then, will keep you growing.".into(),
            picture: emblem(),
            completion: is_whole.then_some(completion),
            ways: [
                (Route::Puzzles(PuzzleRoute::Home), "Solve puzzles"),
                (Route::Play(PlayRoute::Setup), "Play a game"),
            ],
        };
    };
    let chapter = syllabus.chapter_of(stop.unit);
    Hero {
        eyebrow: chapter
            .map(|(number, chapter)| format!("Chapter {number} · {}", chapter.title))
            .unwrap_or_default(),
        title: stop.unit.title().into(),
        text: match stop.step() {
            Some(_) => format!(
                "Step {} of {} is next.",
                stop.index + 1,
                stop.unit.stops().len()
            ),
            None => "This chapter's game is next.".into(),
        },
        picture: stop.scene(),
        completion: Some(completion),
        ways: [
            (Route::Continue, "Continue"),
            (Route::Learn(LearnRoute::Map), "Course map"),
        ],
    }
}

impl Hero {
    fn view(self) -> impl IntoView {
        let [(first, first_label), (second, second_label)] = self.ways;
        let meter = self.completion.map(|completion| {
            view! {
                <label class="muted footnote">
                    <progress class="meter" value=completion.done max=completion.of></progress>
                    {course_completion(completion)}
                </label>
            }
        });
        view! {
            <div class="hero">
                // The picture invites a tap, so it leads where the first button does.
                <a class="hero-picture" href=first.href() tabindex="-1" aria-hidden="true">
                    {self.picture.map(|scene| view! { <Diagram scene /> })}
                </a>
                <div class="stack">
                    <p class="eyebrow">{self.eyebrow}</p>
                    <h1>{self.title}</h1>
                    <p class="lead">{self.text}</p>
                    <div class="row">
                        <a class="button primary" href=first.href()>{first_label} <Icon icon=Glyph::Next /></a>
                        <a class="button quiet" href=second.href()>{second_label}</a>
                    </div>
                    {meter}
                </div>
            </div>
        }
    }
}
