//! A game in progress, as it is stored.

use serde::{Deserialize, Serialize};
use twoeyes_rules::PointSet;

use super::{Aids, Game, Marking, Phase, Record};
use crate::progress::Document;

/// Holds what the players decided. Whatever the computer worked out is asked for again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub record: Record,
    stage: Stage,
    aids: Aids,
    excused: PointSet,
    contested: PointSet,
}

impl Document for SavedGame {
    const KIND: &'static str = "game";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Playing,
    Checking,
    Counting(Option<Marking>),
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> SavedGame {
        SavedGame {
            record: game.record.clone(),
            stage: match &game.phase {
                Phase::Turn | Phase::Hinting | Phase::Passing | Phase::Over => Stage::Playing,
                Phase::Checking | Phase::Warned { .. } => Stage::Checking,
                Phase::Judging(marking) => Stage::Counting(*marking),
                Phase::Counting(counting) => Stage::Counting(Some(counting.marking)),
            },
            aids: game.aids,
            excused: game.excused,
            contested: game.contested,
        }
    }
}

impl From<SavedGame> for Game {
    fn from(saved: SavedGame) -> Game {
        Game {
            phase: match saved.stage {
                _ if saved.record.result.is_some() => Phase::Over,
                Stage::Playing => Phase::Turn,
                Stage::Checking => Phase::Checking,
                Stage::Counting(marking) => Phase::Judging(marking),
            },
            record: saved.record,
            notice: None,
            aids: saved.aids,
            excused: saved.excused,
            contested: saved.contested,
        }
    }
}
