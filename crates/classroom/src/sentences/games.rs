//! A student's games.

use twoeyes_game::{GameResult, Help, HelpLog, Record};
use twoeyes_locale::{list, t};
use twoeyes_rules::{Color, Move};
use twoeyes_text::game::{opponent_name, terms};

use super::replay::{duration, move_name, moves};
use crate::gradebook::PlayedGame;

/// The `$help` and `$amounts` of a message about these games.
pub(super) fn help(games: &[PlayedGame]) -> (&'static str, String) {
    let amount = |kind: &str, count: fn(&HelpLog) -> usize| {
        let count: usize = games.iter().map(|game| count(&game.help)).sum();
        (count > 0).then(|| t!("marking-help-amount", kind, count))
    };
    let amounts = [
        amount("hint", HelpLog::hints),
        amount("undo", HelpLog::undos),
        amount("warning", HelpLog::warnings),
    ];
    let is_known = games.iter().all(|game| game.help.is_complete);
    let help = match (amounts.iter().any(Option::is_some), is_known) {
        (false, true) => "none",
        (false, false) => "unknown",
        (true, true) => "known",
        (true, false) => "at-least",
    };
    (help, list(amounts.into_iter().flatten()))
}

/// "Game 2, as White against Normal. Komi 0.5."
pub fn heading(number: usize, game: &PlayedGame) -> String {
    let Some(Record { spec, .. }) = &game.record else {
        return t!("marking-game-number", number);
    };
    t!(
        "marking-game-heading",
        number,
        color = spec.learner,
        // A later game of version 1 may have been against another level.
        level_known = number == 1 || game.help.is_complete,
        level = opponent_name(spec.opponent),
        terms = terms(spec),
    )
}

pub fn start(number: usize, game: &PlayedGame) -> String {
    t!(
        "marking-game-start",
        number,
        time = duration(game.seconds.into())
    )
}

pub fn played(number: usize, color: Color, played: Move) -> String {
    t!(
        "marking-game-move",
        number,
        color,
        played,
        passes = played == Move::Pass
    )
}

pub fn helped(help: &Help) -> String {
    match help {
        Help::Hint => t!("marking-asked-hint").into(),
        Help::Warning => t!("marking-game-warned").into(),
        Help::Undo(taken) => {
            t!(
                "marking-game-took-back",
                moves = list(taken.iter().copied().map(move_name))
            )
        }
    }
}

pub(super) fn result(record: &Record) -> String {
    let outcome = match record.winner() {
        Some(winner) if winner == record.spec.learner => "won",
        Some(_) => "lost",
        None => "draw",
    };
    let moves = record.moves();
    match record.result {
        None => t!("marking-game-unfinished", moves),
        _ if record.is_forfeit() => t!("marking-game-forfeit").into(),
        Some(GameResult::Resigned { .. }) => t!("marking-game-resigned", outcome, moves),
        Some(GameResult::Counted { .. }) => t!("marking-game-counted", outcome, moves),
        Some(_) => t!("marking-game-decided", outcome, moves),
    }
}

/// The result, or why there is none to show.
pub fn ending(game: &PlayedGame) -> String {
    match &game.record {
        Some(record) => result(record),
        None if game.are_terms_known => t!("marking-impossible").into(),
        None => t!("marking-game-terms-unknown").into(),
    }
}

/// Each game with its terms, result, help and moves.
pub(super) fn listed(games: &[PlayedGame]) -> String {
    let mut sentences = Vec::new();
    for (number, game) in (1..).zip(games) {
        let (help, amounts) = help(std::slice::from_ref(game));
        let help = t!("marking-game-help", help, amounts);
        sentences.extend([heading(number, game), ending(game), help]);
        if !game.moves.is_empty() {
            sentences.push(t!("marking-game-moves", moves = moves(&game.moves)));
        }
    }
    sentences.join(" ")
}
