use std::fmt;
use std::str::FromStr;

use crate::{Notation, ParseError, Point, PointSet};

/// A rectangle of points, such as the part of a board in view. Written `A1-G6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    bottom_left: Point,
    top_right: Point,
}

impl Rect {
    /// The rectangle with these two points as opposite corners.
    pub fn new(a: Point, b: Point) -> Rect {
        Rect {
            bottom_left: Point::new(a.col().min(b.col()), a.row().min(b.row())),
            top_right: Point::new(a.col().max(b.col()), a.row().max(b.row())),
        }
    }

    pub fn whole_board(size: u8) -> Rect {
        Rect::new(Point::new(0, 0), Point::new(size - 1, size - 1))
    }

    /// The smallest rectangle that holds `points`, if there are any.
    pub fn around(points: PointSet) -> Option<Rect> {
        points
            .iter()
            .map(|point| Rect::new(point, point))
            .reduce(Rect::union)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Rect) -> Rect {
        Rect {
            bottom_left: Rect::new(self.bottom_left, other.bottom_left).bottom_left,
            top_right: Rect::new(self.top_right, other.top_right).top_right,
        }
    }

    /// Larger by `margin` lines on each side, as far as a board of `size` reaches.
    pub fn widened(self, margin: u8, size: u8) -> Rect {
        let down = |at: u8| at.saturating_sub(margin);
        let up = |at: u8| at.saturating_add(margin).min(size - 1);
        Rect::new(
            Point::new(down(self.bottom_left.col()), down(self.bottom_left.row())),
            Point::new(up(self.top_right.col()), up(self.top_right.row())),
        )
    }

    pub const fn bottom_left(self) -> Point {
        self.bottom_left
    }

    pub const fn top_right(self) -> Point {
        self.top_right
    }

    pub const fn width(self) -> u8 {
        self.top_right.col() - self.bottom_left.col() + 1
    }

    pub const fn height(self) -> u8 {
        self.top_right.row() - self.bottom_left.row() + 1
    }

    pub fn contains(self, point: Point) -> bool {
        self.union(Rect::new(point, point)) == self
    }

    /// The rows as they are drawn: top row first, each from the left.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        let columns = self.bottom_left.col()..=self.top_right.col();
        (self.bottom_left.row()..=self.top_right.row())
            .rev()
            .map(move |row| columns.clone().map(move |col| Point::new(col, row)))
    }

    pub fn points(self) -> PointSet {
        self.rows().flatten().collect()
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.bottom_left, self.top_right)
    }
}

impl FromStr for Rect {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rect, ParseError> {
        let (a, b) = text
            .split_once('-')
            .ok_or_else(|| ParseError::new(text, Notation::Area))?;
        Ok(Rect::new(a.parse()?, b.parse()?))
    }
}
