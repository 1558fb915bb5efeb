//! Collecting results, and seeing how the class did.

mod details;
mod export;
mod grid;
mod inbox;
mod marking;

use leptos::prelude::*;
use twoeyes_homework::assignment::IssuedAssignment;
use twoeyes_homework::inbox::{HandIn, Received};
use twoeyes_homework::roster::Roster;
use twoeyes_locale::t;

use super::lookup::with_activities_or;
use crate::components::ui::Page;
use crate::platform::storage::{Storage, use_storage};
use inbox::PasteBox;

/// Takes results for any assignment. `code` is that of a result link that was opened.
#[component]
pub fn Collect(code: Option<String>) -> impl IntoView {
    view! {
        <Page title=t!("homework-collect")>
            <PasteBox here=None code />
            <p class="muted">{t!("homework-not-proof")}</p>
        </Page>
    }
}

#[component]
pub fn Results(issued: IssuedAssignment) -> impl IntoView {
    let (storage, id) = (use_storage(), issued.id);
    let roster = Memo::new(move |_| {
        let stored = storage.all_starting::<HandIn>(&id.to_string());
        Roster::of_hand_ins(stored.into_iter().map(|(_, it)| it).collect())
    });
    let failure = t!("marking-failed");
    let sheet = with_activities_or(failure, issued.assignment.clone(), move |activities| {
        let class = marking::Class::mark(issued.assignment.clone(), &activities, roster);
        view! { <grid::Overview class /> }.into_any()
    });
    view! {
        <PasteBox here=Some(id) code=None />
        {sheet}
        <p class="muted">{t!("homework-not-proof")}</p>
    }
}

/// `owner` is an assignment's id, or one student's key.
pub fn remove_results(storage: Storage, owner: &str) {
    for (name, _) in untrack(|| storage.all_starting::<Received>(&format!("{owner}-"))) {
        storage.remove::<Received>(&name);
    }
}
