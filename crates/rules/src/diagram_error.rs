use std::fmt;

use crate::{BoardError, MAX_SIZE, Point};

/// Why a text is not a diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiagramError {
    /// The line of the text that is at fault, from 0, when one line is.
    pub line: Option<usize>,
    pub fault: DiagramFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiagramFault {
    Empty,
    Symbol(char),
    TooLarge,
    Ragged { expected: usize, found: usize },
    NotSquare { width: u8, height: u8 },
    DoesNotFit { origin: Point, size: u8 },
    Board(BoardError),
}

impl From<DiagramFault> for DiagramError {
    fn from(fault: DiagramFault) -> DiagramError {
        DiagramError { line: None, fault }
    }
}

impl fmt::Display for DiagramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault {
            DiagramFault::Empty => f.write_str("the diagram has no rows"),
            DiagramFault::Symbol(symbol) => {
                write!(f, "{symbol:?} is not X (black), O (white) or . (empty)")
            }
            DiagramFault::TooLarge => {
                write!(f, "a diagram has at most {MAX_SIZE} rows and columns")
            }
            DiagramFault::Ragged { expected, found } => write!(
                f,
                "this row has {found} points, but the first has {expected}"
            ),
            DiagramFault::NotSquare { width, height } => write!(
                f,
                "the diagram is {width} wide and {height} high, but a board is square"
            ),
            DiagramFault::DoesNotFit { origin, size } => write!(
                f,
                "from {origin}, the diagram runs off a {size}x{size} board"
            ),
            DiagramFault::Board(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for DiagramError {}
