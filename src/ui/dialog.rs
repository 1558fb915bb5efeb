//! A window over the current screen, which keeps its state underneath.

use leptos::prelude::*;

use super::{Glyph, IconButton, status};

/// Escape, the close button and a tap outside all set `open` to false.
#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    /// Made afresh each time that the dialog opens.
    children: ChildrenFn,
) -> impl IntoView {
    let node = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move || {
        let Some(dialog) = node.get() else { return };
        if !open.get() {
            return dialog.close();
        }
        _ = dialog.show_modal();
        status::move_into(&dialog);
        let dialog = StoredValue::new_local(dialog);
        on_cleanup(move || _ = dialog.try_with_value(|dialog| status::move_out_of(dialog)));
    });
    let close = move || _ = open.try_set(false);
    let close_from_outside = move |click: web_sys::MouseEvent| {
        if click.target() == click.current_target() {
            close();
        }
    };
    // The event comes late, and by then the dialog may be open again.
    let closed = move |event: web_sys::Event| {
        if !event_target::<web_sys::HtmlDialogElement>(&event).open() {
            close();
        }
    };
    let shown = Memo::new(move |_| open.get());

    view! {
        <dialog class="dialog" node_ref=node aria-label=title on:close=closed on:click=close_from_outside>
            <div class="dialog-bar">
                <h2>{title}</h2>
                <IconButton icon=Glyph::Close label="Close" on_press=close />
            </div>
            <div class="dialog-body stack">{move || shown.get().then(|| untrack(&*children))}</div>
        </dialog>
    }
}
