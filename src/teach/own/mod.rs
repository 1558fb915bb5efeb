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
use twoeyes_classroom::own::{OwnExercise, library::sort};

pub use play::OwnView;
pub use worksheet::Worksheet;

use crate::storage::{Storage, use_storage};
use crate::ui::{NotFound, Page, Stage, StageBar};

const LIBRARY: &str = "#/teach/exercises";
const EDITOR: &str = "#/teach/editor";
const IMPORT: &str = "#/teach/import";
const PROJECTOR: &str = "#/teach/board";
const PRINT: &str = "#/teach/print";

pub fn screen(path: &[&str]) -> AnyView {
    match *path {
        ["exercises"] => view! { <library::Library /> }.into_any(),
        ["exercises", id] => with_kept(id, |exercise| {
            let title = exercise.id().to_owned();
            view! { <Stage><StageBar back=LIBRARY title /><OwnView exercise /></Stage> }.into_any()
        }),
        ["editor"] => editor::screen(None),
        ["editor", id] => with_kept(id, |exercise| editor::screen(Some(exercise))),
        ["import"] => view! { <import::Import /> }.into_any(),
        ["board"] => projector::screen(None),
        ["board", id] => with_kept(id, |exercise| projector::screen(Some(exercise))),
        ["print", ref ids @ ..] => {
            let mut exercises = kept(use_storage());
            exercises.retain(|exercise| ids.is_empty() || ids.contains(&exercise.id()));
            view! { <Worksheet title="Go problems".to_owned() exercises link=None /> }.into_any()
        }
        _ => view! { <NotFound /> }.into_any(),
    }
}

/// The library, in order. Reactive.
pub fn kept(storage: Storage) -> Vec<OwnExercise> {
    let stored = storage
        .all::<OwnExercise>()
        .into_iter()
        .map(|(_, exercise)| exercise);
    let mut exercises: Vec<OwnExercise> = stored
        .filter(|exercise| exercise.validate().is_ok())
        .collect();
    sort(&mut exercises);
    exercises
}

fn with_kept(id: &str, screen: impl FnOnce(OwnExercise) -> AnyView) -> AnyView {
    let exercise = use_storage()
        .load(id)
        .filter(|exercise: &OwnExercise| exercise.validate().is_ok());
    exercise.map(screen).unwrap_or_else(|| {
        view! {
            <Page title="This exercise is not here">
                <p>"Your own exercises stay in the browser in which you made them. To pass one on, put it in an assignment or save it as a file."</p>
                <div class="row"><a class="button" href=LIBRARY>"See the exercises here"</a></div>
            </Page>
        }
        .into_any()
    })
}
