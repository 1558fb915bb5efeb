//! The English for assignments and results. A translation replaces this folder.

pub mod games;
pub mod intake;
pub mod replay;
pub mod sheet;

use twoeyes_text::game::opponent_name;

use crate::entry::{Entry, Headway};
use twoeyes_homework::assignment::{Assignment, Flaw, Practice};
use twoeyes_homework::code::{self, Fault};

pub const PUZZLE: &str = "Puzzle";
pub const MISSING: &str = "Not on this site";
pub const NOT_PROOF: &str = "A result is not proof of who did the work. Anyone can type any name, \
    get help, or start again on another device.";

/// "1 result", "30 results".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn practice(game: Practice) -> String {
    let (size, level) = (game.size, opponent_name(game.level.opponent()));
    let kind = match game.first_capture {
        true => "First capture",
        false => "Game",
    };
    let handicap = match game.handicap {
        0 => String::new(),
        stones => format!(", {stones} handicap stones"),
    };
    format!("{kind} on {size}×{size} against {level}{handicap}")
}

pub fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::Untitled => "Give the assignment a title.".into(),
        Flaw::Empty => "Pick at least one exercise.".into(),
        Flaw::LongText => format!(
            "A title has at most {} characters, and a message {}.",
            Assignment::MAX_TITLE,
            Assignment::MAX_MESSAGE
        ),
        Flaw::TooManyItems => format!(
            "An assignment has at most {} exercises. Take some out.",
            Assignment::MAX_ITEMS
        ),
        Flaw::TooLarge => "Your own exercises have too many variations and comments for one \
            link. Take some out."
            .into(),
        Flaw::Broken(index) => format!("Exercise {} is not valid. Take it out.", index + 1),
        Flaw::Unreadable => "One of your own exercises has no proved outcome, so it cannot be \
            set. Open it in the editor."
            .into(),
    }
}

/// Completes "This link …".
pub fn fault(fault: Fault) -> String {
    match fault {
        Fault::Absent => "holds no assignment. Ask for the whole link again.".into(),
        Fault::CutOff => "is cut off. Ask for it again, perhaps as a file.".into(),
        Fault::Changed => "was changed on the way. Ask for it again.".into(),
        Fault::Newer => "was made by a newer Two Eyes. Reload the page to update.".into(),
        Fault::TooLarge => format!(
            "holds far more than Two Eyes ever writes (at most {} KB), and was not read.",
            code::MAX_PLAIN_BYTES / 1024
        ),
        Fault::Senseless => "was not made by Two Eyes.".into(),
    }
}

/// For the student's own list.
pub fn headway(entry: &Entry, headway: Headway) -> String {
    match headway {
        Headway { of: 0, .. } => "Skip this one".into(),
        _ if headway.is_done() => "Done".into(),
        Headway { begun: false, .. } => "To do".into(),
        Headway { finished, of, .. } if entry.is_lesson => format!("{finished} of {of} steps"),
        _ => "Started".into(),
    }
}

pub fn follow_up(title: &str, student: Option<&str>) -> String {
    let title = title.strip_prefix("Follow-up: ").unwrap_or(title);
    match student {
        Some(name) => format!("Follow-up for {name}: {title}"),
        None => format!("Follow-up: {title}"),
    }
}

/// A name that every file system takes.
pub fn file_name(words: &str, extension: &str) -> String {
    const MOST_LETTERS: usize = 60;
    let words = words.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(MOST_LETTERS).collect();
    format!("two-eyes-{}.{extension}", name.to_lowercase())
}

pub fn assignment_file(link: &str) -> String {
    format!(
        "Two Eyes homework. Open this link, or open this file in Two Eyes under Teach.\n\n{link}\n"
    )
}

pub fn result_file(link: &str) -> String {
    format!("A Two Eyes result. Open this link, or drop this file on Collect results.\n\n{link}\n")
}
