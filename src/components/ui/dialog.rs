//! A window over the current screen, which keeps its state underneath.

use leptos::prelude::*;
use twoeyes_locale::t;
use web_sys::HtmlElement;

use super::{Glyph, IconButton, double_tap, layers, status};
use crate::platform::history;

fn restack(change: impl FnOnce(&mut Vec<HtmlElement>)) {
    layers::change(change);
    if let Some(top) = layers::top_layer() {
        status::move_into(&top);
        double_tap::move_cover_into(&top);
    }
}

/// Escape, Back, the close button and a tap outside all set `open` to false.
#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    /// Made afresh each time that the dialog opens.
    children: ChildrenFn,
) -> impl IntoView {
    let node = NodeRef::<leptos::html::Dialog>::new();
    let shown = Memo::new(move |_| open.get());
    let close = move || _ = open.try_set(false);
    Effect::new(move || {
        let Some(dialog) = node.get() else { return };
        if !shown.get() {
            return dialog.close();
        }
        _ = dialog.show_modal();
        history::add_entry_for_dialog();
        // Following a link is a move through the history too.
        let moves = window_event_listener(leptos::ev::popstate, move |_| close());
        let dialog = StoredValue::new_local(HtmlElement::from(dialog));
        restack(|all| all.push(dialog.get_value()));
        on_cleanup(move || {
            moves.remove();
            dialog.try_with_value(|dialog| restack(|all| all.retain(|other| other != dialog)));
        });
    });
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

    view! {
        <dialog class="dialog" node_ref=node aria-label=title on:close=closed on:click=close_from_outside>
            <div class="dialog-bar">
                <h2>{title}</h2>
                <IconButton icon=Glyph::Close label=t!("ui-close") on_press=close />
            </div>
            <div class="dialog-body stack">{move || shown.get().then(|| untrack(&*children))}</div>
        </dialog>
    }
}
