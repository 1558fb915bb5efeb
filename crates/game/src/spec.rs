//! The terms of a game, as the setup screen or a chapter's file states them.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, BoardError, Color, Komi, Position, handicap_points, max_handicap};
use twoeyes_search::opponent::Tactic;

use crate::Opponent;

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
    /// All that White adds at the count, with the [compensation](Self::compensation) for a handicap.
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
    /// The komis that a player can choose.
    pub const KOMIS: [Komi; 3] = [Komi::STANDARD, Komi::JAPANESE, Komi::HALF];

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
        let komi = match (self.handicap, stones) {
            (0, 1..) => Komi::HALF,
            (1.., 0) => Komi::STANDARD,
            _ => self.plain_komi(),
        };
        self.handicap = stones;
        self.set_plain_komi(komi);
    }

    /// The part of `komi` that makes up for the handicap stones, since area scoring counts them:
    /// a point for each. It is none if that leaves no usual komi, as in games kept from before.
    pub fn compensation(&self) -> u8 {
        let rest = self
            .komi
            .halves()
            .saturating_sub(2 * i16::from(self.handicap));
        match GameSpec::KOMIS.contains(&Komi::from_halves(rest)) {
            true => self.handicap,
            false => 0,
        }
    }

    /// The komi as players and files state it, without the compensation.
    pub fn plain_komi(&self) -> Komi {
        Komi::from_halves(self.komi.halves() - 2 * i16::from(self.compensation()))
    }

    /// White gets this, and a point for each handicap stone.
    pub fn set_plain_komi(&mut self, komi: Komi) {
        self.komi = Komi::from_halves(komi.halves().saturating_add(2 * i16::from(self.handicap)));
    }

    /// A capture game is played by playouts, which know only three levels.
    pub fn set_capture(&mut self, stones: Option<u32>) {
        self.capture = stones;
        if stones.is_some() {
            self.opponent = self.opponent.nearest_level();
        }
    }

    /// The computer's opponents that differ in this kind of game, the weakest first.
    pub fn opponents(&self) -> &'static [Opponent] {
        match self.capture {
            Some(_) => &Opponent::LEVELS,
            None => &Opponent::COMPUTERS,
        }
    }

    /// The same terms for a new game, in which a handicap is always compensated.
    pub(super) fn renewed(&self) -> GameSpec {
        let mut spec = self.clone();
        if GameSpec::KOMIS.contains(&self.plain_komi()) {
            spec.set_plain_komi(self.plain_komi());
        }
        spec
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
