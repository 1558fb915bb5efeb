//! Writing the lines of a puzzle that its author judges.

use leptos::prelude::*;
use twoeyes_authoring::{Editor, MAX_TEXT_CHARS, text};
use twoeyes_content::{BookLine, BookVerdict};
use twoeyes_rules::Move;

use crate::components::ui::{Glyph, Icon};
use crate::screens::teach::custom::controls::{Press, TextField, choice};

pub fn view(editor: RwSignal<Editor>) -> AnyView {
    let has_line = Memo::new(move |_| !editor.read().line().is_empty());
    let lines = Memo::new(move |_| editor.read().draft().lines.clone());
    view! {
        {move || has_line.get().then(|| current(editor))}
        <ul class="editor-lines" aria-label="Lines">
            {move || lines.get().into_iter().map(|line| listed(editor, line)).collect_view()}
        </ul>
    }
    .into_any()
}

/// The line that is on the board.
fn current(editor: RwSignal<Editor>) -> AnyView {
    let verdicts = [Some(BookVerdict::Right), Some(BookVerdict::Wrong), None];
    let verdicts = verdicts.map(|verdict| {
        (
            verdict,
            verdict.map_or("Neither", |_| text::line_verdict(verdict)),
        )
    });
    let verdict = move || editor.read().line_entry().and_then(|line| line.verdict);
    let comment = Signal::derive(move || {
        let editor = editor.read();
        editor
            .line_entry()
            .and_then(|line| line.text.clone())
            .unwrap_or_default()
    });
    let back = move |moves: usize| {
        editor.update(|editor| {
            let line = editor.line();
            editor.show_line(&Vec::from(&line[..line.len().saturating_sub(moves)]));
        });
    };
    view! {
        <div class="card editor-line">
            <strong>{move || text::moves(editor.read().line())}</strong>
            {choice("This line is", verdicts, verdict, move |verdict| editor.write().judge_line(verdict))}
            <TextField
                label="Comment"
                longest=MAX_TEXT_CHARS
                placeholder="Shown after the last move"
                text=comment
                set=move |text: String| editor.write().comment_line(&text)
            />
            <div class="row">
                <Press label="Step back" repeats=true on_press=move || back(1) />
                <Press label="New line" on_press=move || back(usize::MAX) />
                <Press label="Pass" on_press=move || editor.write().extend_line(Move::Pass) />
            </div>
        </div>
    }
    .into_any()
}

fn listed(editor: RwSignal<Editor>, line: BookLine) -> AnyView {
    let name = format!(
        "{}: {}",
        text::line_verdict(line.verdict),
        text::moves(&line.moves)
    );
    let remove = format!("Remove the line {}", text::moves(&line.moves));
    let moves = StoredValue::new(line.moves);
    view! {
        <li>
            <button class="button" on:click=move |_| editor.write().show_line(&moves.read_value())>{name}</button>
            <button class="button quiet" aria-label=remove on:click=move |_| editor.write().remove_line(&moves.read_value())>
                <Icon icon=Glyph::Close />
            </button>
        </li>
    }
    .into_any()
}
