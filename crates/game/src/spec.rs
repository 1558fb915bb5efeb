//! The terms of a game, as the setup screen or a chapter's file states them.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, BoardError, Color, Komi, Position, handicap_points, max_handicap};
use twoeyes_search::opponent::{Level, Tactic};

/// Every field may be left out. The default is a coached 9x9 game as Black against Easy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameSpec {
    /// Not used when there is a `board`.
    pub size: u8,
    /// Stones to start from, instead of an empty board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    /// By default Black, or White after handicap stones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Color>,
    pub learner: Color,
    pub komi: Komi,
    /// Black's stones on the star points: none, or two and more.
    pub handicap: u8,
    pub opponent: Opponent,
    /// The first to capture this many stones wins. Without it, the game is counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capture: Option<u32>,
    /// Tactics that the computer does not use, because they have not been taught yet.
    pub withheld: Vec<Tactic>,
    pub coach: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Easy,
    Normal,
    Hard,
    /// A second person on the same device.
    Person,
}

impl Opponent {
    pub const fn level(self) -> Option<Level> {
        match self {
            Opponent::Easy => Some(Level::Easy),
            Opponent::Normal => Some(Level::Normal),
            Opponent::Hard => Some(Level::Hard),
            Opponent::Person => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("a {size}x{size} board has no places for a handicap of {stones}: use 0, or from 2 up to {}", max_handicap(*size))]
    Handicap { size: u8, stones: u8 },
    #[error("a game has a start board or a handicap, not both")]
    HandicapOnBoard,
    #[error("the number of stones to capture is at least 1")]
    NothingToCapture,
}

impl Default for GameSpec {
    fn default() -> GameSpec {
        GameSpec {
            size: 9,
            board: None,
            first: None,
            learner: Color::Black,
            komi: Komi::STANDARD,
            handicap: 0,
            opponent: Opponent::Easy,
            capture: None,
            withheld: Vec::new(),
            coach: true,
        }
    }
}

impl GameSpec {
    /// The position before the first move, or what is wrong with these terms.
    pub fn start(&self) -> Result<Position, SpecError> {
        if self.capture == Some(0) {
            return Err(SpecError::NothingToCapture);
        }
        let mut board = self.board.map_or_else(|| Board::new(self.size), Ok)?;
        if self.handicap > 0 {
            if self.board.is_some() {
                return Err(SpecError::HandicapOnBoard);
            }
            let (size, stones) = (self.size, self.handicap);
            let points = handicap_points(size, stones);
            for point in points.ok_or(SpecError::Handicap { size, stones })? {
                board.set(point, Some(Color::Black));
            }
        }
        Ok(Position::new(board)?)
    }

    /// Takes away the handicap stones that a smaller board has no places for.
    pub fn set_size(&mut self, size: u8) {
        self.size = size;
        self.set_handicap(self.handicap.min(max_handicap(size)));
    }

    /// Handicap stones replace the komi, so the two change together. The komi can be changed back.
    pub fn set_handicap(&mut self, stones: u8) {
        match (self.handicap, stones) {
            (0, 1..) => self.komi = Komi::HALF,
            (1.., 0) => self.komi = Komi::STANDARD,
            _ => {}
        }
        self.handicap = stones;
    }

    /// The colour that the computer plays, unless two people do.
    pub fn computer(&self) -> Option<Color> {
        self.opponent.level().map(|_| self.learner.opponent())
    }

    pub fn first_to_play(&self) -> Color {
        self.first.unwrap_or(match self.handicap {
            0 => Color::Black,
            _ => Color::White,
        })
    }
}
