//! A game in progress, and how it is won.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Color, Komi, Position};

use crate::fast::FastBoard;

/// How a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    #[default]
    Area,
    /// By being first to have taken so many stones; by area if both pass before that.
    FirstCapture { stones: u32 },
}

impl Objective {
    /// Who has won before the count, if anyone.
    #[inline]
    pub(crate) fn winner<const W: usize>(self, board: &FastBoard<W>) -> Option<Color> {
        let Objective::FirstCapture { stones } = self else {
            return None;
        };
        Color::BOTH
            .into_iter()
            .find(|&color| board.captures(color) >= stones)
    }
}

/// A game at the moment of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub position: Position,
    pub to_play: Color,
    pub komi: Komi,
    pub objective: Objective,
}

/// Turns a lead for Black into a lead for `color`, and back.
pub fn lead_for(color: Color, lead: f32) -> f32 {
    match color {
        Color::Black => lead,
        Color::White => -lead,
    }
}

/// One for a win, a half for a draw.
pub fn win(lead: f32) -> f32 {
    0.5 + (2.0 * lead).clamp(-0.5, 0.5)
}
