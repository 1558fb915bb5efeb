//! Writing the lines of a puzzle that its author judges.

use leptos::prelude::*;
use twoeyes_authoring::{Editor, MAX_TEXT_CHARS, text};
use twoeyes_content::{BookLine, BookVerdict};
use twoeyes_locale::t;
use twoeyes_rules::Move;

use crate::components::ui::{Glyph, Icon};
use crate::screens::teach::custom::controls::{Press, TextField, choice};

pub fn view(editor: RwSignal<Editor>) -> AnyView {
    let has_line = Memo::new(move |_| !editor.read().line().is_empty());
    let lines = Memo::new(move |_| editor.read().draft().lines.clone());
    view! {
        {move || has_line.get().then(|| current(editor))}
        <ul class="editor-lines" aria-label=t!("authoring-lines")>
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
            verdict.map_or(t!("authoring-line-neither"), |_| {
                text::line_verdict(verdict)
            }),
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
    view! {
        <div class="card editor-line">
            <strong>{move || text::moves(editor.read().line())}</strong>
            {choice(t!("authoring-line-verdict"), verdicts, verdict, move |verdict| editor.write().judge_line(verdict))}
            <TextField
                label=t!("authoring-line-comment")
                longest=MAX_TEXT_CHARS
                placeholder=t!("authoring-line-comment-placeholder")
                text=comment
                set=move |text: String| editor.write().comment_line(&text)
            />
            <div class="row">
                <Press label=t!("authoring-line-step-back") repeats=true on_press=move || editor.write().step_back() />
                <Press label=t!("authoring-line-new") on_press=move || editor.write().show_line(&[]) />
                <Press label=t!("authoring-pass") on_press=move || editor.write().extend_line(Move::Pass) />
            </div>
        </div>
    }
    .into_any()
}

fn listed(editor: RwSignal<Editor>, line: BookLine) -> AnyView {
    let played = text::moves(&line.moves);
    let name = t!(
        "authoring-line",
        verdict = text::line_verdict(line.verdict),
        moves = played
    );
    let remove = t!("authoring-line-remove", moves = played);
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
