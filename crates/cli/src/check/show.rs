//! Entries as text, for an author to read over.

use serde_json::{Value, json};
use twoeyes_authoring::check::{Checked, Item, ItemInFile};
use twoeyes_content::Step;
use twoeyes_text as text;
use twoeyes_tutor::lesson::{AnswerKey, RightAnswer, StepRun};

use crate::diagram::with_coordinates;

pub fn entry(entry: &ItemInFile, checked: &Checked) -> String {
    let mut lines = vec![format!(
        "== {} ({}:{})",
        entry.id(),
        entry.file,
        entry.line()
    )];
    match entry.item {
        Item::Step(step) => {
            lines.extend(with_coordinates(
                step.setup.position.board(),
                step.setup.view,
            ));
            lines.extend(checked.key.iter().flat_map(|key| transcript(step, key)));
        }
        Item::Puzzle(puzzle) => {
            let problem = &puzzle.problem;
            lines.extend(with_coordinates(&problem.board, puzzle.view));
            lines.push(format!(
                "{} to {} {}, rated {}",
                problem.to_play, problem.goal, problem.target, puzzle.rating
            ));
            lines.extend(checked.key.iter().flat_map(|key| answer_lines(&key.answer)));
        }
    }
    lines.extend(checked.audit.iter().map(|audit| {
        format!(
            "  {} with {:?}; main line {:?}",
            audit.outcome, audit.right, audit.main_line
        )
    }));
    lines.join("\n") + "\n"
}

/// What the learner reads while giving the right answers.
fn transcript(step: &Step, key: &AnswerKey) -> Vec<String> {
    let mut run = StepRun::new(step.clone(), key.clone());
    let mut lines = vec![key.text.clone()];
    lines.extend(answer_lines(&key.answer));
    let mut prompt = key.text.clone();
    for event in key.solution(step) {
        run.handle(event);
        lines.extend(
            run.feedback()
                .map(|feedback| format!("  {event:?}: {}", text::step_feedback(feedback))),
        );
        if run.prompt() != prompt {
            prompt = run.prompt().to_owned();
            lines.push(prompt.clone());
        }
    }
    lines.extend(key.done.clone().filter(|done| !lines.contains(done)));
    lines
}

fn answer_lines(answer: &RightAnswer) -> Vec<String> {
    match answer {
        RightAnswer::Points(wanted) => vec![format!("  answer: {}", wanted.points)],
        RightAnswer::Status(proof) => {
            vec![format!("  answer: {}", text::status_name(proof.status))]
        }
        RightAnswer::Choices(choices) => choices
            .iter()
            .map(|choice| {
                format!(
                    "  [{}] {} {}",
                    if choice.right { 'x' } else { ' ' },
                    choice.text,
                    choice.why.as_deref().unwrap_or_default()
                )
            })
            .collect(),
        _ => Vec::new(),
    }
}

/// Step ids, each with the events that finish it or, for a goal, its right first moves.
pub fn answers(entries: &[ItemInFile], checked: &[Checked]) -> Value {
    let answer = |(entry, checked): (&ItemInFile, &Checked)| {
        let Item::Step(step) = entry.item else {
            return None;
        };
        let answer = match &checked.audit {
            Some(audit) => json!({ "right": audit.right, "main_line": audit.main_line }),
            None => json!({ "events": checked.key.as_ref()?.solution(step) }),
        };
        Some((step.id.clone(), answer))
    };
    Value::Object(entries.iter().zip(checked).filter_map(answer).collect())
}
