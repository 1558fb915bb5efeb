//! What a student did in an exercise or a step.

use twoeyes_locale::t;
use twoeyes_rules::{Color, Move};
use twoeyes_text::step_feedback;
use twoeyes_tutor::lesson::{Controls, Event, Feedback, Status};

use crate::gradebook::Judged;

pub fn duration(seconds: u64) -> String {
    match seconds {
        ..100 => t!("marking-seconds", seconds),
        _ => t!("marking-minutes", minutes = (seconds + 30) / 60),
    }
}

pub(crate) fn move_name(played: Move) -> String {
    match played {
        Move::Play(point) => point.to_string(),
        Move::Pass => t!("words-pass").into(),
    }
}

/// "C3 D3 pass".
pub fn moves(line: &[Move]) -> String {
    let names: Vec<String> = line.iter().copied().map(move_name).collect();
    names.join(" ")
}

pub(crate) fn opening(earlier_visits: usize, seconds: u32, is_only_a_look: bool) -> String {
    let time = duration(seconds.into());
    match (earlier_visits, is_only_a_look) {
        (_, true) => t!("marking-only-looked", time),
        (0, false) => t!("marking-first-visit", time),
        (_, false) => t!("marking-later-visit", time),
    }
}

pub fn judged(judged: Judged) -> &'static str {
    match judged {
        Judged::GoesOn => t!("marking-verdict-right"),
        Judged::Solves => t!("marking-verdict-solves"),
        Judged::Lesser => t!("marking-verdict-lesser"),
        Judged::Wrong => t!("marking-verdict-wrong"),
        Judged::Unlisted => t!("marking-verdict-unlisted"),
        Judged::Unknown => t!("marking-verdict-unknown"),
    }
}

/// The last move of `line`, between the opponent's moves before and after it.
pub(crate) fn tried(student: Color, line: &[Move], verdict: Judged, sequel: &[Move]) -> String {
    let (color, verdict) = (student.opponent(), judged(verdict));
    let before = line.iter().nth_back(1);
    let reply = sequel.first().and_then(|reply| reply.point());
    let sentences = [
        before.map(|&played| {
            t!(
                "marking-played",
                color,
                played,
                passes = played == Move::Pass
            )
        }),
        line.last()
            .map(|played| t!("marking-tried", played, verdict)),
        reply.map(|point| t!("marking-then-played", color, point)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// An answer's name. `controls` are those on which it was given.
pub(crate) fn event(event: Event, controls: &Controls) -> String {
    match (event, controls) {
        (Event::Tap(point), _) => point.to_string(),
        (Event::Number(number), _) => number.to_string(),
        (Event::Choose(index), Controls::Choices(choices)) if index < choices.len() => {
            t!("marking-answer-choice", choice = choices[index])
        }
        (Event::Choose(index), _) => t!("marking-answer-choice-number", number = index + 1),
        (Event::Status(Status::Alive), _) => t!("marking-answer-alive").into(),
        (Event::Status(Status::Dead), _) => t!("marking-answer-dead").into(),
        (Event::Status(Status::Unsettled), _) => t!("marking-answer-unsettled").into(),
        (Event::Pass, _) => t!("words-pass").into(),
        (Event::Confirm, _) => t!("marking-answer-confirm").into(),
        (Event::Forward, _) => t!("marking-answer-forward").into(),
        (Event::Retry | Event::Restart, _) => t!("marking-answer-restart").into(),
        (Event::Hint, _) => t!("marking-answer-hint").into(),
    }
}

pub(crate) fn answered(answer: &str, feedback: Option<&Feedback>) -> String {
    match feedback.map(step_feedback).filter(|said| !said.is_empty()) {
        Some(feedback) => t!("marking-answered-and-told", answer, feedback),
        None => t!("marking-answered", answer),
    }
}
