//! Keeps the second tap of a double tap from pressing whatever the first has put under the finger.
//!
//! For a moment after each press, an invisible cover lies over that spot. The rest of the screen
//! answers at once. A button that is meant to be pressed again and again has `data-repeat`.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::layers;

const CONTROLS: &str = "button, a[href], summary, label.button";

thread_local! {
    static COVER: Option<HtmlElement> = make_cover();
}

pub fn stop_double_taps() {
    let first_to_hear = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), "click", first_to_hear, |click| {
        cover(click);
    })
    .forget();
    // The focus follows the task, so a key that is held down would press on through it.
    EventListener::new_with_options(&window(), "keydown", first_to_hear, |event| {
        let is_held = |key: &KeyboardEvent| key.repeat() && key.key() == "Enter";
        if event.dyn_ref().is_some_and(is_held) && is_on_control(event) {
            event.prevent_default();
        }
    })
    .forget();
}

fn is_on_control(event: &Event) -> bool {
    let Some(target) = event.target().and_then(|t| t.dyn_into::<Element>().ok()) else {
        return false;
    };
    let within = |selector| target.closest(selector).ok().flatten().is_some();
    // A tap beside a dialog has the dialog as its target, and closes it.
    (within(CONTROLS) || target.tag_name() == "DIALOG") && !within("[data-repeat]")
}

fn cover(event: &Event) -> Option<()> {
    // A click that comes from a key counts no taps, and has no place.
    let is_tap = |click: &&MouseEvent| click.detail() > 0 && is_on_control(event);
    let click = event.dyn_ref::<MouseEvent>().filter(is_tap)?;
    let cover = COVER.with(Clone::clone)?;
    for (side, pixels) in [("left", click.client_x()), ("top", click.client_y())] {
        _ = cover.style().set_property(side, &format!("{pixels}px"));
    }
    layers::top_layer()?.append_child(&cover).ok().map(drop)
}

fn make_cover() -> Option<HtmlElement> {
    let cover: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    cover.set_class_name("tap-cover");
    let finished = cover.clone();
    // An animation starts when the new screen is first drawn, however long that took.
    EventListener::new(&cover, "animationend", move |_| finished.remove()).forget();
    let may_prevent = EventListenerOptions::enable_prevent_default();
    // It would take the focus, or select a word.
    EventListener::new_with_options(&cover, "mousedown", may_prevent, Event::prevent_default)
        .forget();
    Some(cover)
}

/// The cover has to lie in the topmost dialog to be above it.
pub(super) fn move_cover_into(layer: &HtmlElement) {
    if let Some(cover) = COVER.with(Clone::clone)
        && cover.parent_node().is_some()
    {
        _ = layer.append_child(&cover);
    }
}
