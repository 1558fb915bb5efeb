//! An assignment that has been set: its link, its results and its worksheet.

use leptos::prelude::*;
use twoeyes_classroom::entry::Entry;
use twoeyes_classroom::text;
use twoeyes_homework::assignment::{Assignment, Issued};

use super::collect::{Results, remove_results};
use super::custom::Worksheet;
use super::dates;
use super::lookup::with_entries;
use super::share::Share;
use crate::components::board::Diagram;
use crate::components::ui::{Page, Question, confirm};
use crate::platform::router;
use crate::platform::storage::use_storage;
use crate::routes::{Address, AssignmentPage, TeachRoute};

pub fn screen(issued: Issued, page: AssignmentPage) -> AnyView {
    let (id, title) = (issued.id, issued.assignment.title.clone());
    let body = match page {
        AssignmentPage::HandOut => handout(&issued),
        AssignmentPage::Results => view! { <Results issued=issued.clone() /> }.into_any(),
        AssignmentPage::Worksheet => return worksheet(issued),
    };
    let (about, shows_results) = (about(&issued.assignment), page == AssignmentPage::Results);
    view! {
        <Page title>
            <p class="muted">{about}</p>
            <nav class="tabs" aria-label="This assignment">
                <a href=TeachRoute::Assignment(id.to_string(), AssignmentPage::HandOut).href() aria-current=(!shows_results).then_some("page")>"Hand out"</a>
                <a href=TeachRoute::Assignment(id.to_string(), AssignmentPage::Results).href() aria-current=shows_results.then_some("page")>"Results"</a>
            </nav>
            {body}
        </Page>
    }
    .into_any()
}

/// "20 exercises · hints allowed · due Fri 8 Jan 2027".
pub fn about(assignment: &Assignment) -> String {
    let size = text::counted(assignment.items.len(), "exercise", "exercises");
    let hints = if assignment.hints {
        "hints allowed"
    } else {
        "no hints"
    };
    let due = assignment
        .due
        .map(|due| format!(" · due {}", dates::spoken(due)));
    format!("{size} · {hints}{}", due.unwrap_or_default())
}

fn worksheet(issued: Issued) -> AnyView {
    let link = router::absolute(TeachRoute::Homework(issued.code.clone()));
    let title = issued.assignment.title.clone();
    with_entries(issued.assignment, move |entries| {
        let numbered = (1..).zip(entries.iter());
        let printed = numbered.filter_map(|(number, entry)| Some((number, entry.printed.clone()?)));
        let (numbers, exercises): (Vec<usize>, _) = printed.unzip();
        view! { <Worksheet title=title.clone() exercises numbers link=Some(link.clone()) /> }
            .into_any()
    })
}

fn handout(issued: &Issued) -> AnyView {
    let (storage, id, assignment) = (use_storage(), issued.id, &issued.assignment);
    let homework = TeachRoute::Homework(issued.code.clone());
    let (homework, link) = (homework.href(), router::absolute(homework));
    let (file_name, file_text) = (
        text::file_name(&assignment.title, "txt"),
        text::assignment_file(&link),
    );
    let delete = move |_| {
        let question = Question {
            title: "Delete this assignment?".into(),
            detail: "It goes from this device, with all that was handed in for it.".into(),
            yes: "Yes, delete",
        };
        confirm(question, move || {
            remove_results(storage, &id.to_string());
            storage.remove::<Issued>(&id.to_string());
            router::replace(TeachRoute::Hub);
        });
    };
    let message = Some(assignment.message.clone()).filter(|message| !message.is_empty());
    let preview = |(item, entry): (usize, &Entry)| {
        view! {
            <div class="offer">
                {entry.cover().map(|scene| view! { <Diagram scene /> })}
                <strong>{text::sheet::numbered(item, entry)}</strong>
            </div>
        }
    };
    let previews = with_entries(assignment.clone(), move |entries| {
        view! { <div class="offers">{entries.iter().enumerate().map(preview).collect_view()}</div> }
            .into_any()
    });
    view! {
        <Share link label="Link for the class" file_name file_text />
        <div class="row">
            <a class="button" href=homework>"Try it as a student"</a>
            <a class="button" href=TeachRoute::Assignment(id.to_string(), AssignmentPage::Worksheet).href()>"Worksheet"</a>
            <a class="button" href=TeachRoute::Copy(id.to_string()).href()>"Copy and change"</a>
            <button class="button danger" on:click=delete>"Delete"</button>
        </div>
        {message.map(|message| view! { <p class="teacher-message">{message}</p> })}
        {previews}
    }
    .into_any()
}
