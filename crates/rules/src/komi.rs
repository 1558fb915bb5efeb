use std::fmt;
use std::str::FromStr;

use crate::{Notation, ParseError};

/// The points that White gets for moving second, in steps of a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Komi {
    halves: i16,
}

impl Komi {
    /// 7.5, the standard with area scoring.
    pub const STANDARD: Komi = Komi::from_halves(15);
    /// 6.5, the Japanese and Korean tournament value.
    pub const JAPANESE: Komi = Komi::from_halves(13);
    /// 0.5, which only rules out a draw.
    pub const HALF: Komi = Komi::from_halves(1);

    pub const fn from_halves(halves: i16) -> Komi {
        Komi { halves }
    }

    /// The nearest half point, for a number from -1000 to 1000.
    pub fn from_points(points: f32) -> Option<Komi> {
        (points.abs() <= 1000.0).then(|| Komi::from_halves((points * 2.0).round() as i16))
    }

    pub const fn halves(self) -> i16 {
        self.halves
    }

    pub fn points(self) -> f32 {
        f32::from(self.halves) / 2.0
    }
}

impl Default for Komi {
    fn default() -> Komi {
        Komi::STANDARD
    }
}

pub(crate) fn write_halves(f: &mut fmt::Formatter<'_>, halves: i32) -> fmt::Result {
    let sign = if halves < 0 { "-" } else { "" };
    let half = if halves % 2 == 0 { "" } else { ".5" };
    write!(f, "{sign}{}{half}", halves.abs() / 2)
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_halves(f, self.halves.into())
    }
}

impl FromStr for Komi {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Komi, ParseError> {
        text.trim()
            .parse()
            .ok()
            .and_then(Komi::from_points)
            .ok_or_else(|| ParseError::new(text, Notation::Komi))
    }
}
