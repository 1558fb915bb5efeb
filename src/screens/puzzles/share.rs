use leptos::prelude::*;
use twoeyes_locale::t;
use twoeyes_tutor::training::Drawn;

use crate::components::ui::{Dialog, Glyph, IconButton, copy_link};
use crate::routes::PuzzleRoute;

/// A button that shows the link to the puzzle on the board.
#[component]
pub fn Share(#[prop(into)] drawn: Signal<Option<Drawn>>) -> impl IntoView {
    let open = RwSignal::new(false);
    let address = move || {
        let Drawn {
            puzzle, variant, ..
        } = drawn.get()?;
        Some(crate::platform::router::absolute(PuzzleRoute::Link(
            puzzle.id, variant,
        )))
    };
    view! {
        <Show when=move || drawn.read().is_some()>
            <IconButton icon=Glyph::Link label=t!("puzzles-link-title") on_press=move || open.set(true) />
        </Show>
        <Dialog open title=t!("puzzles-link-title")>
            <Link address=address().unwrap_or_default() />
        </Dialog>
    }
}

#[component]
fn Link(address: String) -> impl IntoView {
    let field = NodeRef::<leptos::html::Input>::new();
    let report = RwSignal::new(t!("puzzles-link-text"));
    let copy = move |_| copy_link(field, report);
    view! {
        <input type="text" readonly aria-label=t!("puzzles-link") value=address node_ref=field />
        <p class="muted">{report}</p>
        <button class="button primary" on:click=copy>{t!("puzzles-copy")}</button>
    }
}
