//! The app is linked twice: whole, and as a starter that is small enough for a first visit. Whatever
//! the starter does without is reached only through an [`Edition`], so the linker can leave it out.

use leptos::prelude::*;
use twoeyes_content::{ChapterGame, Step};
use twoeyes_tutor::syllabus::Syllabus;

use crate::app;
use crate::components::step;
use crate::components::whole_app::WholeApp;
use crate::platform::router::Current;
use crate::routes::Route;
use crate::screens::{learn, progress};

#[derive(Clone, Copy)]
pub struct Edition {
    pub(crate) screen: fn(Route, Current) -> AnyView,
    /// A step that needs the worker.
    pub(crate) searched_step: fn(Step, step::Host) -> AnyView,
    pub(crate) chapter_game: fn(&'static Syllabus, &'static ChapterGame) -> AnyView,
    pub(crate) reminders: fn() -> AnyView,
}

impl Edition {
    pub const WHOLE: Edition = Edition {
        screen: app::screen,
        searched_step: step::searched,
        chapter_game: learn::chapter_game,
        reminders: || view! { <progress::Reminders /> }.into_any(),
    };

    /// The home screen, the map, the glossary, and the steps that need no search.
    pub const STARTER: Edition = Edition {
        screen: |route, current| app::in_course(route, current).unwrap_or_else(hand_over),
        searched_step: |_, _| hand_over(),
        chapter_game: |_, _| hand_over(),
        reminders: || ().into_any(),
    };
}

pub fn use_edition() -> Edition {
    expect_context()
}

fn hand_over() -> AnyView {
    view! { <WholeApp /> }.into_any()
}
