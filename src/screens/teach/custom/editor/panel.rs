//! The editor's form: who judges and by what, the board's size, and the words.

use leptos::prelude::*;
use twoeyes_authoring::{Editor, MAX_TEXT_CHARS};
use twoeyes_content::library;
use twoeyes_rules::{Color, Rect};
use twoeyes_search::solver::Goal;
use twoeyes_text::words::{capitalised, player};

use super::lines;
use super::verdict::Verdicts;
use crate::screens::teach::custom::controls::{Press, Switch, TextField, choice};

const SIZES: [u8; 5] = [5, 7, 9, 13, 19];

pub fn judging(editor: RwSignal<Editor>, verdicts: Verdicts) -> AnyView {
    let by_author = Memo::new(move |_| editor.read().draft().by_author);
    let judges = [(false, "The solver"), (true, "My own answer")];
    let set_judge = move |by_author| editor.write().change(|draft| draft.by_author = by_author);
    let players = Color::BOTH.map(|color| (color, format!("{} to play", player(color))));
    let set_player = move |color| editor.write().change(|draft| draft.to_play = color);
    view! {
        {choice("Who judges", judges, move || by_author.get(), set_judge)}
        {choice("First move", players, move || editor.read().draft().to_play, set_player)}
        {move || if by_author.get() { lines::view(editor) } else { goal(editor, verdicts) }}
    }
    .into_any()
}

fn goal(editor: RwSignal<Editor>, verdicts: Verdicts) -> AnyView {
    let goals = Goal::ALL.map(|goal| (goal, capitalised(goal.name())));
    let has_stones = Signal::derive(move || !editor.read().draft().board.occupied().is_empty());
    view! {
        <div class="editor-goals">
            {choice("Goal", goals, move || editor.read().draft().goal, move |goal| editor.write().set_goal(goal))}
        </div>
        <div class="row">
            <Press label="Guess the goal" works=has_stones on_press=move || verdicts.guess(editor) />
            <Switch label="Verdicts on the board" on=verdicts.on_board set=move |on| verdicts.on_board.set(on) />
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
        .map(|size| (size, format!("{size}×{size}")));
    let is_cropped =
        Signal::derive(move || editor.read().draft().view != Some(Rect::whole_board(size())));
    let crop = move |crop: bool| {
        editor
            .write()
            .change(|draft| draft.view = (!crop).then(|| Rect::whole_board(draft.board.size())));
    };
    view! {
        {choice("Board", sizes, size, move |size| editor.write().resize(size))}
        <div class="row">
            <Press label="Clear the board" on_press=move || editor.write().clear() />
            <Switch label="Crop to the stones" on=is_cropped set=crop />
        </div>
    }
    .into_any()
}

pub fn words(editor: RwSignal<Editor>) -> AnyView {
    let fields = [
        ("Name", library::LONGEST_TITLE, "exercise"),
        ("Task", MAX_TEXT_CHARS, "Optional: follows the goal"),
        ("Hint", MAX_TEXT_CHARS, "Optional"),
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
