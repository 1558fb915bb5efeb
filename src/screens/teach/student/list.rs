//! The student's list of exercises, and handing in.

use leptos::prelude::*;
use twoeyes_classroom::entry::{Entry, Headway};
use twoeyes_classroom::text;
use twoeyes_game::SavedGame;
use twoeyes_homework::assignment::Issued;
use twoeyes_homework::work::{Homework, Sealed, Work};

use super::briefing;
use crate::components::board::Diagram;
use crate::components::ui::{Page, Question, confirm};
use crate::platform::router;
use crate::platform::storage::{Storage, use_storage};
use crate::routes::{Address, TeachRoute, WorkPage};

pub fn headways(work: &Work, entries: &[Entry]) -> Vec<Headway> {
    let entries = entries.iter().enumerate();
    entries
        .map(|(item, entry)| entry.headway(item, work))
        .collect()
}

/// How many exercises are done, and how many can be.
pub fn tally(headways: &[Headway]) -> (usize, usize) {
    let count = |is: fn(&&Headway) -> bool| headways.iter().filter(is).count();
    (count(|it| it.is_done()), count(|it| it.of > 0))
}

pub fn list(issued: &Issued, work: &Work, entries: &[Entry]) -> AnyView {
    let (key, headways) = (work.key(), headways(work, entries));
    let (done, of) = tally(&headways);
    let next = headways.iter().position(|it| it.of > 0 && !it.is_done());
    let carry_on = next.map(|item| {
        let label = if work.goes.is_empty() { "Begin" } else { "Continue" };
        view! { <a class="button primary" href=super::task_href(&key, item, headways[item].resume)>{label}</a> }
    });
    let card = |(item, (entry, &headway)): (usize, (&Entry, &Headway))| {
        let href = (headway.of > 0).then(|| super::task_href(&key, item, headway.resume));
        view! {
            <a class="offer" class:done=headway.is_done() href=href>
                {entry.cover().map(|scene| view! { <Diagram scene /> })}
                <strong>{text::sheet::numbered(item, entry)}</strong>
                <span class="muted">{text::headway(entry, headway)}</span>
            </a>
        }
    };
    let cards = entries
        .iter()
        .zip(&headways)
        .enumerate()
        .map(card)
        .collect_view();
    let (title, briefing) = (
        issued.assignment.title.clone(),
        briefing(&issued.assignment),
    );
    let state = format!("{}: {done} of {of} done", work.name);
    let (storage, own) = (use_storage(), work.clone());
    let delete = move |_| {
        let question = Question {
            title: "Delete your work?".into(),
            detail: "All that you did for this homework goes from this device.".into(),
            yes: "Yes, delete",
        };
        let own = own.clone();
        confirm(question, move || {
            forget(storage, &own);
            router::replace(TeachRoute::Hub);
        });
    };
    let (hand_in, other) = (
        TeachRoute::Work(key.clone(), WorkPage::HandIn).href(),
        TeachRoute::Homework(issued.code.clone()).href(),
    );
    view! {
        <Page title>
            {briefing}
            <div class="stack">
                <p><strong>{state}</strong></p>
                <progress class="meter" aria-label="Exercises done" max=of value=done></progress>
                <div class="row">
                    {carry_on}
                    <a class="button" class:primary=next.is_none() href=hand_in>"Hand in"</a>
                    <a class="button quiet" href=other>"Not you?"</a>
                </div>
            </div>
            <div class="offers">{cards}</div>
            <div class="row">
                <button class="button danger" on:click=delete>"Delete my work"</button>
            </div>
        </Page>
    }
    .into_any()
}

/// The assignment goes with the last work on it.
fn forget(storage: Storage, work: &Work) {
    let (key, id) = (work.key(), work.assignment.to_string());
    for (name, _) in untrack(|| storage.all_starting::<SavedGame>(&format!("{key}-"))) {
        storage.remove::<SavedGame>(&name);
    }
    storage.remove::<Sealed>(&key);
    if untrack(|| storage.all_starting::<Sealed>(&id)).is_empty() {
        storage.remove::<Homework>(&id);
    }
}
