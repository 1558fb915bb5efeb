//! The one live region. It is in `index.html`, so that screen readers know it before it speaks.
//!
//! The parts of a screen change one after another, so what they have to say is gathered and then
//! spoken as one: the moves, the verdict, and any new task.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use twoeyes_text::spoken::Played;
use web_sys::{Element, Node};

use super::focus;

#[derive(Default)]
struct Unspoken {
    played: Option<Played>,
    news: String,
    task: String,
}

thread_local! {
    static REGION: Option<Element> = document().get_element_by_id("status");
    static UNSPOKEN: RefCell<Option<Unspoken>> = const { RefCell::new(None) };
}

/// Tells a screen reader what just happened.
pub fn announce(text: impl Into<String>) {
    gather(|unspoken| unspoken.news = text.into());
}

/// Tells a screen reader what a new screen or step is about.
pub fn announce_when_drawn(text: String) {
    gather(|unspoken| unspoken.task = text);
}

pub fn announce_moves(played: Played) {
    gather(|unspoken| unspoken.played = Some(played));
}

fn gather(add: impl FnOnce(&mut Unspoken)) {
    UNSPOKEN.with_borrow_mut(|unspoken| {
        add(unspoken.get_or_insert_with(|| {
            set_timeout(speak, Duration::ZERO);
            Unspoken::default()
        }));
    });
}

fn speak() {
    let Unspoken { played, news, task } = UNSPOKEN.take().unwrap_or_default();
    let moves = played.map(|played| played.news(&news)).unwrap_or_default();
    let mut parts = vec![moves, news, task];
    parts.retain(|part| !part.is_empty());
    let mut text = parts.join(" ");
    REGION.with(|region| {
        let Some(region) = region else { return };
        // The same words twice would be read once.
        if !text.is_empty() && region.text_content().as_ref() == Some(&text) {
            text.push('\u{a0}');
        }
        region.set_text_content(Some(&text));
    });
    focus::recover();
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
