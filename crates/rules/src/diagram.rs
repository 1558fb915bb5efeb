//! Boards as text: `X` black, `O` white, `.` empty, top row first.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Color, DiagramError, DiagramFault, Drawing, Point, Rect, stone_for};

/// A rectangle of stones as written: a whole board, or a part of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram(Drawing<Option<Color>>);

impl Diagram {
    pub fn width(&self) -> u8 {
        self.0.width()
    }

    pub fn height(&self) -> u8 {
        self.0.height()
    }

    /// Lays the diagram on an empty board with its bottom left point at `origin`, and gives the
    /// area that it covers. Edges and coordinates in the diagram outrank `origin`.
    pub fn placed(&self, size: u8, origin: Point) -> Result<(Board, Rect), DiagramError> {
        let mut board = Board::new(size).map_err(DiagramFault::Board)?;
        let area = self.0.area(size, origin)?;
        for (point, &stone) in self.0.points(area) {
            board.set(point, stone);
        }
        Ok((board, area))
    }

    /// The diagram as a whole board.
    pub fn whole(&self) -> Result<Board, DiagramError> {
        let (width, height) = (self.width(), self.height());
        if width != height {
            return Err(DiagramFault::NotSquare { width, height }.into());
        }
        Ok(self.placed(width, Point::new(0, 0))?.0)
    }
}

impl FromStr for Diagram {
    type Err = DiagramError;

    /// Spaces, blank lines and letter case do not matter. See [`Drawing`] for what else may be drawn.
    fn from_str(text: &str) -> Result<Diagram, DiagramError> {
        Drawing::read(text, stone_for).map(Diagram)
    }
}

impl FromStr for Board {
    type Err = DiagramError;

    fn from_str(text: &str) -> Result<Board, DiagramError> {
        text.parse::<Diagram>()?.whole()
    }
}

impl Board {
    /// The diagram of one area, with a line break after each row.
    pub fn diagram(&self, area: Rect) -> String {
        let symbol = |point| match self.get(point) {
            Some(Color::Black) => "X",
            Some(Color::White) => "O",
            None => ".",
        };
        area.rows()
            .map(|row| row.map(symbol).collect::<Vec<_>>().join(" ") + "\n")
            .collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.diagram(Rect::whole_board(self.size())))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
