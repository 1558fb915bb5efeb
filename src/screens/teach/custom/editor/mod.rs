//! The board editor.

mod lines;
mod panel;
mod verdict;

use leptos::prelude::*;
use twoeyes_authoring::{Draft, Editor, Tool, to_sgf};
use twoeyes_content::{CustomExercise, library};
use twoeyes_text::words::player;

use super::OwnView;
use super::controls::{Press, choice, detour};
use crate::components::board::Board;
use crate::components::ui::{Page, Question, Stage, confirm};
use crate::platform::router;
use crate::platform::storage::{download, use_storage};
use crate::routes::OwnRoute;
use verdict::Verdicts;

/// The name under which the draft of a kept exercise is stored, or that of a new one.
pub fn draft_slot(id: Option<&str>) -> String {
    id.map_or("new".to_owned(), |id| format!("of-{id}"))
}

/// Writes a new exercise or changes a kept one. Either way the draft outlasts a reload, and
/// two tabs write on the same one.
pub fn screen(original: Option<CustomExercise>) -> AnyView {
    let storage = use_storage();
    let original_id = original.as_ref().map(|exercise| exercise.id().to_owned());
    let slot = StoredValue::new(draft_slot(original_id.as_deref()));
    let original = original.as_ref().map(Draft::from).unwrap_or_default();
    let stored = storage.load(&slot.read_value());
    let draft = RwSignal::new(stored.unwrap_or_else(|| original.clone()));
    storage.follow(&slot.read_value(), draft);
    let leave = move || {
        storage.remove::<Draft>(&slot.read_value());
        router::go(OwnRoute::Library);
    };
    let on_save = move |mut exercise: CustomExercise| {
        let is_taken = |id: &str| {
            Some(id) != original_id.as_deref() && storage.load::<CustomExercise>(id).is_some()
        };
        let id = library::free_id(exercise.id(), is_taken);
        exercise.set_id(id.clone());
        storage.save(&id, &exercise);
        if let Some(renamed) = original_id.as_ref().filter(|&old| *old != id) {
            storage.remove::<CustomExercise>(renamed);
        }
        leave();
    };
    view! {
        <Page title="Write an exercise">
            <EditorView draft original save_label="Save to my exercises" on_save on_discard=leave />
        </Page>
    }
    .into_any()
}

#[component]
pub fn EditorView(
    /// It takes each change. One that is made to it from elsewhere can be undone here.
    draft: RwSignal<Draft>,
    /// What is left if the changes are discarded.
    original: Draft,
    save_label: &'static str,
    #[prop(into)] on_save: Callback<CustomExercise>,
    #[prop(into)] on_discard: Callback<()>,
) -> impl IntoView {
    let editor = RwSignal::new(Editor::new(draft.get_untracked()));
    let differ = move || untrack(|| *draft.read() != *editor.read().draft());
    let give = move |(): &(), _: Option<&()>, _| {
        if differ() {
            draft.set(editor.read_untracked().draft().clone());
        }
    };
    let take = move |(): &(), _: Option<&()>, _| {
        if differ() {
            editor.write().change(|own| *own = draft.get_untracked());
        }
    };
    Effect::watch(move || editor.track(), give, false);
    Effect::watch(move || draft.track(), take, false);
    let original = StoredValue::new(original);
    let discard = move |_| {
        if *draft.read_untracked() == *original.read_value() {
            return on_discard.run(());
        }
        let question = Question {
            title: "Discard your changes?".into(),
            detail: "The stones, answers and words that you have changed here will be lost.".into(),
            yes: "Yes, discard them",
        };
        confirm(question, move || on_discard.run(()));
    };
    let verdicts = Verdicts::new(editor);
    let exercise = Memo::new(move |_| {
        editor
            .read()
            .draft()
            .exercise(verdicts.study.read().as_ref())
            .ok()
    });
    let trying = RwSignal::new(None::<CustomExercise>);

    let finish = move || {
        let works = Signal::derive(move || exercise.read().is_some());
        let with = move |act: fn(&CustomExercise, Verdicts)| {
            move || _ = exercise.get().inspect(|exercise| act(exercise, verdicts))
        };
        let save = move || _ = exercise.get().map(|exercise| on_save.run(exercise));
        view! {
            <div class="row">
                <Press label=save_label primary=true works on_press=save />
                <Press label="Try it" works on_press=move || trying.set(exercise.get()) />
                <Press label="Save as TOML" works on_press=with(download_toml) />
                <Press label="Save as SGF" works on_press=with(download_sgf) />
                <button class="button quiet" on:click=discard>"Discard changes"</button>
            </div>
        }
    };
    let form = move || {
        view! {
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
        }
    };
    let as_student = |exercise| view! { <Stage><OwnView exercise /></Stage> }.into_any();
    view! {
        {move || trying.read().is_none().then(|| untrack(form))}
        {detour("As a student sees it", trying, as_student)}
    }
}

fn download_toml(exercise: &CustomExercise, _: Verdicts) {
    let text = library::to_toml(std::slice::from_ref(exercise));
    download(
        &format!("{}.toml", exercise.id()),
        "application/toml",
        &text,
    );
}

fn download_sgf(exercise: &CustomExercise, verdicts: Verdicts) {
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
            <Press label="Undo" repeats=true works=Signal::derive(move || editor.read().can_undo()) on_press=move || editor.write().undo() />
        </div>
    }
    .into_any()
}
