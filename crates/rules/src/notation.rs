use std::fmt;

/// A kind of value that is written as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    Point,
    Color,
    Area,
    Komi,
}

/// Text that does not spell the point, colour, area or komi that was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    found: String,
    expected: Notation,
}

impl ParseError {
    pub(crate) fn new(found: &str, expected: Notation) -> ParseError {
        ParseError {
            found: found.chars().take(40).collect(),
            expected,
        }
    }

    /// The text, or its start if it is long.
    pub fn found(&self) -> &str {
        &self.found
    }

    pub const fn expected(&self) -> Notation {
        self.expected
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expected = match self.expected {
            Notation::Point => {
                "a point: write a column from A to T (there is no I) and a row from 1 to 19, like C3"
            }
            Notation::Color => "a colour: write black or white",
            Notation::Area => "an area: write two opposite corners, like A1-G6",
            Notation::Komi => "a komi: write a number from -1000 to 1000, like 7.5",
        };
        write!(f, "{:?} is not {expected}", self.found)
    }
}

impl std::error::Error for ParseError {}
