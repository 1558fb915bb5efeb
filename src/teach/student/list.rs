//! The student's list of exercises, and handing in.

use leptos::prelude::*;
use twoeyes_classroom::assignment::Issued;
use twoeyes_classroom::entry::{Entry, Headway};
use twoeyes_classroom::text;
use twoeyes_classroom::work::{Homework, Sealed, Work};
use twoeyes_course::game::SavedGame;

use super::briefing;
use crate::board::Diagram;
use crate::router;
use crate::storage::{Storage, use_storage};
use crate::teach::confirm::Confirm;
use crate::teach::route;
use crate::teach::share::Share;
use crate::ui::Page;

fn headways(work: &Work, entries: &[Entry]) -> Vec<Headway> {
    let entries = entries.iter().enumerate();
    entries
        .map(|(item, entry)| entry.headway(item, work))
        .collect()
}

/// How many exercises are done, and how many can be.
fn tally(headways: &[Headway]) -> (usize, usize) {
    let count = |is: fn(&&Headway) -> bool| headways.iter().filter(is).count();
    (count(|it| it.is_done()), count(|it| it.of > 0))
}

pub fn list(issued: &Issued, work: &Work, entries: &[Entry]) -> AnyView {
    let (key, headways) = (work.key(), headways(work, entries));
    let (done, of) = tally(&headways);
    let next = headways.iter().position(|it| it.of > 0 && !it.is_done());
    let carry_on = next.map(|item| {
        let label = if work.goes.is_empty() { "Begin" } else { "Continue" };
        view! { <a class="button primary" href=route::task(&key, item, headways[item].resume)>{label}</a> }
    });
    let card = |(item, (entry, &headway)): (usize, (&Entry, &Headway))| {
        let href = (headway.of > 0).then(|| route::task(&key, item, headway.resume));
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
    let delete = move || {
        forget(storage, &own);
        router::replace(route::HUB);
    };
    let (hand_in, other) = (route::hand_in(&key), route::homework(issued));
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
                <Confirm label="Delete my work" question="Delete your work on this homework from this device?" on_confirm=delete />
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

pub fn hand_in(sealed: &Sealed, entries: &[Entry]) -> AnyView {
    let work = &sealed.work;
    let (done, of) = tally(&headways(work, entries));
    let state = format!(
        "{}, you have done {done} of {of} in “{}”.",
        work.name, work.title
    );
    let link = route::absolute(&route::result(sealed));
    let file_name = text::file_name(&format!("result {} {}", work.name, work.title), "txt");
    let (file_text, back) = (text::result_file(&link), route::work(&work.key()));
    view! {
        <Page title="Hand in">
            <p>{state} " " <strong>"Now send the link or the file to your teacher, or show them the QR code."</strong></p>
            <Share link label="Your result" file_name file_text />
            <p class="muted">"If you do more later, hand in again. Your teacher gets the new work and keeps the old."</p>
            <div class="row"><a class="button" href=back>"Back to the exercises"</a></div>
        </Page>
    }
    .into_any()
}
