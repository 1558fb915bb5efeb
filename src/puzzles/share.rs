use leptos::prelude::*;
use twoeyes_course::training::Drawn;
use wasm_bindgen_futures::JsFuture;

use super::Route;
use crate::ui::{Dialog, Glyph, IconButton, announce};

/// A button that shows the link to the puzzle on the board.
#[component]
pub fn Share(#[prop(into)] drawn: Signal<Option<Drawn>>) -> impl IntoView {
    let open = RwSignal::new(false);
    let address = move || {
        let Drawn {
            puzzle, variant, ..
        } = drawn.get()?;
        let here = location().href().ok()?;
        Some(here.split('#').next()?.to_owned() + &Route::Link(puzzle.id, variant).href())
    };
    view! {
        <Show when=move || drawn.read().is_some()>
            <IconButton icon=Glyph::Link label="Link to this puzzle" on_press=move || open.set(true) />
        </Show>
        <Dialog open title="Link to this puzzle">
            <Link address=address().unwrap_or_default() />
        </Dialog>
    }
}

#[component]
fn Link(address: String) -> impl IntoView {
    let field = NodeRef::<leptos::html::Input>::new();
    let report = RwSignal::new("Whoever opens it sees the same position.");
    let copy = move |_| {
        let Some(field) = field.get() else { return };
        field.select();
        leptos::task::spawn_local(async move {
            let clipboard = window().navigator().clipboard();
            // Pages that are not served securely have no clipboard.
            let copied = !clipboard.is_undefined()
                && JsFuture::from(clipboard.write_text(&field.value()))
                    .await
                    .is_ok();
            let message = if copied {
                "Copied."
            } else {
                "The link is selected. Copy it from there."
            };
            announce(message);
            report.try_set(message);
        });
    };
    view! {
        <input type="text" readonly aria-label="Link" value=address node_ref=field />
        <p class="muted">{report}</p>
        <button class="button primary" on:click=copy>"Copy"</button>
    }
}
