//! The dialogs that are open, one over another.

use std::cell::RefCell;

use leptos::prelude::document;
use web_sys::HtmlElement;

thread_local! {
    /// The topmost is last.
    static OPEN: RefCell<Vec<HtmlElement>> = const { RefCell::new(Vec::new()) };
}

pub fn is_dialog_open() -> bool {
    OPEN.with_borrow(|open| !open.is_empty())
}

/// The topmost dialog, or else the page. Everything outside it is inert.
pub fn top_layer() -> Option<HtmlElement> {
    OPEN.with_borrow(|open| open.last().cloned())
        .or_else(|| document().body())
}

pub fn change(change: impl FnOnce(&mut Vec<HtmlElement>)) {
    OPEN.with_borrow_mut(change);
}
