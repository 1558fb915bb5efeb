//! The board editor.

mod lines;
mod panel;
mod verdict;

use leptos::prelude::*;
use twoeyes_authoring::storage::{draft_name, save};
use twoeyes_authoring::{Draft, Editor, Tool, to_sgf};
use twoeyes_content::CustomExercise;
use twoeyes_locale::{player, t};

use super::CustomExerciseView;
use super::controls::{Press, choice, dialog_for};
use super::download;
use crate::components::board::Board;
use crate::components::ui::{Page, Question, Stage, confirm};
use crate::platform::router;
use crate::platform::storage::{now, use_storage};
use crate::routes::CustomRoute;

/// Writes a new exercise or changes a kept one. Either way the draft outlasts a reload, and
/// two tabs write on the same one.
pub fn screen(original: Option<CustomExercise>) -> AnyView {
    let storage = use_storage();
    let original_id = original.as_ref().map(|exercise| exercise.id().to_owned());
    let name = StoredValue::new(draft_name(original_id.as_deref()));
    let original = original.as_ref().map(Draft::from).unwrap_or_default();
    let stored = storage.load(&name.read_value());
    let draft = RwSignal::new(stored.unwrap_or_else(|| original.clone()));
    storage.follow(&name.read_value(), draft);
    let leave = move || {
        storage.remove::<Draft>(&name.read_value());
        router::go(CustomRoute::Library);
    };
    let on_save = move |exercise: CustomExercise| {
        storage.ask_to_last();
        storage.change(|store| save(store, exercise, original_id.as_deref(), now()));
        leave();
    };
    view! {
        <Page title=t!("authoring-editor-title")>
            <EditorView draft original save_label=t!("authoring-editor-save") on_save on_discard=leave />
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
            editor
                .write()
                .change(|edited| *edited = draft.get_untracked());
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
            title: t!("authoring-discard-title").into(),
            detail: t!("authoring-discard-detail").into(),
            yes: t!("authoring-discard-yes"),
        };
        confirm(question, move || on_discard.run(()));
    };
    let (reports, shows_verdicts) = (verdict::solve(editor), RwSignal::new(true));
    let exercise = Memo::new(move |_| editor.read().exercise());
    let scene = move || {
        let editor = editor.read();
        editor.scene(editor.report().filter(|_| shows_verdicts.get()))
    };
    let trying = RwSignal::new(None::<CustomExercise>);

    let finish = move || {
        let works = Signal::derive(move || exercise.read().is_some());
        let save_toml = move || {
            _ = exercise
                .get()
                .map(|it| download::toml(it.id(), std::slice::from_ref(&it)))
        };
        let save_sgf = move || {
            _ = exercise
                .get()
                .map(|it| download::sgf(it.id(), &to_sgf(&it, editor.read().report())))
        };
        let save = move || _ = exercise.get().map(|exercise| on_save.run(exercise));
        view! {
            <div class="row">
                <Press label=save_label primary=true works on_press=save />
                <Press label=t!("authoring-editor-try") works on_press=move || trying.set(exercise.get()) />
                <Press label=t!("authoring-save-toml") works on_press=save_toml />
                <Press label=t!("authoring-save-sgf") works on_press=save_sgf />
                <button class="button quiet" on:click=discard>{t!("authoring-discard")}</button>
            </div>
        }
    };
    let form = move || {
        view! {
            <div class="editor">
                <div class="editor-board stack">
                    {tools(editor)}
                    <Board
                        scene=Signal::derive(scene)
                        on_point=move |point| editor.write().tap(point)
                    />
                </div>
                <div class="stack">
                    {verdict::view(editor, reports)}
                    {panel::judging(editor, shows_verdicts)}
                    {panel::board(editor)}
                    {panel::words(editor)}
                    {finish()}
                </div>
            </div>
        }
    };
    let as_student = |exercise| view! { <Stage><CustomExerciseView exercise /></Stage> }.into_any();
    view! {
        {move || trying.read().is_none().then(|| untrack(form))}
        {dialog_for(t!("authoring-editor-trying"), trying, as_student)}
    }
}

fn tools(editor: RwSignal<Editor>) -> AnyView {
    let tools = Memo::new(move |_| editor.read().tools());
    let name = |tool| match tool {
        Tool::Stone(color) => player(color),
        Tool::Target => t!("authoring-tool-target"),
        Tool::Answer => t!("authoring-tool-answer"),
        Tool::Letter => t!("authoring-tool-letter"),
    };
    let tool = move || {
        let options = tools.get().into_iter().map(|tool| (tool, name(tool)));
        choice(
            t!("authoring-tool"),
            options,
            move || editor.read().tool(),
            move |tool| editor.write().choose_tool(tool),
        )
    };
    view! {
        <div class="editor-tools">
            {tool}
            <Press label=t!("authoring-undo") repeats=true works=Signal::derive(move || editor.read().can_undo()) on_press=move || editor.write().undo() />
        </div>
    }
    .into_any()
}
