//! The exercises that the teacher keeps.

use std::collections::BTreeSet;

use leptos::prelude::*;
use twoeyes_authoring::storage::{Deleted, delete, playable, restore};
use twoeyes_authoring::{text, to_sgf};
use twoeyes_content::CustomExercise;
use twoeyes_course::jobs::FullReport;
use twoeyes_locale::t;

use super::controls::Press;
use super::download;
use crate::components::board::Diagram;
use crate::components::ui::{Page, announce};
use crate::platform::place;
use crate::platform::storage::{Storage, now, use_storage};
use crate::platform::worker::{Asker, WorkerFailed, answer};
use crate::routes::{Address, CustomRoute, TeachRoute};

type Ticked = RwSignal<BTreeSet<String>>;

/// The library, in order. Reactive.
pub fn kept(storage: Storage) -> Vec<CustomExercise> {
    playable(storage.all())
}

#[component]
pub fn Library() -> impl IntoView {
    let storage = use_storage();
    let exercises = Memo::new(move |_| kept(storage));
    let is_empty = move || exercises.read().is_empty();
    let ticked = place::remembered("ticked", BTreeSet::new);
    view! {
        <Page title=t!("authoring-library-title")>
            <div class="row">
                <a class="button primary" href=CustomRoute::Editor(None).href()>{t!("authoring-library-new")}</a>
                <a class="button" href=CustomRoute::Import.href()>{t!("authoring-import-title")}</a>
                <a class="button" href=TeachRoute::Assign.href() hidden=is_empty>{t!("authoring-library-assign")}</a>
            </div>
            <p class="muted" hidden=move || !is_empty()>{t!("authoring-library-empty")}</p>
            {toolbar(exercises, ticked)}
            <ul class="cards custom-cards">
                <For each=move || exercises.get() key=CustomExercise::to_toml children=move |exercise| card(&exercise, ticked) />
            </ul>
        </Page>
    }
}

/// What can be done with the ticked exercises, or with all of them if none is ticked.
fn toolbar(exercises: Memo<Vec<CustomExercise>>, ticked: Ticked) -> AnyView {
    let storage = use_storage();
    let chosen = move || {
        let (mut chosen, ticked) = (exercises.get(), ticked.read());
        chosen.retain(|exercise| ticked.is_empty() || ticked.contains(exercise.id()));
        chosen
    };
    let scope = move || match ticked.read().len() {
        0 => t!("authoring-library-all", count = exercises.read().len()),
        count => t!("authoring-library-ticked", count),
    };
    let print = move || CustomRoute::Print(ticked.read().iter().cloned().collect()).href();
    let save_toml = move || download::toml(t!("authoring-library-file"), &chosen());
    let asker = Asker::new();
    let save_sgf = move || asker.run(download_sgf(chosen()));
    let deleted = place::remembered("deleted", Vec::<Deleted>::new);
    let delete_chosen = move |_| {
        let exercises = chosen();
        announce(t!("authoring-library-deleted", count = exercises.len()));
        storage.change(|store| {
            deleted
                .write()
                .extend(exercises.into_iter().map(|it| delete(store, it, now())))
        });
        ticked.set(BTreeSet::new());
    };
    let undo = move || {
        storage.change(|store| {
            deleted
                .write()
                .drain(..)
                .for_each(|it| restore(store, it, now()))
        })
    };
    view! {
        <div class="row" hidden=move || exercises.read().is_empty()>
            <strong>{scope}</strong>
            <a class="button" href=print>{t!("authoring-print")}</a>
            <Press label=t!("authoring-save-toml") on_press=save_toml />
            <Press
                label=Signal::derive(move || if asker.busy() { t!("authoring-library-solving") } else { t!("authoring-save-sgf") }.to_owned())
                works=Signal::derive(move || !asker.busy())
                on_press=save_sgf
            />
            <button class="button danger" hidden=move || ticked.read().is_empty() on:click=delete_chosen>{t!("authoring-library-delete")}</button>
        </div>
        {move || asker.failed().then(|| view! { <p class="notice" role="alert">{WorkerFailed.to_string()}</p> })}
        <div class="row" hidden=move || deleted.read().is_empty()>
            <span>{move || t!("authoring-library-deleted", count = deleted.read().len())}</span>
            <Press label=t!("authoring-undo") on_press=undo />
        </div>
    }
    .into_any()
}

async fn download_sgf(exercises: Vec<CustomExercise>) -> Result<(), WorkerFailed> {
    let mut trees = String::new();
    for exercise in &exercises {
        let report = match exercise {
            CustomExercise::Proved(puzzle) => Some(answer(&FullReport(puzzle.problem)).await?),
            CustomExercise::Book(_) => None,
        };
        trees += &to_sgf(exercise, report.as_ref());
    }
    download::sgf(t!("authoring-library-file"), &trees);
    Ok(())
}

fn card(exercise: &CustomExercise, ticked: Ticked) -> AnyView {
    let id = StoredValue::new(exercise.id().to_owned());
    let name = exercise.id();
    let link = |route: CustomRoute, text: &'static str, label: String| view! { <a class="button" href=route.href() aria-label=label>{text}</a> };
    let tick = move |event| {
        if event_target_checked(&event) {
            ticked.write().insert(id.get_value());
        } else {
            ticked.write().remove(&*id.read_value());
        }
    };
    view! {
        <li class="card">
            <label class="switch">
                <input type="checkbox" prop:checked=move || ticked.read().contains(&*id.read_value()) on:change=tick />
                <strong>{id.get_value()}</strong>
            </label>
            <Diagram scene=exercise.scene() />
            <p class="muted">{text::judge(exercise)}</p>
            <div class="row">
                {link(CustomRoute::Try(id.get_value()), t!("authoring-try"), t!("authoring-try-named", name))}
                {exercise.is_editable().then(|| link(CustomRoute::Editor(Some(id.get_value())), t!("authoring-edit"), t!("authoring-edit-named", name)))}
                {link(CustomRoute::Projector(Some(id.get_value())), t!("authoring-library-show"), t!("authoring-library-show-named", name))}
            </div>
        </li>
    }
    .into_any()
}
