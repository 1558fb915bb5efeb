//! The first screen: the teacher's tools and assignments, and the student's homework.

use std::cmp::Reverse;

use leptos::prelude::*;
use twoeyes_classroom::text;
use twoeyes_homework::assignment::Issued;
use twoeyes_homework::work::Homework;

use super::collect::head_counts;
use super::files::{FileButton, TextFile};
use super::set;
use crate::components::ui::Page;
use crate::platform::router;
use crate::platform::storage::use_storage;
use crate::routes::{Address, AssignmentPage, OwnRoute, TeachRoute};

/// Each tool's route under `#/teach`, its name, and what it is for.
const TOOLS: [(TeachRoute, &str, &str); 4] = [
    (
        TeachRoute::Assign,
        "New assignment",
        "Pick lessons and puzzles, and get a link for the class.",
    ),
    (
        TeachRoute::Collect,
        "Collect results",
        "Paste what the students sent, and see who is stuck on what.",
    ),
    (
        TeachRoute::Own(OwnRoute::Library),
        "My exercises",
        "Set up your own positions, import SGF files, and print.",
    ),
    (
        TeachRoute::Own(OwnRoute::Projector(None)),
        "Projector board",
        "A full-screen board to explain on.",
    ),
];

#[component]
pub fn Hub() -> impl IntoView {
    let storage = use_storage();
    let tool = |(route, name, purpose): (TeachRoute, &'static str, &'static str)| {
        view! {
            <a class="card" href=route.href()>
                <h2>{name}</h2>
                <p class="muted">{purpose}</p>
            </a>
        }
    };
    let homework = move || {
        let all = storage.all::<Homework>().into_iter().map(|(_, it)| it.0);
        shelf("Your homework", all.collect(), |it| {
            (TeachRoute::Homework(it.code.clone()).href(), None)
        })
    };
    let assignments = move || {
        let counts = head_counts(storage);
        let all = storage.all::<Issued>().into_iter().map(|(_, it)| it);
        shelf(
            "Assignments that you set",
            all.collect(),
            |it| match counts.get(&it.id) {
                Some(count) => (
                    TeachRoute::Assignment(it.id.to_string(), AssignmentPage::Results).href(),
                    Some(format!("{count} handed in")),
                ),
                None => (
                    TeachRoute::Assignment(it.id.to_string(), AssignmentPage::HandOut).href(),
                    None,
                ),
            },
        )
    };
    view! {
        <Page title="Teach">
            {homework}
            <p>"Set homework with a link. Nobody needs an account, and nothing is sent to a server."</p>
            <div class="cards tools">{Vec::from(TOOLS.map(tool))}</div>
            {assignments}
            <OpenFile />
        </Page>
    }
}

/// The newest first. `link` gives each one's address, and any news of it.
fn shelf(
    heading: &'static str,
    mut all: Vec<Issued>,
    link: impl Fn(&Issued) -> (String, Option<String>),
) -> Option<AnyView> {
    all.sort_by_key(|issued| Reverse(issued.assignment.made_ms));
    let card = |issued: &Issued| {
        let (href, news) = link(issued);
        view! {
            <a class="card" href=href>
                <h3>{issued.assignment.title.clone()}</h3>
                <p class="muted">{set::about(&issued.assignment)}</p>
                {news.map(|news| view! { <strong>{news}</strong> })}
            </a>
        }
    };
    let cards = all.iter().map(card).collect_view();
    (!all.is_empty()).then(|| {
        view! { <section class="stack"><h2>{heading}</h2><div class="cards">{cards}</div></section> }.into_any()
    })
}

#[component]
fn OpenFile() -> impl IntoView {
    let trouble = RwSignal::new(None);
    let on_files = Callback::new(move |files: Vec<TextFile>| {
        for TextFile { name, text } in files {
            let read = |text: String| {
                Issued::read(&text).map_err(|fault| format!("{name} {}", text::fault(fault)))
            };
            match text.and_then(read) {
                Ok(issued) => router::go(TeachRoute::Homework(issued.code.clone())),
                Err(why) => trouble.set(Some(why)),
            }
        }
    });
    view! {
        <div class="row">
            <p class="muted">"Did your teacher send a file?"</p>
            <FileButton label="Open homework" multiple=false on_files />
        </div>
        {move || trouble.get().map(|why| view! { <p class="notice" role="alert">{why}</p> })}
    }
}
