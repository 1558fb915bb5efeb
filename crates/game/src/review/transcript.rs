//! A game to review: one that was played here, or the main line of another program's record.

use serde::{Deserialize, Serialize};
use twoeyes_progress::Document;
use twoeyes_rules::{ByColor, Color, Illegal, Komi, Move, Point, Position};
use twoeyes_sgf::{FileError, Node, Tree};

use crate::{GameSpec, Opponent, Record};

/// Over twice the longest professional game.
pub const MOST_MOVES: usize = 1000;
/// Of a name, or any other text of a header.
const MOST_LETTERS: usize = 60;

/// One with a header is stored, under its record's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transcript {
    /// With a header, its komi is the one by which an area count agrees with the header's rules.
    pub record: Record,
    /// Whose moves are reviewed: by default, both sides'.
    pub side: Option<Color>,
    /// A game that was played here has none.
    pub header: Option<Header>,
}

impl Document for Transcript {
    const KIND: &'static str = "opened-game";
    const VERSION: u32 = 1;
}

/// What a record says besides its moves. Text is as in SGF, and empty where the record has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Header {
    pub players: ByColor<String>,
    pub ranks: ByColor<String>,
    pub rules: String,
    pub komi: Komi,
    pub handicap: u8,
    pub result: String,
    pub date: String,
    /// How many games the file held. This is the first.
    pub games: usize,
    /// Why the moves end before the game did.
    pub broken: Option<Break>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Break {
    /// Of the first move that is left out, counted from 1.
    pub number: usize,
    pub cause: BreakCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BreakCause {
    Occupied(Point),
    Suicide(Point),
    Ko(Point),
    Superko(Point),
    OffBoard,
    /// Stones are added or removed other than by a move.
    SetUp,
    /// The file ends in the middle.
    CutOff,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the game has more than {MOST_MOVES} moves")]
    TooLong,
    #[error("the record has no moves")]
    NoMoves,
    #[error("the record's first move is not legal")]
    FirstMove(Break),
}

impl From<twoeyes_sgf::Error> for OpenError {
    fn from(error: twoeyes_sgf::Error) -> OpenError {
        OpenError::File(error.into())
    }
}

impl From<Record> for Transcript {
    fn from(record: Record) -> Transcript {
        Transcript {
            side: record.spec.computer().map(Color::opponent),
            header: None,
            record,
        }
    }
}

impl Transcript {
    /// The first game in SGF, a Tygem record or a WBaduk record, as far as its moves are legal.
    /// `opened_ms` becomes its name.
    pub fn read(text: &str, opened_ms: u64) -> Result<Transcript, OpenError> {
        let trees = twoeyes_sgf::parse_any(text)?;
        let tree = &trees[0];
        let size = tree.empty_board()?.size();
        match tree.main_line().flat_map(|node| node.moves(size)).count() {
            0 => return Err(OpenError::NoMoves),
            1..=MOST_MOVES => {}
            _ => return Err(OpenError::TooLong),
        }
        let mut position = tree.replay(Some(0))?.position;
        let from_first_move = tree.main_line().skip_while(|node| !node.has_move());
        let fault = play(&mut position, from_first_move).err();
        let broken = fault.or(tree.is_unclosed().then_some(BreakCause::CutOff));
        let number = position.turns().len() + 1;
        let broken = broken.map(|cause| Break { number, cause });
        let Some(first) = position.turns().first().map(|turn| turn.color) else {
            return Err(broken.map_or(OpenError::NoMoves, OpenError::FirstMove));
        };
        let header = Header::of(tree, trees.len(), broken);
        let spec = GameSpec {
            size,
            board: Some(*position.start()),
            first: Some(first),
            komi: header.komi_by_area(),
            opponent: Opponent::Person,
            ..GameSpec::default()
        };
        let mut record = Record::new(spec, opened_ms).or(Err(OpenError::NoMoves))?;
        record.position = position;
        Ok(Transcript {
            record,
            side: None,
            header: Some(header),
        })
    }

    /// The game after so many moves, with the turn where the record has it.
    pub fn after(&self, moves: usize) -> Record {
        let mut record = self.record.truncated(moves);
        let mover = self.record.position.turns().get(moves).map(|it| it.color);
        if mover.is_some_and(|mover| mover != record.to_play()) {
            // A record's turn alternates, so a second move in a row needs a fresh start.
            let board = *record.position.board();
            let spec = &mut record.spec;
            (spec.board, spec.first, spec.handicap) = (Some(board), mover, 0);
            record.position = Position::new(board).expect("legal moves led to it");
        }
        record
    }
}

/// The first node's set-up is on the board already.
fn play<'a>(
    position: &mut Position,
    nodes: impl Iterator<Item = Node<'a>>,
) -> Result<(), BreakCause> {
    for node in nodes {
        let mut board = *position.board();
        let is_unchanged = node.set_up(&mut board).is_ok() && board == *position.board();
        if !is_unchanged && !position.turns().is_empty() {
            return Err(BreakCause::SetUp);
        }
        for next in node.moves(board.size()) {
            let (color, played) = next.or(Err(BreakCause::OffBoard))?;
            if let (Err(why), Move::Play(point)) = (position.make(color, played), played) {
                return Err(match why {
                    Illegal::OffBoard => BreakCause::OffBoard,
                    Illegal::Occupied => BreakCause::Occupied(point),
                    Illegal::Suicide { .. } => BreakCause::Suicide(point),
                    Illegal::Ko { .. } => BreakCause::Ko(point),
                    Illegal::Superko { .. } => BreakCause::Superko(point),
                });
            }
        }
    }
    Ok(())
}

impl Header {
    fn of(tree: &Tree, games: usize, broken: Option<Break>) -> Header {
        let text = |name| -> String {
            let value = tree.info(name).map_or("", |it| it.value().trim());
            let letters = value.chars().filter(|letter| !letter.is_control());
            letters.take(MOST_LETTERS).collect()
        };
        let pair = |black, white| ByColor {
            black: text(black),
            white: text(white),
        };
        let handicap = text("HA").parse().ok().filter(|&stones| stones >= 2);
        let usual_komi = handicap.map_or(Komi::STANDARD, |_| Komi::HALF);
        Header {
            players: pair("PB", "PW"),
            ranks: pair("BR", "WR"),
            rules: text("RU"),
            komi: tree.komi().unwrap_or(usual_komi),
            handicap: handicap.unwrap_or(0),
            result: text("RE"),
            date: text("DT"),
            games,
            broken,
        }
    }

    /// An area count gives Black a point for each handicap stone, which most rules take back.
    fn komi_by_area(&self) -> Komi {
        let rules = self.rules.to_lowercase();
        let is_any = |names: &[&str]| names.iter().any(|name| rules.starts_with(name));
        let points = if is_any(&["nz", "new", "tromp"]) {
            0
        } else if is_any(&["chin", "cn", "ing", "goe"]) {
            self.handicap
        } else {
            self.handicap.saturating_sub(1)
        };
        Komi::from_points(self.komi.points() + f32::from(points)).unwrap_or(self.komi)
    }
}
