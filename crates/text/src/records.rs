//! Why a game record, a diagram or a position cannot be read. Each function gives a reason, without
//! a capital or a full stop, for a message to take in.

use twoeyes_locale::t;
use twoeyes_rules::{
    BoardError, DiagramError, DiagramFault, Illegal, MAX_SIZE, MIN_SIZE, Notation, ParseError,
};
use twoeyes_sgf::{
    Cause, Error, FileError, LineKind, Location, MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_NODES,
};

pub fn file_error(error: &FileError) -> String {
    let (line, reason) = match error {
        FileError::Sgf(error) => return sgf_error(error),
        FileError::Record {
            line,
            text,
            expected,
        } => {
            let expected = match expected {
                LineKind::BoardSize => "size",
                LineKind::Handicap => "handicap",
                _ => "move",
            };
            let text = format!("{text:?}");
            (line, t!("records-bad-line", text, expected))
        }
        FileError::Diagram { line, why } => (line, diagram_error(why)),
        FileError::UnplacedDiagram { line } => (line, t!("records-diagram-unplaced").into()),
        FileError::DiagramSize { line, drawn, size } => {
            (line, t!("records-diagram-size", drawn, size))
        }
        FileError::RepeatedMove { line, number } => (line, t!("records-diagram-repeats", number)),
        _ => return t!("records-unknown-format").into(),
    };
    t!("records-at-line", line, reason)
}

pub fn sgf_error(error: &Error) -> String {
    let reason = match &error.cause {
        Cause::TooLarge => t!("records-too-large", megabytes = MAX_BYTES >> 20),
        Cause::TooDeep => t!("records-too-deep", most = MAX_DEPTH),
        Cause::TooManyNodes => t!("records-too-many-nodes", most = MAX_NODES),
        Cause::TooManyMoves => t!("records-too-many-moves", most = MAX_MOVES),
        Cause::LegacyEncoding => t!("records-encoding").into(),
        Cause::NoGame => t!("records-no-game").into(),
        Cause::UnclosedValue => t!("records-unclosed-value").into(),
        Cause::MissingValue(name) => t!("records-missing-value", name),
        Cause::Unexpected(sign) => t!("records-unexpected", sign = format!("{sign:?}")),
        Cause::NotGo(value) => t!("records-not-go", value),
        Cause::BoardSize(value) => t!("records-bad-size", value),
        Cause::BadPoint { name, value, size } => t!("records-bad-point", name, value, size),
        Cause::Occupied { number, point } => t!("records-occupied", number, point),
        Cause::Setup(why) => board_error(why),
    };
    match error.location {
        Some(Location { line, column }) => t!("records-at-column", line, column, reason),
        None => reason,
    }
}

/// Without its line, which counts from the diagram's first and not from the file's.
pub fn diagram_error(error: &DiagramError) -> String {
    match &error.fault {
        DiagramFault::Empty => t!("records-diagram-empty").into(),
        DiagramFault::Symbol(sign) => t!("records-diagram-sign", sign = format!("{sign:?}")),
        DiagramFault::TooLarge => t!("records-diagram-too-large", most = MAX_SIZE),
        DiagramFault::Ragged { expected, found } => t!("records-diagram-ragged", expected, found),
        DiagramFault::NotSquare { width, height } => {
            t!("records-diagram-not-square", width, height)
        }
        DiagramFault::DoesNotFit { origin, size } => {
            t!("records-diagram-does-not-fit", origin, size)
        }
        DiagramFault::Board(why) => board_error(why),
    }
}

pub fn board_error(error: &BoardError) -> String {
    match error {
        BoardError::Size(size) => t!(
            "records-board-size",
            least = MIN_SIZE,
            most = MAX_SIZE,
            size
        ),
        BoardError::NoLiberties(stones) => t!("records-no-liberties", points = stones.to_string()),
    }
}

/// For a move in a file. A learner's own move gets a whole sentence, from [`refusal`](crate::refusal()).
pub fn illegal(why: &Illegal) -> String {
    let why = match why {
        Illegal::OffBoard => "outside",
        Illegal::Occupied => "occupied",
        Illegal::Suicide { .. } => "suicide",
        Illegal::Ko { .. } => "ko",
        Illegal::Superko { .. } => "superko",
    };
    t!("records-illegal", why)
}

pub fn parse_error(error: &ParseError) -> String {
    let expected = match error.expected() {
        Notation::Color => "color",
        Notation::Area => "area",
        Notation::Komi => "komi",
        _ => "point",
    };
    let text = format!("{:?}", error.found());
    t!("records-bad-notation", text, expected)
}

#[cfg(test)]
mod tests {
    use twoeyes_rules::{Board, Color, Komi, Point, Position, Rect};

    use super::*;

    #[test]
    fn in_english_a_screen_says_of_a_file_what_the_command_line_does() {
        let files = [
            "nothing",
            "(;C[cut",
            "(;SZ)",
            "(;C[a]])",
            "(;GM[3])",
            "(;SZ[25])",
            "(;SZ[9];B[pp])",
            "(;B[aa];W[aa])",
            "(;AB[aa]AW[ab][ba])",
            &"(;".repeat(MAX_DEPTH + 1),
            "\\GS\nINI 0 1 99",
            "\\GS\nSTO 0 1 7 0 0",
            "\\HS\n\\[GAMEINFOMAIN=LINE:40\\]",
            "X . O\n. . .",
            "X . O\n. .",
            "$$ | X . !\n$$ | . . .",
            "$$ | 1 . 1\n$$ | . . .",
            "$$B9\n$$ | X . . |\n$$ | . . . |",
        ];
        for file in files {
            let read = twoeyes_sgf::parse_any(file).and_then(|trees| Ok(trees[0].replay(None)?));
            let error = read.expect_err(file);
            assert_eq!(file_error(&error), error.to_string());
        }
    }

    #[test]
    fn and_so_it_does_of_a_value_a_board_and_a_move() {
        let values = [
            "I3".parse::<Point>().unwrap_err(),
            "red".parse::<Color>().unwrap_err(),
            "A1".parse::<Rect>().unwrap_err(),
            "much".parse::<Komi>().unwrap_err(),
        ];
        for error in values {
            assert_eq!(parse_error(&error), error.to_string());
        }
        for diagram in ["", "X", "X .", &".".repeat(20)] {
            let error = diagram.parse::<Board>().unwrap_err();
            assert_eq!(diagram_error(&error), error.to_string());
        }
        let position = Position::new(". X\nX .".parse().unwrap()).unwrap();
        for point in ["A1", "A2", "C3"] {
            let refused = position.preview(Color::White, point.parse().unwrap());
            let why = refused.unwrap_err();
            assert_eq!(illegal(&why), why.to_string());
        }
    }
}
