//! The help that the players of a game had.

use serde::{Deserialize, Serialize};
use twoeyes_rules::Move;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    Hint,
    /// The coach said that the last move loses stones.
    Warning,
    /// These moves were taken back.
    Undo(Vec<Move>),
}

/// The default stands for a game that began before help was logged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HelpLog {
    /// It was kept from the start of the game.
    pub is_complete: bool,
    /// In order, each with the number of moves that the game had just after it.
    pub entries: Vec<(usize, Help)>,
}

/// One thing that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent<'a> {
    Move(Move),
    Help(&'a Help),
}

impl HelpLog {
    pub fn hints(&self) -> usize {
        self.count(|help| *help == Help::Hint)
    }

    pub fn warnings(&self) -> usize {
        self.count(|help| *help == Help::Warning)
    }

    pub fn undos(&self) -> usize {
        self.count(|help| matches!(help, Help::Undo(_)))
    }

    fn count(&self, is: fn(&Help) -> bool) -> usize {
        self.entries.iter().filter(|(_, help)| is(help)).count()
    }

    /// All that happened on the way to `moves`, with the moves that were taken back.
    pub fn history(&self, moves: &[Move]) -> Vec<GameEvent<'_>> {
        // Only the last line is known whole, so the earlier ones are found by going backwards.
        let (mut line, mut history) = (moves.to_vec(), Vec::new());
        for (length, help) in self.entries.iter().rev() {
            let later = line.drain(line.len().min(*length)..);
            history.extend(later.rev().map(GameEvent::Move));
            history.push(GameEvent::Help(help));
            if let Help::Undo(taken) = help {
                line.extend(taken);
            }
        }
        history.extend(line.into_iter().rev().map(GameEvent::Move));
        history.reverse();
        history
    }
}
