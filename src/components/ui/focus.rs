//! Keeps the keyboard's focus where the next action is, as buttons and boards come and go.

use std::cell::Cell;
use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::layers;

thread_local! {
    static BY_KEYBOARD: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy)]
pub enum Focus {
    Board,
    /// The first of the answers to choose from.
    Answers,
    /// The button that leads on.
    Primary,
}

pub fn watch_input_device() {
    window_event_listener(ev::keydown, |_| BY_KEYBOARD.set(true));
    window_event_listener(ev::pointerdown, |_| BY_KEYBOARD.set(false));
}

/// A button that goes away takes the focus with it, which would send the keyboard back to the top.
pub(super) fn recover() {
    let page = document();
    if BY_KEYBOARD.get() && page.active_element() == page.body().map(Into::into) {
        _ = Focus::Primary
            .take_now()
            .or_else(|| Focus::Board.take_now());
    }
}

impl Focus {
    /// Moves the focus here once the screen is drawn, if the learner is using the keyboard.
    pub fn take(self) {
        if BY_KEYBOARD.get() {
            set_timeout(move || _ = self.take_now(), Duration::ZERO);
        }
    }

    fn take_now(self) -> Option<()> {
        let selector = match self {
            Focus::Board => "[role=gridcell][tabindex='0']",
            Focus::Answers => ".answers input, .answers.choices button",
            Focus::Primary => ".button.primary",
        };
        let screen = if layers::is_dialog_open() {
            layers::top_layer()?.into()
        } else {
            document().query_selector(".app > main").ok()??
        };
        let target = screen.query_selector(selector).ok()??;
        target.unchecked_into::<HtmlElement>().focus().ok()
    }
}
