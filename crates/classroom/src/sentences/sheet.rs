//! The grid and its export.

use twoeyes_locale::{list_commas, t};
use twoeyes_tutor::lesson::{Controls, Event};

use super::games;
use super::replay::{self, duration, moves};
use crate::gradebook::{Cell, Judged, Mark, Note, Standing, Timeliness};

/// In the order in which the teacher is told of them.
pub const STANDINGS: [Standing; 5] = [
    Standing::Solved,
    Standing::Helped,
    Standing::Stuck,
    Standing::Started,
    Standing::Untouched,
];
pub const UNMARKED_SIGN: &str = "?";

pub(crate) fn after_due_date(timeliness: Timeliness) -> &'static str {
    match timeliness {
        Timeliness::Unknown => t!("marking-not-recorded"),
        _ => yes_or_no(timeliness == Timeliness::Late),
    }
}

/// For the teacher who looks at one student.
pub fn timeliness(timeliness: Timeliness) -> &'static str {
    match timeliness {
        Timeliness::OnTime => "",
        Timeliness::Late => t!("marking-student-late"),
        Timeliness::Unknown => t!("marking-student-maybe-late"),
    }
}

/// A count of hints or undos, which is only known in part if the game's log is.
pub(crate) fn amount_of_help(mark: Mark, count: usize) -> String {
    match (mark.is_help_known(), count) {
        (true, _) => count.to_string(),
        (false, 0) => t!("marking-not-recorded").into(),
        (false, _) => t!("marking-at-least", count),
    }
}

pub(crate) fn yes_or_no(is: bool) -> &'static str {
    if is {
        t!("marking-yes")
    } else {
        t!("marking-no")
    }
}

pub fn standing_name(standing: Standing) -> &'static str {
    match standing {
        Standing::Untouched => t!("marking-standing-untouched"),
        Standing::Started => t!("marking-standing-started"),
        Standing::Stuck => t!("marking-standing-stuck"),
        Standing::Helped => t!("marking-standing-helped"),
        Standing::Solved => t!("marking-standing-solved"),
    }
}

/// For the key under the grid.
pub fn standing_meaning(standing: Standing) -> &'static str {
    match standing {
        Standing::Started => t!("marking-key-started"),
        Standing::Stuck => t!("marking-key-stuck"),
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
        (Some(true), Standing::Helped) => t!("marking-sign-won-helped"),
        (Some(false), Standing::Helped) => t!("marking-sign-lost-helped"),
        (Some(true), _) => t!("marking-sign-won"),
        (Some(false), _) => t!("marking-sign-lost"),
        (None, standing) => standing_sign(standing),
    }
}

pub fn standing(cell: &Cell) -> String {
    let steps = |state: &str| {
        t!(
            "marking-standing-steps",
            state,
            solved = cell.solved,
            of = cell.of
        )
    };
    let has_game = cell.notes.iter().any(|note| matches!(note, Note::Game(_)));
    match (cell.won, cell.standing) {
        _ if cell.is_unmarked() => t!("marking-standing-unmarked").into(),
        (Some(true), _) => t!("marking-standing-won").into(),
        (Some(false), _) => t!("marking-standing-lost").into(),
        (_, Standing::Stuck) if has_game => t!("marking-standing-forfeit").into(),
        (_, Standing::Stuck) if cell.of > 1 && cell.misses > 0 => steps("missed"),
        (_, Standing::Stuck) if cell.of > 1 => steps("stuck"),
        (_, Standing::Started) if cell.of > 1 => steps("started"),
        (_, standing) => standing_name(standing).into(),
    }
}

/// The standing, and in a game the help: "won, with 6 hints and 2 undos".
pub fn outcome(mark: Mark) -> String {
    let (help, amounts) = games::help(mark.counted_games());
    t!(
        "marking-outcome",
        standing = standing(mark.cell),
        help,
        amounts
    )
}

/// "Solved after a miss or help: 2 misses, 1 hint, 40 s.", or "Won, with 1 hint: 2 games, 5 min."
pub fn details(mark: Mark) -> String {
    let (cell, games) = (mark.cell, mark.games.len());
    if cell.standing == Standing::Untouched {
        return t!("marking-details-untouched").into();
    }
    let (outcome, time) = (outcome(mark), duration(cell.seconds));
    if games > 0 {
        return t!("marking-details-games", outcome, games, time);
    }
    let (misses, hints, saw_solution) = (cell.misses, cell.hints, cell.solution_seen);
    t!(
        "marking-details",
        outcome,
        misses,
        hints,
        saw_solution,
        time
    )
}

/// How the class did at one exercise.
pub fn column<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> String {
    let is_game = cells.clone().any(|cell| cell.won.is_some());
    let counts = STANDINGS.map(|standing| {
        let count = cells.clone().filter(|it| it.standing == standing).count();
        let standing = match standing {
            Standing::Solved if is_game => "finished",
            Standing::Solved => "solved",
            Standing::Helped if is_game => "finished-helped",
            Standing::Helped => "helped",
            Standing::Stuck => "stuck",
            Standing::Started if cells.clone().any(Cell::is_unmarked) => "unmarked",
            Standing::Started => "started",
            Standing::Untouched => "untouched",
        };
        (count > 0).then(|| t!("marking-class-count", standing, count))
    });
    t!(
        "marking-class-counts",
        counts = list_commas(counts.into_iter().flatten())
    )
}

/// "C3 (wrong); hint; B1 (right); B1 A2 C1 (right, and solves it)".
pub(crate) fn tried(mark: Mark) -> String {
    if !mark.games.is_empty() {
        return games::listed(mark.games);
    }
    let with_verdict = |answer: String, judged| {
        t!(
            "marking-tried-answer",
            answer,
            verdict = replay::judged(judged)
        )
    };
    let said = mark.cell.notes.iter().filter_map(|note| {
        Some(match note {
            Note::Try { line, judged, .. } => with_verdict(moves(line), *judged),
            Note::Answer {
                event: Event::Forward | Event::Retry | Event::Restart,
                ..
            } => return None,
            Note::Answer { event, judged } => {
                let name = replay::event(*event, &Controls::Finished);
                match judged {
                    Judged::GoesOn => name,
                    _ => with_verdict(name, *judged),
                }
            }
            Note::Hint => t!("marking-answer-hint").into(),
            Note::Solution => t!("marking-tried-solution").into(),
            Note::Game(record) => games::result(record),
            Note::Impossible => t!("marking-tried-impossible").into(),
        })
    });
    said.collect::<Vec<_>>().join("; ")
}
