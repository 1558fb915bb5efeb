//! A student's games, told to the teacher.

use twoeyes_game::{GameResult, Help, HelpLog, Record};
use twoeyes_rules::{Color, Move};
use twoeyes_text::game::{opponent_name, terms};
use twoeyes_text::words::{list, player};

use super::counted;
use super::replay::{self, deed};
use super::sheet::{duration, moves};
use crate::marking::PlayedGame;

/// "with 6 hints and 2 undos". `None` if it is known that there was none.
pub(crate) fn help(games: &[PlayedGame]) -> Option<String> {
    let amount = |count: fn(&HelpLog) -> usize, one, many| {
        let count = games.iter().map(|game| count(&game.help)).sum();
        (count > 0).then(|| counted(count, one, many))
    };
    let amounts = [
        amount(HelpLog::hints, "hint", "hints"),
        amount(HelpLog::undos, "undo", "undos"),
        amount(HelpLog::warnings, "coach’s warning", "coach’s warnings"),
    ];
    let amounts: Vec<String> = amounts.into_iter().flatten().collect();
    let is_known = games.iter().all(|game| game.help.is_complete);
    match (amounts.is_empty(), is_known) {
        (true, true) => None,
        (true, false) => Some("help not recorded".into()),
        (false, true) => Some(format!("with {}", list(amounts))),
        (false, false) => Some(format!("with at least {}", list(amounts))),
    }
}

/// "Game 2, as White against Normal. Komi 0.5."
pub(crate) fn heading(number: usize, game: &PlayedGame) -> String {
    let Some(Record { spec, .. }) = &game.record else {
        return format!("Game {number}.");
    };
    // A later game of version 1 may have been against another level.
    let level = match number == 1 || game.help.is_complete {
        true => format!(" against {}", opponent_name(spec.opponent)),
        false => String::new(),
    };
    let colour = player(spec.learner);
    format!("Game {number}, as {colour}{level}. {}.", terms(spec))
}

pub(crate) fn start(number: usize, game: &PlayedGame) -> String {
    let time = duration(game.seconds.into());
    format!("The start of game {number}, which took {time}.")
}

pub(crate) fn played(number: usize, color: Color, played: Move) -> String {
    format!("Move {number}: {}.", deed(color, played))
}

pub(crate) fn helped(help: &Help) -> String {
    match help {
        Help::Hint => replay::HINT.into(),
        Help::Warning => "The coach warned that this move loses stones.".into(),
        Help::Undo(taken) => format!("Took back {}.", list(taken)),
    }
}

pub(crate) fn result(record: &Record) -> String {
    let outcome = match record.winner() {
        Some(winner) if winner == record.spec.learner => "The student won",
        Some(_) => "The student lost",
        None => "It was a draw",
    };
    let moves = counted(record.moves(), "move", "moves");
    match record.result {
        None => format!("The game stands unfinished after {moves}."),
        _ if record.is_forfeit() => "It was resigned without playing a stone.".into(),
        Some(GameResult::Resigned { .. }) => format!("{outcome} by resignation after {moves}."),
        Some(GameResult::Counted { .. }) => {
            format!("{outcome} after {moves}, with the dead stones as the student left them.")
        }
        Some(_) => format!("{outcome} after {moves}."),
    }
}

/// The result, or why there is none to show.
pub(crate) fn ending(game: &PlayedGame) -> String {
    match &game.record {
        Some(record) => result(record),
        None if game.are_terms_known => replay::IMPOSSIBLE.into(),
        None => {
            "An older Two Eyes did not record the terms of this game, so it cannot be replayed."
                .into()
        }
    }
}

fn account(number: usize, game: &PlayedGame) -> String {
    let help = match help(std::slice::from_ref(game)) {
        None => "No help was taken.".into(),
        Some(_) if game.help.entries.is_empty() => "Help was not recorded.".into(),
        Some(help) => format!("It was played {help}."),
    };
    format!("{} {} {help}", heading(number, game), ending(game))
}

/// Each game with its terms, result, help and moves.
pub(crate) fn listed(games: &[PlayedGame]) -> String {
    let accounts = (1..)
        .zip(games)
        .map(|(number, game)| match &game.moves[..] {
            [] => account(number, game),
            line => format!("{} Moves: {}.", account(number, game), moves(line)),
        });
    accounts.collect::<Vec<_>>().join(" ")
}
