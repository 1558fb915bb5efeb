//! Two Eyes in the browser. Screens are thin: what happens in them is decided in `twoeyes-course`.

// Parts of the frame have no caller until every screen is in.
#![allow(dead_code, unused_imports)]

mod app;
mod board;
mod content;
mod crash;
mod exercise;
mod glossary;
mod help;
mod home;
mod learn;
mod play;
mod progress;
mod puzzles;
mod release;
mod router;
mod settings;
mod sound;
mod step;
mod storage;
mod teach;
mod ui;
mod worker;

pub use app::{course_screen, screen};

/// Runs the app with these screens. The linker leaves out those that they do not lead to.
pub fn start(screens: app::Screens) {
    crash::show_page_on_panic();
    if let Some(loading) = leptos::prelude::document().get_element_by_id("loading") {
        loading.remove();
    }
    leptos::mount::mount_to_body(move || app::app(screens));
}
