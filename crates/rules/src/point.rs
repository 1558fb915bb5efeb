use std::fmt;
use std::str::FromStr;

use crate::{Notation, ParseError};

/// The fewest lines that a board can have.
pub const MIN_SIZE: u8 = 2;
/// The most lines that a board can have.
pub const MAX_SIZE: u8 = 19;

pub(crate) const COLUMN_LETTERS: &[u8; MAX_SIZE as usize] = b"ABCDEFGHJKLMNOPQRST";

/// An intersection. Columns count from the left and rows from the bottom, both from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: u8,
    col: u8,
}

impl Point {
    /// # Panics
    /// If the point is outside the largest board.
    #[inline]
    pub const fn new(col: u8, row: u8) -> Point {
        assert!(col < MAX_SIZE && row < MAX_SIZE);
        Point { row, col }
    }

    #[inline]
    pub const fn col(self) -> u8 {
        self.col
    }

    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    pub const fn column_letter(self) -> char {
        COLUMN_LETTERS[self.col as usize] as char
    }

    #[inline]
    pub const fn is_on(self, size: u8) -> bool {
        self.col < size && self.row < size
    }

    /// The point so many columns right and rows up, if a board of `size` has it.
    #[inline]
    pub fn offset(self, right: i8, up: i8, size: u8) -> Option<Point> {
        let col = self.col.checked_add_signed(right)?;
        let row = self.row.checked_add_signed(up)?;
        Some(Point { row, col }).filter(|point| point.is_on(size.min(MAX_SIZE)))
    }

    pub fn neighbours(self, size: u8) -> impl Iterator<Item = Point> {
        self.offsets([(0, -1), (-1, 0), (1, 0), (0, 1)], size)
    }

    pub fn diagonals(self, size: u8) -> impl Iterator<Item = Point> {
        self.offsets([(-1, -1), (1, -1), (-1, 1), (1, 1)], size)
    }

    fn offsets(self, steps: [(i8, i8); 4], size: u8) -> impl Iterator<Item = Point> {
        steps
            .into_iter()
            .filter_map(move |(right, up)| self.offset(right, up, size))
    }

    /// Steps along the lines from here to `other`.
    pub const fn distance(self, other: Point) -> u8 {
        self.col.abs_diff(other.col) + self.row.abs_diff(other.row)
    }

    /// The line that the point is on, counted from the nearest edge: 1 on the edge.
    pub fn line(self, size: u8) -> u8 {
        let from_edge = |at: u8| (at + 1).min(size.saturating_sub(at));
        from_edge(self.col).min(from_edge(self.row))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Point, ParseError> {
        let read = || {
            let (letter, number) = text.trim().split_at_checked(1)?;
            let letter = letter.as_bytes()[0].to_ascii_uppercase();
            let col = COLUMN_LETTERS.iter().position(|&known| known == letter)?;
            let row = number.parse::<u8>().ok()?.checked_sub(1)?;
            (row < MAX_SIZE && !number.starts_with('+')).then(|| Point::new(col as u8, row))
        };
        read().ok_or_else(|| ParseError::new(text, Notation::Point))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Play(Point),
    Pass,
}

impl Move {
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Play(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Play(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Play(point) => fmt::Display::fmt(point, f),
            Move::Pass => f.write_str("pass"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        if text.trim().eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            text.parse().map(Move::Play)
        }
    }
}
