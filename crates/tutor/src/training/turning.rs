//! Keeps an author's words true when their position is turned or changes colour.

use twoeyes_rules::{Point, Symmetry};

const DIRECTIONS: &str = "left right top bottom upper lower above below beneath underneath up down \
    upward upwards downward downwards leftmost rightmost topmost row rows column columns \
    horizontal horizontally vertical vertically north south east west";

const COLORS: [(&str, &str); 3] = [("Black", "White"), ("black", "white"), ("BLACK", "WHITE")];

pub fn gives_directions(text: &str) -> bool {
    let mut words = text.split(is_gap);
    words.any(|word| {
        DIRECTIONS
            .split(' ')
            .any(|direction| word.eq_ignore_ascii_case(direction))
    })
}

/// Moves every coordinate, and with `swap_colors` exchanges Black and White.
pub fn reword(text: &str, symmetry: Symmetry, size: u8, swap_colors: bool) -> String {
    let mut reworded = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        match word.parse::<Point>() {
            Ok(point) if point.is_on(size) => reworded += &symmetry.point(point, size).to_string(),
            _ if swap_colors => reworded += other_color(word).unwrap_or(word),
            _ => reworded += word,
        }
        reworded += &piece[word.len()..];
    }
    reworded
}

fn is_gap(letter: char) -> bool {
    !letter.is_alphanumeric()
}

fn other_color(word: &str) -> Option<&'static str> {
    let mut pairs = COLORS
        .into_iter()
        .flat_map(|(black, white)| [(black, white), (white, black)]);
    pairs
        .find(|(color, _)| *color == word)
        .map(|(_, other)| other)
}
