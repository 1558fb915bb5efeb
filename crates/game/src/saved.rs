//! A game in progress, as it is stored.

use serde::{Deserialize, Serialize};
use twoeyes_rules::PointSet;

use super::{Aids, Game, HelpLog, Loss, Marking, Phase, Record};
use twoeyes_progress::Document;

/// Holds what the players decided and were told. Whatever else the computer worked out is asked
/// for again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub record: Record,
    stage: Stage,
    aids: Aids,
    excused: PointSet,
    contested: PointSet,
    #[serde(default)]
    help: HelpLog,
    /// The coach's warning, while it waits for an answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    warning: Option<Loss>,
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
            help: game.help.clone(),
            warning: match &game.phase {
                Phase::Warned { loss, .. } => Some(loss.clone()),
                _ => None,
            },
        }
    }
}

impl From<SavedGame> for Game {
    fn from(saved: SavedGame) -> Game {
        Game {
            phase: match (saved.stage, saved.warning) {
                _ if saved.record.result.is_some() => Phase::Over,
                (Stage::Playing, _) => Phase::Turn,
                (Stage::Checking, None) => Phase::Checking,
                (Stage::Checking, Some(loss)) => Phase::Warned { loss, shown: 0 },
                (Stage::Counting(marking), _) => Phase::Judging(marking),
            },
            record: saved.record,
            notice: None,
            aids: saved.aids,
            excused: saved.excused,
            contested: saved.contested,
            help: saved.help,
            proofs: Default::default(),
        }
    }
}
