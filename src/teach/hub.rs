//! The teacher's first screen.

use leptos::prelude::*;

use crate::ui::Page;

/// Each tool's route under `#/teach`, its name, and what it is for.
const TOOLS: [(&str, &str, &str); 3] = [
    (
        "assign",
        "New assignment",
        "Pick lessons and puzzles, and get a link for the class.",
    ),
    (
        "collect",
        "Collect results",
        "Paste what the students sent, and see who is stuck on what.",
    ),
    (
        "exercises",
        "My exercises",
        "Set up your own positions, or import SGF files.",
    ),
];

#[component]
pub fn Hub() -> impl IntoView {
    let tool = |(route, name, purpose): (&str, &'static str, &'static str)| {
        view! {
            <a class="card" href=format!("#/teach/{route}")>
                <h2>{name}</h2>
                <p class="muted">{purpose}</p>
            </a>
        }
    };
    view! {
        <Page title="Teach">
            <p>"Set homework with a link. Nobody needs an account, and nothing is sent to a server."</p>
            <div class="cards">{Vec::from(TOOLS.map(tool))}</div>
        </Page>
    }
}
