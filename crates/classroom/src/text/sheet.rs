//! The grid and its export.

use twoeyes_rules::Move;
use twoeyes_text::words::capitalised;
use twoeyes_tutor::lesson::{Controls, Event};

use super::{counted, games, replay};
use crate::entry::Entry;
use crate::marking::{Cell, Judged, Mark, Note, Standing, Timeliness};

pub(crate) const GRID_COLUMNS: [&str; 6] = [
    "Student",
    "Last worked",
    "After due date",
    "Solved",
    "At first try",
    "Seconds",
];
pub(crate) const DETAIL_COLUMNS: [&str; 10] = [
    "Student",
    "Number",
    "Exercise",
    "Result",
    "Misses",
    "Hints",
    "Saw solution",
    "Seconds",
    "Tried",
    "Undos",
];
pub const DOUBTED: &str =
    "The student’s device says this was solved, but the moves do not show it.";
pub const HELP_NOT_RECORDED: &str =
    "Some games were played in an older Two Eyes, which did not record hints or undos.";
pub const UNMARKED_SIGN: &str = "?";
pub const UNMARKED: &str = "could not be marked";
const NOT_RECORDED: &str = "not recorded";

pub(crate) const fn after_due_date(timeliness: Timeliness) -> &'static str {
    match timeliness {
        Timeliness::OnTime => "no",
        Timeliness::Late => "yes",
        Timeliness::Unknown => NOT_RECORDED,
    }
}

/// For the teacher who looks at one student.
pub const fn timeliness(timeliness: Timeliness) -> &'static str {
    match timeliness {
        Timeliness::OnTime => "",
        Timeliness::Late => "Some of the work that counts was done after the due date.",
        Timeliness::Unknown => {
            "The result does not show whether the work was done by the due date."
        }
    }
}

/// A count of hints or undos, which is only known in part if the game's log is.
pub(crate) fn amount_of_help(mark: Mark, count: usize) -> String {
    match (mark.is_help_known(), count) {
        (true, _) => count.to_string(),
        (false, 0) => NOT_RECORDED.into(),
        (false, _) => format!("at least {count}"),
    }
}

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

/// For the key under the grid.
pub const fn standing_meaning(standing: Standing) -> &'static str {
    match standing {
        Standing::Started => "started, nothing wrong so far",
        Standing::Stuck => "missed, and not solved",
        _ => standing_name(standing),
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
    match (cell.won, cell.standing) {
        _ if cell.is_unmarked() => UNMARKED_SIGN,
        (Some(true), Standing::Helped) => "(W)",
        (Some(false), Standing::Helped) => "(L)",
        (Some(true), _) => "W",
        (Some(false), _) => "L",
        (None, standing) => standing_sign(standing),
    }
}

pub fn standing(cell: &Cell) -> String {
    let name = standing_name(cell.standing);
    let steps = format!("{} of {} steps solved", cell.solved, cell.of);
    let is_game = |note: &Note| matches!(note, Note::Game(_));
    match (cell.won, cell.standing) {
        _ if cell.is_unmarked() => UNMARKED.into(),
        (Some(true), _) => "won".into(),
        (Some(false), _) => "did not win".into(),
        (_, Standing::Stuck) if cell.notes.iter().any(is_game) => "resigned without playing".into(),
        (_, Standing::Stuck) if cell.of > 1 && cell.misses > 0 => format!("missed, {steps}"),
        (_, Standing::Started | Standing::Stuck) if cell.of > 1 => format!("{name}, {steps}"),
        _ => name.into(),
    }
}

/// The standing, and in a game the help: "won, with 6 hints and 2 undos".
pub fn outcome(mark: Mark) -> String {
    let help = games::help(mark.counted_games());
    standing(mark.cell) + &help.map_or_else(String::new, |help| format!(", {help}"))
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

/// As [`account`], and for games: "Won, with 1 hint: 2 games, 5 min."
pub fn full_account(mark: Mark) -> String {
    if mark.games.is_empty() {
        return account(mark.cell);
    }
    let games = counted(mark.games.len(), "game", "games");
    let (outcome, time) = (capitalised(&outcome(mark)), duration(mark.cell.seconds));
    format!("{outcome}: {games}, {time}.")
}

/// How the class did at one exercise.
pub fn column<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> String {
    use Standing::*;
    let is_game = cells.clone().any(|cell| cell.won.is_some());
    let counts = [Solved, Helped, Stuck, Started, Untouched].map(|standing| {
        let count = cells.clone().filter(|it| it.standing == standing).count();
        let name = match standing {
            Solved if is_game => "finished",
            Helped if is_game => "finished with help",
            Started if cells.clone().any(Cell::is_unmarked) => UNMARKED,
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
pub(crate) fn tried(mark: Mark) -> String {
    if !mark.games.is_empty() {
        return games::listed(mark.games);
    }
    let said = mark.cell.notes.iter().filter_map(|note| {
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
            Note::Game(record) => games::result(record),
            Note::Impossible => "impossible moves".into(),
        })
    });
    said.collect::<Vec<_>>().join("; ")
}
