//! Writes games, and the parts of problems, as FF[4], to be saved as UTF-8.

use twoeyes_rules::{Board, ByColor, Color, GameTree, Komi, Move, NodeId, Point, Position};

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

/// What `RU` says for area scoring in which White gets nothing for handicap stones.
pub const PLAIN_AREA_RULES: &str = "NZ";
/// Area scoring in which White gets a point for each.
const USUAL_RULES: &str = "RU[Chinese]";
const MOVES_PER_LINE: usize = 12;

/// A game without variations.
///
/// ```
/// use twoeyes_rules::{Color, Position};
///
/// let mut position = Position::empty(9)?;
/// position.play(Color::Black, "C7".parse()?)?;
/// let file = twoeyes_sgf::write(&position, &Default::default());
/// assert!(file.ends_with("SZ[9]KM[7.5]\n;B[cc])\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(position: &Position, info: &GameInfo) -> String {
    write_game(&GameTree::from(position), info)
}

/// As [`write()`], for a handicap game in whose count White got nothing for the stones.
pub fn write_uncompensated(position: &Position, info: &GameInfo) -> String {
    // The rules come before any text of the user's.
    write(position, info).replacen(USUAL_RULES, &format!("RU[{PLAIN_AREA_RULES}]"), 1)
}

/// A game with its variations.
pub fn write_game(game: &GameTree, info: &GameInfo) -> String {
    let start = game[NodeId::ROOT].board();
    let size = start.size();
    let mut sgf = format!("{}KM[{}]", root(size), info.komi);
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
        sgf += &property(name, Some(text).filter(|text| !text.is_empty()));
    }
    sgf += &stones(start);
    write_tree(game, |node| match game[node].turn() {
        None => sgf.clone(),
        Some(turn) => {
            let starts_line = game.depth(node) % MOVES_PER_LINE == 1;
            let line_break = if starts_line { "\n" } else { "" };
            line_break.to_owned() + &move_node(turn.color, turn.played, size)
        }
    })
}

/// Any tree, in its brackets. `text_of` writes one node, from its `;` on.
pub fn write_tree<T>(tree: &GameTree<T>, text_of: impl Fn(NodeId) -> String) -> String {
    let mut sgf = String::new();
    // Each node with the bracket that opens before it. `None` closes one.
    let mut waiting = vec![None, Some(("(", NodeId::ROOT))];
    while let Some(next) = waiting.pop() {
        let Some((opening, node)) = next else {
            sgf.push(')');
            continue;
        };
        sgf += opening;
        sgf += &text_of(node);
        match tree.children(node) {
            &[only] => waiting.push(Some(("", only))),
            children => {
                let last_first = children.iter().rev();
                waiting.extend(last_first.flat_map(|&child| [None, Some(("\n(", child))]));
            }
        }
    }
    sgf + "\n"
}

/// The first node of a problem, to which more properties may be added.
pub fn problem_root(board: &Board, to_play: Color) -> String {
    format!(
        "{}PL[{}]{}",
        root(board.size()),
        letter(to_play),
        stones(board)
    )
}

/// A property on a line of its own, or nothing if it has no value.
pub fn property(name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let escaped = |text: &str| text.replace('\\', "\\\\").replace(']', "\\]");
    let values: String = values
        .into_iter()
        .map(|value| format!("[{}]", escaped(value.as_ref())))
        .collect();
    if values.is_empty() {
        values
    } else {
        format!("\n{name}{values}")
    }
}

/// A pass is empty brackets.
pub fn move_node(color: Color, played: Move, size: u8) -> String {
    let at = played.point().map(|point| coordinates(point, size));
    format!(";{}[{}]", letter(color), at.unwrap_or_default())
}

pub fn coordinates(point: Point, size: u8) -> String {
    let lines = [point.col(), size - 1 - point.row()];
    lines.map(|index| char::from(b'a' + index)).iter().collect()
}

fn root(size: u8) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(";GM[1]FF[4]CA[UTF-8]AP[Two Eyes:{version}]{USUAL_RULES}SZ[{size}]")
}

fn stones(board: &Board) -> String {
    let of = |color| {
        let stones = board.stones(color).iter();
        property(
            &format!("A{}", letter(color)),
            stones.map(|stone| coordinates(stone, board.size())),
        )
    };
    Color::BOTH.map(of).concat()
}

pub(crate) const fn letter(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}
