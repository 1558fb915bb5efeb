//! Collecting results, and seeing how the class did.

mod details;
mod export;
mod grid;
mod inbox;
mod marking;

use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;
use twoeyes_classroom::marking::Roll;
use twoeyes_classroom::text;
use twoeyes_homework::assignment::{AssignmentId, Issued};
use twoeyes_homework::intake::{HandIn, Received};

use super::lookup::with_entries_or;
use crate::components::ui::Page;
use crate::platform::storage::{Storage, use_storage};
use inbox::Inbox;

/// Takes results for any assignment. `code` is that of a result link that was opened.
#[component]
pub fn Collect(code: Option<String>) -> impl IntoView {
    view! {
        <Page title="Collect results">
            <Inbox here=None code />
            <p class="muted">{text::NOT_PROOF}</p>
        </Page>
    }
}

#[component]
pub fn Results(issued: Issued) -> impl IntoView {
    let (storage, id) = (use_storage(), issued.id);
    let roll = Memo::new(move |_| {
        let mut results = storage.all_starting::<HandIn>(&id.to_string());
        results.sort_by_key(|(_, hand_in)| hand_in.order());
        Roll::of(&Vec::from_iter(results.iter().map(|(_, it)| it.work())))
    });
    let failure = "The results could not be marked.";
    let sheet = with_entries_or(failure, issued.assignment.clone(), move |entries| {
        let class = marking::Class::mark(issued.assignment.clone(), &entries, roll);
        view! { <grid::Overview class /> }.into_any()
    });
    view! {
        <Inbox here=Some(id) code=None />
        {sheet}
        <p class="muted">{text::NOT_PROOF}</p>
    }
}

/// How many students have handed in each assignment. Reactive.
pub fn head_counts(storage: Storage) -> BTreeMap<AssignmentId, usize> {
    let works = storage
        .all::<Received>()
        .into_iter()
        .map(|(_, it)| it.result.work);
    let students: BTreeSet<_> = works.map(|work| (work.assignment, work.student)).collect();
    let mut counts = BTreeMap::new();
    for (assignment, _) in students {
        *counts.entry(assignment).or_default() += 1;
    }
    counts
}

/// `owner` is an assignment's id, or one student's key.
pub fn remove_results(storage: Storage, owner: &str) {
    for (name, _) in untrack(|| storage.all_starting::<Received>(&format!("{owner}-"))) {
        storage.remove::<Received>(&name);
    }
}
