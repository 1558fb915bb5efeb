//! The board editor.

mod lines;
mod panel;
mod verdict;

use leptos::prelude::*;
use twoeyes_classroom::own::{Draft, Editor, OwnExercise, Tool, library, to_sgf};
use twoeyes_course::text::words::player;

use super::controls::{Detour, Press, choice};
use super::{LIBRARY, OwnView};
use crate::board::Board;
use crate::router;
use crate::storage::{download, use_storage};
use crate::ui::Page;
use verdict::Verdicts;

/// The name under which the draft of a kept exercise is stored, or that of a new one.
pub fn draft_slot(id: Option<&str>) -> String {
    id.map_or("new".to_owned(), |id| format!("of-{id}"))
}

/// Writes a new exercise or changes a kept one. Either way the draft outlasts a reload.
pub fn screen(original: Option<OwnExercise>) -> AnyView {
    let storage = use_storage();
    let original_id = original.as_ref().map(|exercise| exercise.id().to_owned());
    let slot = StoredValue::new(draft_slot(original_id.as_deref()));
    let draft = storage.load(&slot.read_value());
    let draft = draft
        .or(original.as_ref().map(Draft::from))
        .unwrap_or_default();
    let leave = move || {
        storage.remove::<Draft>(&slot.read_value());
        router::go(LIBRARY);
    };
    let on_save = move |(mut exercise, draft): (OwnExercise, Draft)| {
        let is_taken = |id: &str| {
            Some(id) != original_id.as_deref() && storage.load::<OwnExercise>(id).is_some()
        };
        let unchanged = original_id.clone().filter(|id| *id == draft.name);
        let id = unchanged.unwrap_or_else(|| library::free_id(exercise.id(), is_taken));
        exercise.set_id(id.clone());
        storage.save(&id, &exercise);
        if let Some(renamed) = original_id.as_ref().filter(|&old| *old != id) {
            storage.remove::<OwnExercise>(renamed);
        }
        leave();
    };
    let on_change = move |draft: Draft| storage.save(&slot.read_value(), &draft);
    view! { <EditorView draft save_label="Save to my exercises" on_save on_discard=leave on_change /> }.into_any()
}

#[component]
pub fn EditorView(
    draft: Draft,
    save_label: &'static str,
    #[prop(into)] on_save: Callback<(OwnExercise, Draft)>,
    #[prop(into)] on_discard: Callback<()>,
    #[prop(optional, into)] on_change: Option<Callback<Draft>>,
) -> impl IntoView {
    let editor = RwSignal::new(Editor::new(draft));
    let draft = Memo::new(move |_| editor.read().draft().clone());
    if let Some(on_change) = on_change {
        Effect::watch(
            move || draft.get(),
            move |draft, _, _| on_change.run(draft.clone()),
            false,
        );
    }
    let verdicts = Verdicts::new(editor);
    let exercise = Memo::new(move |_| draft.read().exercise(verdicts.study.read().as_ref()).ok());
    let trying = RwSignal::new(None::<OwnExercise>);

    let finish = move || {
        let works = Signal::derive(move || exercise.read().is_some());
        let with = move |act: fn(&OwnExercise, Verdicts)| {
            move || _ = exercise.get().inspect(|exercise| act(exercise, verdicts))
        };
        let save = move || {
            _ = exercise
                .get()
                .map(|exercise| on_save.run((exercise, draft.get())))
        };
        view! {
            <div class="row">
                <Press label=save_label primary=true works on_press=save />
                <Press label="Try it" works on_press=move || trying.set(exercise.get()) />
                <Press label="Save as TOML" works on_press=with(download_toml) />
                <Press label="Save as SGF" works on_press=with(download_sgf) />
                <button class="button quiet" on:click=move |_| on_discard.run(())>"Discard changes"</button>
            </div>
        }
    };
    move || {
        match trying.get() {
        Some(exercise) => view! {
            <Detour title="As a student sees it" on_leave=move || trying.set(None)>
                <OwnView exercise />
            </Detour>
        }
        .into_any(),
        None => view! {
            <Page title="Write an exercise">
                <div class="editor">
                    <div class="editor-board stack">
                        {tools(editor)}
                        <Board
                            scene=Signal::derive(move || editor.read().scene(verdicts.shown().as_ref()))
                            on_point=move |point| editor.write().tap(point)
                        />
                    </div>
                    <div class="stack">
                        {verdicts.view(editor)}
                        {panel::judging(editor, verdicts)}
                        {panel::board(editor)}
                        {panel::words(editor)}
                        {finish()}
                    </div>
                </div>
            </Page>
        }
        .into_any(),
    }
    }
}

fn download_toml(exercise: &OwnExercise, _: Verdicts) {
    let text = library::to_toml(std::slice::from_ref(exercise));
    download(
        &format!("{}.toml", exercise.id()),
        "application/toml",
        &text,
    );
}

fn download_sgf(exercise: &OwnExercise, verdicts: Verdicts) {
    let text = to_sgf(exercise, verdicts.study.read().as_ref());
    download(
        &format!("{}.sgf", exercise.id()),
        "application/x-go-sgf",
        &text,
    );
}

fn tools(editor: RwSignal<Editor>) -> AnyView {
    let tools = Memo::new(move |_| editor.read().tools());
    let name = |tool| match tool {
        Tool::Stone(color) => player(color),
        Tool::Target => "Target",
        Tool::Answer => "Answer",
        Tool::Letter => "Letter",
    };
    let tool = move || {
        let options = tools.get().into_iter().map(|tool| (tool, name(tool)));
        choice(
            "A tap places",
            options,
            move || editor.read().tool(),
            move |tool| editor.write().choose_tool(tool),
        )
    };
    view! {
        <div class="editor-tools">
            {tool}
            <Press label="Undo" works=Signal::derive(move || editor.read().can_undo()) on_press=move || editor.write().undo() />
        </div>
    }
    .into_any()
}
