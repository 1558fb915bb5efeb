//! The screens for a teacher's own exercises: library, editor, import, projector and worksheets.

mod ask;
mod book;
mod controls;
mod editor;
mod import;
mod library;
mod play;
mod projector;
mod worksheet;

use leptos::prelude::*;
use twoeyes_content::{CustomExercise, library::sort};

pub use play::OwnView;
pub use worksheet::Worksheet;

use crate::components::ui::{Page, Stage, StageBar};
use crate::platform::storage::{Storage, use_storage};
use crate::routes::{Address, OwnRoute};

pub fn screen(route: OwnRoute) -> AnyView {
    match route {
        OwnRoute::Library => view! { <library::Library /> }.into_any(),
        OwnRoute::Try(id) => with_kept(&id, |exercise| {
            let (back, title) = (OwnRoute::Library.href(), exercise.id().to_owned());
            view! { <Stage><StageBar back title /><OwnView exercise /></Stage> }.into_any()
        }),
        OwnRoute::Editor(None) => editor::screen(None),
        OwnRoute::Editor(Some(id)) => with_kept(&id, |it| editor::screen(Some(it))),
        OwnRoute::Import => view! { <import::Import /> }.into_any(),
        OwnRoute::Projector(None) => projector::screen(None),
        OwnRoute::Projector(Some(id)) => with_kept(&id, |it| projector::screen(Some(it))),
        OwnRoute::Print(ids) => {
            let mut exercises = kept(use_storage());
            exercises.retain(|it| ids.is_empty() || ids.iter().any(|id| id == it.id()));
            view! { <Worksheet title="Go problems".to_owned() exercises link=None /> }.into_any()
        }
    }
}

/// The library, in order. Reactive.
pub fn kept(storage: Storage) -> Vec<CustomExercise> {
    let stored = storage
        .all::<CustomExercise>()
        .into_iter()
        .map(|(_, exercise)| exercise);
    let mut exercises: Vec<CustomExercise> = stored
        .filter(|exercise| exercise.validate().is_ok())
        .collect();
    sort(&mut exercises);
    exercises
}

fn with_kept(id: &str, screen: impl FnOnce(CustomExercise) -> AnyView) -> AnyView {
    let exercise = use_storage()
        .load(id)
        .filter(|exercise: &CustomExercise| exercise.validate().is_ok());
    exercise.map(screen).unwrap_or_else(|| {
        view! {
            <Page title="This exercise is not here">
                <p>"Your own exercises stay in the browser in which you made them. To pass one on, put it in an assignment or save it as a file."</p>
                <div class="row"><a class="button" href=OwnRoute::Library.href()>"See the exercises here"</a></div>
            </Page>
        }
        .into_any()
    })
}
