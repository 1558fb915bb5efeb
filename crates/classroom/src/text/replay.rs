//! What a student did, told to the teacher.

use twoeyes_rules::{Color, Move};
use twoeyes_text::words::{capitalised, player};
use twoeyes_text::{status_name, step_feedback};
use twoeyes_tutor::lesson::{Controls, Event, Feedback};

use super::sheet::duration;
use crate::marking::Judged;

pub const HINT: &str = "Asked for a hint.";
pub const SOLUTION: &str = "Looked at the solution.";
pub const UNMARKED: &str = "Gave an answer that could not be checked.";
pub const IMPOSSIBLE: &str =
    "The result has moves here that could not have been played. They count for nothing.";

pub(crate) fn opening(earlier_goes: usize, seconds: u32, is_only_a_look: bool) -> String {
    let time = duration(seconds.into());
    match (earlier_goes, is_only_a_look) {
        (_, true) => format!("Looked at it for {time}, and tried nothing."),
        (0, false) => format!("The start. This go took {time}."),
        (_, false) => format!("Came back to it. This go took {time}."),
    }
}

pub const fn judged(judged: Judged) -> &'static str {
    match judged {
        Judged::GoesOn => "right",
        Judged::Solves => "right, and solves it",
        Judged::Lesser => "only a ko or a seki",
        Judged::Wrong => "wrong",
        Judged::Unlisted => "not in the author’s answer",
        Judged::Unknown => "too deep to judge",
    }
}

pub(super) fn deed(color: Color, played: Move) -> String {
    match played {
        Move::Play(point) => format!("{} plays {point}", player(color)),
        Move::Pass => format!("{} passes", player(color)),
    }
}

pub(crate) fn tried(student: Color, line: &[Move], verdict: Judged, sequel: &[Move]) -> String {
    let other = |played: &Move| deed(student.opponent(), *played);
    let before = line.iter().nth_back(1).map(|it| format!("{}. ", other(it)));
    let played = line.last().map(Move::to_string).unwrap_or_default();
    let answer = sequel.first().filter(|played| **played != Move::Pass);
    format!(
        "{}Tried {played}: {}.{}",
        before.unwrap_or_default(),
        judged(verdict),
        answer.map_or(String::new(), |it| format!(" Then {}.", other(it))),
    )
}

/// An answer's name. `controls` are those on which it was given.
pub(crate) fn event(event: Event, controls: &Controls) -> String {
    match (event, controls) {
        (Event::Tap(point), _) => point.to_string(),
        (Event::Number(number), _) => number.to_string(),
        (Event::Choose(index), Controls::Choices(choices)) if index < choices.len() => {
            format!("“{}”", choices[index])
        }
        (Event::Choose(index), _) => format!("choice {}", index + 1),
        (Event::Status(status), _) => status_name(status).to_lowercase(),
        (Event::Pass, _) => "pass".into(),
        (Event::Confirm, _) => "check the marking".into(),
        (Event::Forward, _) => "continue".into(),
        (Event::Retry | Event::Restart, _) => "start again".into(),
        (Event::Hint, _) => "hint".into(),
    }
}

pub(crate) fn answered(answer: &str, feedback: Option<&Feedback>) -> String {
    let answer = capitalised(answer);
    match feedback.map(step_feedback).filter(|said| !said.is_empty()) {
        Some(said) => format!("{answer}. The student was told: “{said}”"),
        None => format!("{answer}."),
    }
}
