//! A game in a student's work: writing it down, and playing it through again.

use serde::{Deserialize, Serialize};
use twoeyes_game::{Game, GameResult, GameSpec, HelpLog, Record};
use twoeyes_rules::{Color, Komi, PointSet};

use super::{Act, Ending, Visit};
use crate::assignment::Level;
use crate::code::wire;

/// The terms that "Even game" can change, and the help that the student had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameDetail {
    /// The low bits of its start time, which tell it from the student's other games.
    pub(super) id: u32,
    is_white: bool,
    handicap: u8,
    komi_halves: i16,
    level: Level,
    #[serde(with = "wire")]
    pub help: HelpLog,
}

impl GameDetail {
    pub(super) fn of(game: &Game) -> GameDetail {
        let Record {
            spec, started_ms, ..
        } = game.record();
        let mut levels = Level::ALL.into_iter();
        GameDetail {
            id: *started_ms as u32,
            is_white: spec.learner == Color::White,
            handicap: spec.handicap,
            komi_halves: spec.komi.halves(),
            level: (levels.find(|level| level.opponent() == spec.opponent.nearest_level()))
                .unwrap_or(Level::Easy),
            help: game.help().clone(),
        }
    }

    /// The terms on which it was played, given those that the teacher set.
    pub fn spec(&self, assigned: &GameSpec) -> GameSpec {
        GameSpec {
            learner: match self.is_white {
                true => Color::White,
                false => Color::Black,
            },
            handicap: self.handicap,
            komi: Komi::from_halves(self.komi_halves),
            opponent: self.level.opponent(),
            ..assigned.clone()
        }
    }
}

impl Visit {
    /// Takes the game as it stands.
    pub fn follow_game(&mut self, record: &Record) {
        let ending = record.result.map(|result| match result {
            GameResult::Counted { dead, .. } => Ending::Counted(dead.iter().collect()),
            GameResult::Resigned { loser } if loser == record.spec.learner => {
                Ending::StudentResigned
            }
            GameResult::Resigned { .. } => Ending::ComputerResigned,
            GameResult::Captured { .. } | GameResult::Stalled => Ending::Decided,
        });
        let turns = record.position.turns().iter();
        let moves = turns.map(|turn| turn.played).collect();
        self.finished = ending.is_some() && !record.is_forfeit();
        self.acts = vec![Act::Game { moves, ending }];
    }

    pub fn is_open_game(&self) -> bool {
        matches!(self.acts[..], [Act::Game { ending: None, .. }])
    }

    /// Its game on these terms. `None` if it has none, a move is illegal, or the game did not end
    /// as it says.
    pub fn record(&self, spec: &GameSpec) -> Option<Record> {
        let [Act::Game { moves, ending }] = &self.acts[..] else {
            return None;
        };
        let mut record = Record::new(spec.clone(), 0).ok()?;
        for &played in moves {
            record.position.make(record.to_play(), played).ok()?;
        }
        let position = &record.position;
        let both_passed = position.passes_in_a_row() >= 2;
        let has_won = |&color: &Color| {
            spec.capture
                .is_some_and(|n| position.captures()[color] >= n)
        };
        record.result = match ending {
            None => None,
            Some(Ending::StudentResigned) => Some(GameResult::Resigned {
                loser: spec.learner,
            }),
            Some(Ending::ComputerResigned) => Some(GameResult::Resigned {
                loser: spec.learner.opponent(),
            }),
            Some(Ending::Counted(dead)) if both_passed && spec.capture.is_none() => {
                Some(GameResult::Counted {
                    dead: dead.iter().copied().collect::<PointSet>() & position.board().occupied(),
                    seki: PointSet::EMPTY,
                })
            }
            Some(Ending::Decided) => match Color::BOTH.into_iter().find(has_won) {
                Some(winner) => Some(GameResult::Captured { winner }),
                None if both_passed && spec.capture.is_some() => Some(GameResult::Stalled),
                None => return None,
            },
            Some(Ending::Counted(_)) => return None,
        };
        Some(record)
    }
}
