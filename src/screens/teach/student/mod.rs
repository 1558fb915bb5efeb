//! The student's side: opening a link, working through it, and handing in.

mod hand_in;
mod list;
mod recorder;
mod task;
mod welcome;

use leptos::prelude::*;
use twoeyes_homework::assignment::Assignment;
use twoeyes_homework::work::{Homework, Sealed};

pub use hand_in::not_delivered;
pub use welcome::Welcome;

use super::dates;
use super::lookup::with_entries;
use crate::components::ui::Page;
use crate::platform::clock::today;
use crate::platform::storage::use_storage;
use crate::routes::{Address, TeachRoute, WorkPage};

/// The screens under one student's work, which is stored under `key`.
pub fn screen(key: &str, page: WorkPage) -> AnyView {
    let storage = use_storage();
    let found = storage.load::<Sealed>(key).and_then(|sealed| {
        let Homework(issued) = storage.load(&sealed.work.assignment.to_string())?;
        Some((sealed, issued))
    });
    let Some((sealed, issued)) = found else {
        return view! {
            <Page title="This homework is not here">
                <p>"Work is kept in the browser in which it was done. Open the link from your teacher to start here."</p>
            </Page>
        }
        .into_any();
    };
    let assignment = issued.assignment.clone();
    match page {
        WorkPage::List => with_entries(assignment, move |entries| {
            list::list(&issued, &sealed.work, &entries)
        }),
        WorkPage::HandIn => with_entries(assignment, move |entries| {
            hand_in::screen(&sealed, &entries)
        }),
        WorkPage::Task { item, part } => {
            let help = assignment.hints;
            with_entries(assignment, move |entries| {
                task::screen(&sealed.work, &entries, item, part, help)
            })
        }
    }
}

fn task_href(key: &str, item: usize, part: usize) -> String {
    TeachRoute::Work(key.into(), WorkPage::Task { item, part }).href()
}

/// The teacher's message and the due date.
fn briefing(assignment: &Assignment) -> impl IntoView + use<> {
    let message = Some(assignment.message.clone()).filter(|message| !message.is_empty());
    let due = assignment.due.map(|due| {
        move || match dates::spoken(due) {
            date if due < today() => format!("This was due on {date}. You can still hand it in."),
            date => format!("Due on {date}."),
        }
    });
    view! {
        {message.map(|message| view! { <p class="teacher-message">{message}</p> })}
        {due.map(|due| view! { <p class="muted">{due}</p> })}
    }
}
