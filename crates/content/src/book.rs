//! Puzzles that the solver cannot judge, such as questions of shape. As in a book, the author's
//! own lines are the answer.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Illegal, Move, Point, Position, Rect};

use super::ContentError;
use super::fields::Fields;
use super::setup::{diagram_fields, read_labels, read_position};
use twoeyes_judge::Grade;
use twoeyes_locale::t;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookPuzzle {
    pub id: String,
    #[serde(skip)]
    pub line: u32,
    pub board: Board,
    pub to_play: Color,
    pub view: Rect,
    pub text: Option<String>,
    pub hint: Option<String>,
    pub labels: Vec<(Point, String)>,
    /// At least one is right.
    pub lines: Vec<BookLine>,
}

/// Moves from the start, by each side in turn, and what the author says after the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookLine {
    pub moves: Vec<Move>,
    /// Without one, the line only carries a comment or shows a variation.
    pub verdict: Option<BookVerdict>,
    pub text: Option<String>,
    pub labels: Vec<(Point, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BookVerdict {
    Right,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookFault {
    #[error("{}", t!("content-line-length", most = BookPuzzle::MAX_MOVES))]
    Length,
    #[error("{}", t!("content-illegal", played = _0, why = _1.to_string()))]
    Illegal(Move, Illegal),
    #[error("{}", t!("content-too-many-lines", most = BookPuzzle::MAX_LINES))]
    TooManyLines,
    #[error("{}", t!("content-no-right-line"))]
    NoAnswer,
    #[error("{}", t!("content-no-liberty"))]
    Board,
    #[error("{}", t!("content-off-board", point = _0))]
    OffBoard(Point),
}

impl BookLine {
    pub const fn new(moves: Vec<Move>, verdict: Option<BookVerdict>) -> BookLine {
        BookLine {
            moves,
            verdict,
            text: None,
            labels: Vec::new(),
        }
    }

    pub fn is_right(&self) -> bool {
        self.verdict == Some(BookVerdict::Right)
    }
}

impl BookPuzzle {
    pub const MAX_LINES: usize = 2000;
    pub const MAX_MOVES: usize = 100;

    pub(super) fn read(fields: &mut Fields) -> Result<BookPuzzle, ContentError> {
        let id = fields.need("id", Fields::id)?;
        let (position, view) = read_position(fields)?;
        let mut puzzle = BookPuzzle {
            id,
            line: fields.line,
            board: *position.board(),
            to_play: fields.need("to_play", Fields::parsed)?,
            view,
            text: fields.text("text")?,
            hint: fields.text("hint")?,
            labels: read_labels(fields)?,
            lines: Vec::new(),
        };
        puzzle.lines = fields.all("line", |fields| puzzle.read_line(fields))?;
        puzzle.validate().map_err(|why| {
            let fix = match why {
                BookFault::NoAnswer => t!("content-no-right-line-fix"),
                BookFault::OffBoard(_) => t!("content-labels-fix"),
                _ => t!("content-too-many-lines-fix"),
            };
            ContentError::new(fields.line, why, fix)
        })?;
        Ok(puzzle)
    }

    fn read_line(&self, fields: &mut Fields) -> Result<BookLine, ContentError> {
        let moves = fields.need("moves", Fields::text)?;
        let moves: Result<Vec<Move>, _> = moves.split_whitespace().map(str::parse).collect();
        let moves = moves.map_err(|why| fields.invalid("moves", why))?;
        self.check_line(&moves)
            .map_err(|why| fields.invalid("moves", why))?;
        Ok(BookLine {
            moves,
            verdict: fields.word("verdict")?,
            text: fields.text("text")?,
            labels: read_labels(fields)?,
        })
    }

    /// The position after `moves`.
    pub fn after(&self, moves: &[Move]) -> Result<Position, BookFault> {
        let mut position = Position::new(self.board).map_err(|_| BookFault::Board)?;
        let colors = [self.to_play, self.to_play.opponent()].into_iter().cycle();
        for (&played, color) in moves.iter().zip(colors) {
            position
                .make(color, played)
                .map_err(|why| BookFault::Illegal(played, why))?;
        }
        Ok(position)
    }

    pub fn check_line(&self, moves: &[Move]) -> Result<(), BookFault> {
        if !(1..=Self::MAX_MOVES).contains(&moves.len()) {
            return Err(BookFault::Length);
        }
        self.after(moves).map(drop)
    }

    pub fn validate(&self) -> Result<(), BookFault> {
        if self.lines.len() > Self::MAX_LINES {
            return Err(BookFault::TooManyLines);
        }
        if !self.lines.iter().any(BookLine::is_right) {
            return Err(BookFault::NoAnswer);
        }
        let labels = self.lines.iter().flat_map(|line| &line.labels);
        let labelled = labels.chain(&self.labels).map(|&(point, _)| point);
        let mut named = labelled.chain([self.view.top_right()]);
        if let Some(point) = named.find(|point| !point.is_on(self.board.size())) {
            return Err(BookFault::OffBoard(point));
        }
        let mut lines = self.lines.iter();
        lines.try_for_each(|line| self.check_line(&line.moves))
    }

    /// The lines that begin with `moves`, in the author's order.
    pub fn lines_through(&self, moves: &[Move]) -> impl Iterator<Item = &BookLine> {
        let lines = self.lines.iter();
        lines.filter(move |line| line.moves.starts_with(moves))
    }

    /// What the author makes of `played`. A move that no verdict covers is `Unknown`.
    pub fn grade(&self, before: &[Move], played: Move) -> Grade {
        let moves = [before, &[played]].concat();
        let leads_to = |verdict| {
            let mut lines = self.lines_through(&moves);
            lines.any(|line| line.verdict == Some(verdict))
        };
        if leads_to(BookVerdict::Right) {
            Grade::Right
        } else if leads_to(BookVerdict::Wrong) {
            Grade::Wrong
        } else {
            Grade::Unknown
        }
    }

    /// Whether a right line ends with `played`, or with the reply to it.
    pub fn solves(&self, before: &[Move], played: Move) -> bool {
        let moves = [before, &[played]].concat();
        let mut lines = self.lines_through(&moves);
        lines.any(|line| line.is_right() && line.moves.len() <= moves.len() + 1)
    }

    /// The `[[puzzle]]` entry that loads as this puzzle.
    pub fn to_toml(&self) -> String {
        let mut entry = String::from("[[puzzle]]\n");
        let head = [
            ("id", Some(self.id.clone())),
            ("to_play", Some(self.to_play.name().to_owned())),
            ("text", self.text.clone()),
            ("hint", self.hint.clone()),
            ("labels", labels_text(&self.labels)),
        ];
        write_texts(&mut entry, head);
        entry += &diagram_fields(&self.board, self.view);
        for line in &self.lines {
            entry += "\n[[puzzle.line]]\n";
            let moves: Vec<String> = line.moves.iter().map(Move::to_string).collect();
            let verdict = line.verdict.map(|verdict| match verdict {
                BookVerdict::Right => "right".to_owned(),
                BookVerdict::Wrong => "wrong".to_owned(),
            });
            let fields = [
                ("moves", Some(moves.join(" "))),
                ("verdict", verdict),
                ("text", line.text.clone()),
                ("labels", labels_text(&line.labels)),
            ];
            write_texts(&mut entry, fields);
        }
        entry
    }
}

fn labels_text(labels: &[(Point, String)]) -> Option<String> {
    let words = labels
        .iter()
        .map(|(point, label)| format!("{label}:{point}"));
    Some(words.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

fn write_texts<const N: usize>(entry: &mut String, fields: [(&str, Option<String>); N]) {
    for (key, text) in fields {
        if let Some(text) = text {
            writeln!(entry, "{key} = {}", toml::Value::from(text))
                .expect("a string takes any text");
        }
    }
}
