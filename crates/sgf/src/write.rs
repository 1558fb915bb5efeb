//! Writes a game as FF[4], to be saved as UTF-8.

use twoeyes_rules::{ByColor, Color, Komi, Point, Position};

/// What a file says about a game besides its stones. Empty text is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameInfo {
    pub players: ByColor<String>,
    pub komi: Komi,
    /// The stones themselves are on the position's starting board.
    pub handicap: u8,
    /// As SGF spells it: `B+3.5`, `W+R`.
    pub result: String,
    /// `YYYY-MM-DD`.
    pub date: String,
    pub comment: String,
}

const MOVES_PER_LINE: usize = 12;

pub fn write(position: &Position, info: &GameInfo) -> String {
    let size = position.size();
    let version = env!("CARGO_PKG_VERSION");
    let mut sgf = format!(
        "(;GM[1]FF[4]CA[UTF-8]AP[Two Eyes:{version}]RU[Chinese]SZ[{size}]KM[{}]",
        info.komi
    );
    if info.handicap >= 2 {
        sgf += &format!("HA[{}]", info.handicap);
    }
    for (name, text) in [
        ("PB", &info.players.black),
        ("PW", &info.players.white),
        ("DT", &info.date),
        ("RE", &info.result),
        ("C", &info.comment),
    ] {
        if !text.is_empty() {
            let escaped = text.replace('\\', "\\\\").replace(']', "\\]");
            sgf += &format!("\n{name}[{escaped}]");
        }
    }
    for color in Color::BOTH {
        let stones = position.start().stones(color);
        if !stones.is_empty() {
            sgf += &format!("\nA{}", letter(color));
            sgf.extend(stones.iter().map(|stone| value(Some(stone), size)));
        }
    }
    for line in position.turns().chunks(MOVES_PER_LINE) {
        sgf.push('\n');
        for turn in line {
            sgf += &format!(
                ";{}{}",
                letter(turn.color),
                value(turn.played.point(), size)
            );
        }
    }
    sgf + ")\n"
}

const fn letter(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}

/// A point in brackets; a pass is empty brackets.
fn value(point: Option<Point>, size: u8) -> String {
    let line = |index: u8| char::from(b'a' + index);
    point.map_or_else(
        || "[]".to_owned(),
        |point| format!("[{}{}]", line(point.col()), line(size - 1 - point.row())),
    )
}
