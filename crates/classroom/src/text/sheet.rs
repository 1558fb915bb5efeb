//! The grid and its export.

use twoeyes_course::lesson::{Controls, Event};
use twoeyes_course::text::words::capitalised;
use twoeyes_rules::Move;

use super::{counted, replay};
use crate::entry::Entry;
use crate::marking::{Cell, Judged, Note, Standing};

pub(crate) const GRID_COLUMNS: [&str; 6] = [
    "Student",
    "Last worked",
    "After due date",
    "Solved",
    "At first try",
    "Seconds",
];
pub(crate) const DETAIL_COLUMNS: [&str; 9] = [
    "Student",
    "Number",
    "Exercise",
    "Result",
    "Misses",
    "Hints",
    "Saw solution",
    "Seconds",
    "Tried",
];
pub const DOUBTED: &str =
    "The student’s device says this was solved, but the moves do not show it.";

pub(crate) const fn yes_or_no(is: bool) -> &'static str {
    if is { "yes" } else { "no" }
}

pub fn numbered(item: usize, entry: &Entry) -> String {
    format!("{}. {}", item + 1, entry.title)
}

pub const fn standing_name(standing: Standing) -> &'static str {
    match standing {
        Standing::Untouched => "not started",
        Standing::Started => "started",
        Standing::Stuck => "stuck",
        Standing::Helped => "solved after a miss or help",
        Standing::Solved => "solved at first try",
    }
}

/// A shape of its own for each, so that colour is not needed.
pub const fn standing_sign(standing: Standing) -> &'static str {
    match standing {
        Standing::Untouched => "·",
        Standing::Started => "…",
        Standing::Stuck => "✗",
        Standing::Helped => "(✓)",
        Standing::Solved => "✓",
    }
}

/// What stands in the grid.
pub fn sign(cell: &Cell) -> &'static str {
    match cell.won {
        Some(true) => "W",
        Some(false) => "L",
        None => standing_sign(cell.standing),
    }
}

pub fn standing(cell: &Cell) -> String {
    let name = standing_name(cell.standing);
    match (cell.won, cell.standing) {
        (Some(true), _) => "won".into(),
        (Some(false), _) => "did not win".into(),
        (_, Standing::Started | Standing::Stuck) if cell.of > 1 => {
            format!("{name}, {} of {} steps solved", cell.solved, cell.of)
        }
        _ => name.into(),
    }
}

/// "Solved after a miss or help: 2 misses, 1 hint, 40 s."
pub fn account(cell: &Cell) -> String {
    let facts = [
        (cell.misses > 0).then(|| counted(cell.misses, "miss", "misses")),
        (cell.hints > 0).then(|| counted(cell.hints, "hint", "hints")),
        cell.solution_seen.then(|| "saw the solution".into()),
        Some(duration(cell.seconds)),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    match cell.standing {
        Standing::Untouched => "Not started.".into(),
        _ => format!("{}: {}.", capitalised(&standing(cell)), facts.join(", ")),
    }
}

/// How the class did at one exercise.
pub fn column<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> String {
    use Standing::*;
    let counts = [Solved, Helped, Stuck, Started, Untouched].map(|standing| {
        let count = cells.clone().filter(|it| it.standing == standing).count();
        let name = match standing {
            Solved if cells.clone().any(|cell| cell.won.is_some()) => "finished",
            _ => standing_name(standing),
        };
        (count > 0).then(|| format!("{count} {name}"))
    });
    counts.into_iter().flatten().collect::<Vec<_>>().join(", ") + "."
}

pub fn duration(seconds: u64) -> String {
    match seconds {
        ..100 => format!("{seconds} s"),
        _ => format!("{} min", (seconds + 30) / 60),
    }
}

pub fn moves(line: &[Move]) -> String {
    let moves: Vec<String> = line.iter().map(Move::to_string).collect();
    moves.join(" ")
}

/// "C3 (wrong); hint; B1 (right); B1 A2 C1 (right, and solves it)".
pub(crate) fn tries(notes: &[Note]) -> String {
    let said = notes.iter().filter_map(|note| {
        Some(match note {
            Note::Try { line, judged, .. } => {
                format!("{} ({})", moves(line), replay::judged(*judged))
            }
            Note::Answer {
                event: Event::Forward | Event::Retry | Event::Restart,
                ..
            } => return None,
            Note::Answer { event, judged } => {
                let name = replay::event(*event, &Controls::Finished);
                match judged {
                    Judged::GoesOn => name,
                    _ => format!("{name} ({})", replay::judged(*judged)),
                }
            }
            Note::Hint => "hint".into(),
            Note::Solution => "solution".into(),
            Note::Game(record) => replay::game_result(record),
            Note::Impossible => "impossible moves".into(),
        })
    });
    said.collect::<Vec<_>>().join("; ")
}
