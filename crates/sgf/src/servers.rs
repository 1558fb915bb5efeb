//! The game records of two servers: Tygem's `.gib` and WBaduk's `.ngf`. Neither format is
//! published; this follows what other programs have found in them.

use twoeyes_rules::{Board, Color, Move, NodeId, Point, handicap_points};

use crate::error::excerpt;
use crate::tree::Builder;
use crate::write::letter;
use crate::{FileError, LineKind, MAX_MOVES, Tree};

const USUAL_SIZE: u8 = 19;

/// A trimmed line, and its number from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u32,
    text: &'a str,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let trimmed = text.lines().map(str::trim);
    (1..)
        .zip(trimmed)
        .map(|(number, text)| Line { number, text })
}

impl Line<'_> {
    fn is_not(self, expected: LineKind) -> FileError {
        FileError::Record {
            line: self.number,
            text: excerpt(self.text),
            expected,
        }
    }

    fn size(self) -> Result<u8, FileError> {
        let size = self.text.parse().ok();
        size.filter(|&size| Board::new(size).is_ok())
            .ok_or_else(|| self.is_not(LineKind::BoardSize))
    }
}

/// A game as it is read, move by move.
struct Game {
    tree: Builder,
    size: u8,
    last: NodeId,
    to_play: Color,
}

impl Game {
    fn new(size: u8, komi: Option<f32>) -> Game {
        let mut tree = Builder::new(size, 1);
        tree.set(NodeId::ROOT, "KM", komi.map(|komi| komi.to_string()));
        Game {
            tree,
            size,
            last: NodeId::ROOT,
            to_play: Color::Black,
        }
    }

    /// Both servers put the stones where GTP does.
    fn handicap(&mut self, stones: Option<&str>, line: Line) -> Result<(), FileError> {
        let wrong = || line.is_not(LineKind::Handicap);
        let stones: u8 = stones.and_then(|it| it.parse().ok()).ok_or_else(wrong)?;
        if stones >= 2 {
            let points = handicap_points(self.size, stones).ok_or_else(wrong)?;
            self.tree.set(NodeId::ROOT, "HA", [stones.to_string()]);
            self.tree.set_points(NodeId::ROOT, "AB", points);
            self.to_play = Color::White;
        }
        Ok(())
    }

    /// `text` is a name and then a rank: `ana (3K)` or `ana   3K*`.
    fn player(&mut self, color: Color, text: &str) {
        let (name, rank) = text.trim().rsplit_once(' ').unwrap_or((text, ""));
        let rank = rank.trim_matches(['(', ')', '*']);
        let side = letter(color);
        for (property, value) in [
            (format!("P{side}"), name.trim()),
            (format!("{side}R"), rank),
        ] {
            let value = (!value.is_empty()).then(|| value.to_owned());
            self.tree.set(NodeId::ROOT, &property, value);
        }
    }

    /// `how` is as in SGF: the points, `R`, `T` or nothing.
    fn won(&mut self, winner: Color, how: &str) {
        let result = format!("{}+{how}", letter(winner));
        self.tree.set(NodeId::ROOT, "RE", [result]);
    }

    fn moves(&self) -> usize {
        self.tree.moves_to(self.last)
    }

    /// Both count from the top left corner.
    fn point(&self, col: u8, down: u8) -> Option<Move> {
        (col < self.size && down < self.size).then(|| Point::new(col, self.size - 1 - down).into())
    }

    fn play(&mut self, color: Color, played: Move, line: Line) -> Result<(), FileError> {
        if self.moves() == MAX_MOVES {
            return Err(FileError::Sgf(crate::Cause::TooManyMoves.into()));
        }
        self.last = self.tree.add_move(self.last, color, played, line.number);
        self.to_play = color.opponent();
        Ok(())
    }
}

pub(crate) fn is_gib(text: &str) -> bool {
    let mut before_sgf = lines(text).take_while(|line| !line.text.starts_with('('));
    before_sgf.any(|line| line.text.starts_with("\\HS") || line.text == "\\GS")
}

/// The header has lines such as `\[GAMEGONGJE=65\]`. In the game, `INI 0 1 HANDICAP` comes first,
/// `STO 0 NUMBER COLOUR COLUMN ROW` is a move and `SKI` a pass.
pub(crate) fn gib(text: &str) -> Result<Tree, FileError> {
    let field = |name: &str| {
        lines(text).find_map(|line| {
            let rest = line.text.strip_prefix("\\[")?.strip_prefix(name)?;
            let text = rest.strip_prefix('=')?.trim_end_matches("\\]");
            Some(Line { text, ..line })
        })
    };
    let listed = |list: &str, name: &str| {
        let line = field(list)?;
        let mut parts = line.text.split(',');
        let text = parts.find_map(|part| part.trim().strip_prefix(name))?;
        Some(Line { text, ..line })
    };
    let size = listed("GAMEINFOMAIN", "LINE:").map_or(Ok(USUAL_SIZE), Line::size)?;
    let komis = [
        listed("GAMEINFOMAIN", "GONGJE:"),
        field("GAMEGONGJE"),
        listed("GAMETAG", "G"),
    ];
    let mut tenths = komis.into_iter().flatten();
    let tenths = tenths.find_map(|line| line.text.trim().parse::<f32>().ok());
    let mut game = Game::new(size, tenths.map(|tenths| tenths / 10.0));
    for (color, name) in [
        (Color::Black, "GAMEBLACKNAME"),
        (Color::White, "GAMEWHITENAME"),
    ] {
        game.player(color, field(name).map_or("", |line| line.text));
    }
    let number = |list, name| listed(list, name)?.text.trim().parse::<u16>().ok();
    let ending = [("GAMEINFOMAIN", "GRLT:", "ZIPSU:"), ("GAMETAG", "W", "Z")]
        .into_iter()
        .find_map(|(list, code, tenths)| Some((number(list, code)?, number(list, tenths))));
    if let Some((code @ (0 | 1 | 3 | 4 | 7 | 8), tenths)) = ending {
        let points = tenths
            .filter(|&it| it > 0)
            .map(|it| (f32::from(it) / 10.0).to_string());
        let how = match code {
            3 | 4 => "R",
            7 | 8 => "T",
            _ => points.as_deref().unwrap_or(""),
        };
        let is_blacks = matches!(code, 0 | 3 | 7);
        game.won(
            if is_blacks {
                Color::Black
            } else {
                Color::White
            },
            how,
        );
    }
    for line in lines(text) {
        let words: Vec<&str> = line.text.split_whitespace().take(6).collect();
        match words[..] {
            ["INI", ..] => game.handicap(words.get(3).copied(), line)?,
            ["SKI", ..] => game.play(game.to_play, Move::Pass, line)?,
            ["STO", ..] => {
                let read = || {
                    let color = match *words.get(3)? {
                        "1" => Color::Black,
                        "2" => Color::White,
                        _ => return None,
                    };
                    let number = |at: usize| words.get(at)?.parse().ok();
                    Some((color, game.point(number(4)?, number(5)?)?))
                };
                let (color, played) = read().ok_or_else(|| line.is_not(LineKind::Move))?;
                game.play(color, played, line)?;
            }
            _ => {}
        }
    }
    let is_cut_off = !lines(text).any(|line| line.text == "\\GE");
    Ok(game.tree.finish(is_cut_off))
}

/// `PM`, two letters for the move's number, its colour, and a letter each for column and row.
fn ngf_move(line: Line) -> Option<(Color, u8, u8)> {
    match *line.text.as_bytes() {
        [b'P', b'M', _, _, b'B', col, row, ..] => Some((Color::Black, col, row)),
        [b'P', b'M', _, _, b'W', col, row, ..] => Some((Color::White, col, row)),
        _ => None,
    }
}

/// The winner, and how: `White wins by 2.5!`, `Black wins by resign!` or `White loses on time`.
fn ngf_result(text: &str) -> Option<(Color, String)> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    let winner = words.windows(2).find_map(|pair| {
        let color: Color = pair[0].parse().ok()?;
        let has_lost = pair[1].starts_with("los").then(|| color.opponent());
        has_lost.or(pair[1].starts_with("win").then_some(color))
    })?;
    let mut numbers = text.split(|it: char| !it.is_ascii_digit() && it != '.');
    let points = numbers.find_map(|it| it.trim_end_matches('.').parse::<f32>().ok());
    let how = match points {
        _ if text.contains("resign") => "R".into(),
        _ if text.contains("time") => "T".into(),
        _ => points.map(|it| it.to_string()).unwrap_or_default(),
    };
    Some((winner, how))
}

/// From the board's size on, which follows the game's title.
fn ngf_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let from_title = lines(text).skip(1);
    from_title.skip_while(|line| line.text.parse::<u32>().is_err())
}

pub(crate) fn is_ngf(text: &str) -> bool {
    ngf_lines(text).any(|line| ngf_move(line).is_some())
}

/// The header has one value a line: title, size, White, Black, site, handicap, one that is not
/// known, komi, date, time, result and the number of moves. Older files have fewer.
pub(crate) fn ngf(text: &str) -> Result<Tree, FileError> {
    let is_header = |line: &Line| ngf_move(*line).is_none();
    let header: Vec<Line> = ngf_lines(text).take_while(is_header).take(11).collect();
    let size = header.first().map_or(Ok(USUAL_SIZE), |line| line.size())?;
    let handicap = header.get(4);
    let komi = header.get(6).and_then(|line| line.text.parse::<f32>().ok());
    // The half point of an even game is left out.
    let is_even = handicap.is_none_or(|line| line.text == "0");
    let komi = komi.map(|komi| if is_even { komi.floor() + 0.5 } else { komi });
    let mut game = Game::new(size, komi);
    for (color, line) in [Color::White, Color::Black]
        .into_iter()
        .zip(header.iter().skip(1))
    {
        game.player(color, line.text);
    }
    if let Some(&line) = handicap {
        game.handicap(Some(line.text), line)?;
    }
    if let Some((winner, how)) = header.get(9).and_then(|line| ngf_result(line.text)) {
        game.won(winner, &how);
    }
    let after_header = ngf_lines(text).skip_while(is_header);
    for line in after_header.filter(|line| line.text.starts_with("PM")) {
        // The first line is B, and a pass is played just off the board.
        let read = || match ngf_move(line)? {
            (color, b'A', b'A') => Some((color, Move::Pass)),
            (color, col, row) => {
                let played = game.point(col.checked_sub(b'B')?, row.checked_sub(b'B')?)?;
                Some((color, played))
            }
        };
        let (color, played) = read().ok_or_else(|| line.is_not(LineKind::Move))?;
        game.play(color, played, line)?;
    }
    let stated = header.get(10).and_then(|line| line.text.parse().ok());
    let is_cut_off = stated.is_some_and(|moves: usize| game.moves() < moves);
    Ok(game.tree.finish(is_cut_off))
}
