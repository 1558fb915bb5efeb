//! A student's game, played through again.

use twoeyes_game::{HelpLog, Record};
use twoeyes_rules::Move;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayedGame {
    /// Its place among the student's visits.
    pub(crate) visit: usize,
    pub moves: Vec<Move>,
    pub help: HelpLog,
    pub seconds: u32,
    /// `None` if the terms are not known, or the moves do not fit them.
    pub record: Option<Record>,
    /// Version 1 of the result code leaves out the terms that "Even game" changes.
    pub are_terms_known: bool,
}

impl PlayedGame {
    pub(crate) fn is_finished(&self) -> bool {
        let record = self.record.as_ref();
        record.is_some_and(|record| record.result.is_some() && !record.is_forfeit())
    }

    pub(crate) fn is_forfeit(&self) -> bool {
        self.record.as_ref().is_some_and(Record::is_forfeit)
    }
}

/// The games that count in the grid: up to the first that was finished.
pub(crate) fn counted_games(games: &[PlayedGame]) -> &[PlayedGame] {
    let first = games.iter().position(PlayedGame::is_finished);
    first.map_or(games, |first| &games[..=first])
}
