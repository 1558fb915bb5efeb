//! The editor's form: who judges and by what, the board's size, and the words.

use leptos::prelude::*;
use twoeyes_authoring::{Editor, MAX_TEXT_CHARS};
use twoeyes_content::library;
use twoeyes_locale::t;
use twoeyes_rules::Color;
use twoeyes_search::solver::Goal;

use super::lines;
use crate::screens::teach::custom::controls::{Press, Switch, TextField, choice};

const SIZES: [u8; 5] = [5, 7, 9, 13, 19];

pub fn judging(editor: RwSignal<Editor>, shows_verdicts: RwSignal<bool>) -> AnyView {
    let by_author = Memo::new(move |_| editor.read().draft().by_author);
    let judges = [
        (false, t!("authoring-by-solver")),
        (true, t!("authoring-by-author")),
    ];
    let set_judge = move |by_author| editor.write().change(|draft| draft.by_author = by_author);
    let players = Color::BOTH.map(|color| (color, t!("authoring-to-play", color)));
    let set_player = move |color| editor.write().change(|draft| draft.to_play = color);
    view! {
        {choice(t!("authoring-judge"), judges, move || by_author.get(), set_judge)}
        {choice(t!("authoring-first-move"), players, move || editor.read().draft().to_play, set_player)}
        {move || if by_author.get() { lines::view(editor) } else { goal(editor, shows_verdicts) }}
    }
    .into_any()
}

fn goal(editor: RwSignal<Editor>, shows_verdicts: RwSignal<bool>) -> AnyView {
    let goals = Goal::ALL.map(|goal| (goal, t!("authoring-goal-choice", goal = goal.name())));
    let has_stones = Signal::derive(move || !editor.read().draft().board.occupied().is_empty());
    view! {
        <div class="editor-goals">
            {choice(t!("authoring-goal-legend"), goals, move || editor.read().draft().goal, move |goal| editor.write().set_goal(goal))}
        </div>
        <div class="row">
            <Press label=t!("authoring-guess-goal") works=has_stones on_press=move || editor.write().seek_goal() />
            <Switch label=t!("authoring-verdicts-on-board") on=shows_verdicts set=move |on| shows_verdicts.set(on) />
        </div>
    }
    .into_any()
}

pub fn board(editor: RwSignal<Editor>) -> AnyView {
    let size = move || editor.read().draft().board.size();
    let mut sizes = Vec::from(SIZES);
    sizes.extend(Some(untrack(size)).filter(|size| !SIZES.contains(size)));
    sizes.sort_unstable();
    let sizes = sizes
        .into_iter()
        .map(|size| (size, t!("authoring-board-size", size)));
    let is_cropped = Signal::derive(move || editor.read().is_cropped());
    view! {
        {choice(t!("authoring-board"), sizes, size, move |size| editor.write().resize(size))}
        <div class="row">
            <Press label=t!("authoring-board-clear") on_press=move || editor.write().clear() />
            <Switch label=t!("authoring-board-crop") on=is_cropped set=move |on| editor.write().set_cropped(on) />
        </div>
    }
    .into_any()
}

pub fn words(editor: RwSignal<Editor>) -> AnyView {
    let fields = [
        (
            t!("authoring-name"),
            library::LONGEST_TITLE,
            t!("authoring-name-placeholder"),
        ),
        (
            t!("authoring-task"),
            MAX_TEXT_CHARS,
            t!("authoring-task-placeholder"),
        ),
        (
            t!("authoring-hint"),
            MAX_TEXT_CHARS,
            t!("authoring-hint-placeholder"),
        ),
    ];
    let field = move |(index, (label, longest, placeholder)): (usize, _)| {
        let text = Signal::derive(move || {
            let editor = editor.read();
            let draft = editor.draft();
            [&draft.name, &draft.text, &draft.hint][index].clone()
        });
        view! { <TextField label longest placeholder text set=move |text| *editor.write().words()[index] = text /> }
    };
    fields
        .into_iter()
        .enumerate()
        .map(field)
        .collect_view()
        .into_any()
}
