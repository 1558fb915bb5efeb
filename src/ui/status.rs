//! The one live region. It is in `index.html`, so that screen readers know it before it speaks.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use web_sys::{Element, Node};

thread_local! {
    static REGION: Option<Element> = document().get_element_by_id("status");
}

/// Tells a screen reader what just happened.
pub fn announce(text: impl Into<String>) {
    let mut text = text.into();
    REGION.with(|region| {
        let Some(region) = region else { return };
        // The same words twice would be read once.
        if !text.is_empty() && region.text_content().as_ref() == Some(&text) {
            text.push('\u{a0}');
        }
        region.set_text_content(Some(&text));
    });
}

/// Speaks after the parts of a new screen have had their say, so that none of them cuts in.
pub fn announce_when_drawn(text: String) {
    set_timeout(move || announce(text.trim()), Duration::ZERO);
}

/// A modal dialog silences everything outside itself, so the region moves in with it.
pub(super) fn move_into(parent: &Node) {
    REGION.with(|region| {
        if let Some(region) = region {
            region.set_text_content(None);
            _ = parent.append_child(region);
        }
    });
}

pub(super) fn move_out_of(parent: &Node) {
    let inside = REGION.with(|region| parent.contains(region.as_deref()));
    if let (true, Some(body)) = (inside, document().body()) {
        move_into(&body);
    }
}
