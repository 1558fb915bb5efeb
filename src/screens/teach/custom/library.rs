//! The exercises that the teacher keeps.

use std::collections::BTreeSet;

use leptos::prelude::*;
use leptos::task::spawn_local;
use twoeyes_authoring::{Draft, text, to_sgf};
use twoeyes_classroom::text::counted;
use twoeyes_content::{CustomExercise, library};

use super::controls::Press;
use super::editor::draft_slot;
use super::{ask, kept};
use crate::components::board::Diagram;
use crate::components::ui::{Page, announce};
use crate::platform::place;
use crate::platform::storage::{Storage, download, use_storage};
use crate::platform::worker::{Asker, WorkerFailed};
use crate::routes::{Address, OwnRoute, TeachRoute};

type Ticked = RwSignal<BTreeSet<String>>;

#[component]
pub fn Library() -> impl IntoView {
    let storage = use_storage();
    let exercises = Memo::new(move |_| kept(storage));
    let is_empty = move || exercises.read().is_empty();
    let ticked = place::remembered("ticked", BTreeSet::new);
    view! {
        <Page title="My exercises">
            <div class="row">
                <a class="button primary" href=OwnRoute::Editor(None).href()>"Set up a position"</a>
                <a class="button" href=OwnRoute::Import.href()>"Import files"</a>
                <a class="button" href=TeachRoute::Assign.href() hidden=is_empty>"Assign"</a>
            </div>
            <p class="muted" hidden=move || !is_empty()>
                "Nothing here yet. Place some stones and name a goal, and the solver works out the answers. \
                Or bring the SGF problems that you already have."
            </p>
            {toolbar(exercises, ticked)}
            <ul class="cards own-cards">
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
        0 => format!(
            "{}:",
            counted(exercises.read().len(), "exercise", "exercises")
        ),
        count => format!("{count} ticked:"),
    };
    let print = move || OwnRoute::Print(ticked.read().iter().cloned().collect()).href();
    let save_toml = move || {
        download(
            "exercises.toml",
            "application/toml",
            library::to_toml(&chosen()),
        )
    };
    let (asker, trouble) = (Asker::new(), RwSignal::new(None));
    let save_sgf = move || {
        let exercises = chosen();
        spawn_local(async move {
            let file = sgf_collection(asker, &exercises).await;
            trouble.try_set(
                file.map(|file| download("exercises.sgf", "application/x-go-sgf", &file))
                    .err(),
            );
        });
    };
    // Each with the changes to it that had not been saved.
    let deleted = place::remembered("deleted", Vec::<(CustomExercise, Option<Draft>)>::new);
    let delete = move || {
        let exercises = chosen();
        announce(format!(
            "{} deleted.",
            counted(exercises.len(), "exercise", "exercises")
        ));
        for exercise in exercises {
            let slot = draft_slot(Some(exercise.id()));
            let draft = storage.load(&slot);
            storage.remove::<CustomExercise>(exercise.id());
            storage.remove::<Draft>(&slot);
            deleted.write().push((exercise, draft));
        }
        ticked.set(BTreeSet::new());
    };
    let restore = move || {
        let mut ids: BTreeSet<String> = exercises
            .read()
            .iter()
            .map(|it| it.id().to_owned())
            .collect();
        for (mut exercise, draft) in std::mem::take(&mut *deleted.write()) {
            let id = library::free_id(exercise.id(), |id| ids.contains(id));
            exercise.set_id(id.clone());
            storage.save(&id, &exercise);
            draft.inspect(|draft| storage.save(&draft_slot(Some(&id)), draft));
            ids.insert(id);
        }
    };
    view! {
        <div class="row" hidden=move || exercises.read().is_empty()>
            <strong>{scope}</strong>
            <a class="button" href=print>"Print"</a>
            <Press label="Save as TOML" on_press=save_toml />
            <Press
                label=Signal::derive(move || if asker.busy() { "Solving…" } else { "Save as SGF" }.to_owned())
                works=Signal::derive(move || !asker.busy())
                on_press=save_sgf
            />
            <button class="button danger" hidden=move || ticked.read().is_empty() on:click=move |_| delete()>"Delete"</button>
        </div>
        {move || trouble.get().map(|why: WorkerFailed| view! { <p class="notice" role="alert">{why.to_string()}</p> })}
        <div class="row" hidden=move || deleted.read().is_empty()>
            <span>{move || format!("{} deleted.", counted(deleted.read().len(), "exercise", "exercises"))}</span>
            <Press label="Undo" on_press=restore />
        </div>
    }
    .into_any()
}

/// Keeps those that the library lacks, and says how many they were.
pub fn add(storage: Storage, exercises: Vec<CustomExercise>) -> usize {
    let newcomers = library::additions(&untrack(|| kept(storage)), exercises);
    newcomers
        .iter()
        .for_each(|exercise| storage.save(exercise.id(), exercise));
    newcomers.len()
}

async fn sgf_collection(
    asker: Asker,
    exercises: &[CustomExercise],
) -> Result<String, WorkerFailed> {
    let mut file = String::new();
    for exercise in exercises {
        file += &to_sgf(exercise, ask::study(asker, exercise).await?.as_ref());
    }
    Ok(file)
}

fn card(exercise: &CustomExercise, ticked: Ticked) -> AnyView {
    let id = StoredValue::new(exercise.id().to_owned());
    let link = |route: OwnRoute, verb: &'static str| {
        let (href, name) = (route.href(), format!("{verb} {}", exercise.id()));
        view! { <a class="button" href=href aria-label=name>{verb}</a> }
    };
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
                {link(OwnRoute::Try(id.get_value()), "Try")}
                {exercise.is_editable().then(|| link(OwnRoute::Editor(Some(id.get_value())), "Edit"))}
                {link(OwnRoute::Projector(Some(id.get_value())), "Show")}
            </div>
        </li>
    }
    .into_any()
}
