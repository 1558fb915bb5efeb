//! What can be wrong with a file, and where.

use std::fmt;

use twoeyes_rules::{BoardError, DiagramError, Point};

use crate::{MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_NODES};

/// A place in the decoded text. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: u32,
    pub column: u32,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("variations are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the file has more than {MAX_NODES} nodes")]
    TooManyNodes,
    #[error("the text is not UTF-8 or UTF-16; save the file as UTF-8")]
    LegacyEncoding,
    #[error("no SGF found: a game begins with \"(;\"")]
    NoGame,
    #[error("this \"[\" is never closed; the file may be cut off")]
    UnclosedValue,
    #[error("property {0} has no value in square brackets")]
    MissingValue(String),
    #[error("unexpected {0:?}; a \"]\" inside a comment must be written \"\\]\"")]
    Unexpected(char),
    #[error("GM[{0}] is a game other than Go")]
    NotGo(String),
    #[error("SZ[{0}] is not a square board from 2x2 to 19x19")]
    BoardSize(String),
    #[error("{name}[{value}] is not on a {size}x{size} board")]
    BadPoint {
        name: String,
        value: String,
        size: u8,
    },
    #[error("move {number} is played at {point}, where there is already a stone")]
    Occupied { number: usize, point: Point },
    #[error(transparent)]
    Setup(BoardError),
    #[error("the game has more than {MAX_MOVES} moves")]
    TooManyMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub cause: Cause,
    /// `None` when the fault lies with the file as a whole.
    pub location: Option<Location>,
}

impl Cause {
    pub(crate) fn at(self, location: Location) -> Error {
        Error {
            cause: self,
            location: Some(location),
        }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Error {
            cause,
            location: None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.location {
            Some(location) => write!(f, "{location}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// Why a file of any format cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error(transparent)]
    Sgf(#[from] Error),
    #[error(
        "no SGF found, and no Tygem game, WBaduk game or diagram; an SGF game begins with \"(;\""
    )]
    UnknownFormat,
    #[error("line {line}: {text:?} is not {expected}")]
    Record {
        line: u32,
        text: String,
        expected: LineKind,
    },
    #[error("line {line}: {why}")]
    Diagram { line: u32, why: DiagramError },
    #[error(
        "line {line}: this diagram is not square, and nothing shows where on the board it lies; \
        draw the board's edges with | and -"
    )]
    UnplacedDiagram { line: u32 },
    #[error(
        "line {line}: the diagram's edges are {drawn} lines apart, but the board is {size}x{size}"
    )]
    DiagramSize { line: u32, drawn: u8, size: u8 },
    #[error("line {line}: this diagram has move {number} twice")]
    RepeatedMove { line: u32, number: u16 },
}

/// What a line of a server's record should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineKind {
    #[error("a board size from 2 to 19")]
    BoardSize,
    #[error("a handicap that this board has room for")]
    Handicap,
    #[error("a move on this board")]
    Move,
}

/// Enough of a stranger's text to recognise it in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(20).collect()
}
