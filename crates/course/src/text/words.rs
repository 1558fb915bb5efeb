//! Small pieces of English that many sentences share.

use twoeyes_rules::Color;

/// The player: "Black".
pub const fn player(color: Color) -> &'static str {
    match color {
        Color::Black => "Black",
        Color::White => "White",
    }
}

/// In words up to ten, and in digits from there.
pub fn number(count: usize) -> String {
    const WORDS: [&str; 11] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    WORDS
        .get(count)
        .map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// "one liberty", "three liberties".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", number(count), if count == 1 { one } else { many })
}

pub fn stones(count: usize) -> String {
    counted(count, "stone", "stones")
}

pub fn liberties(count: usize) -> String {
    counted(count, "liberty", "liberties")
}

/// "C3", "C3 and D4", "C3, D4 and E5".
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// Like [`number`], for a value that may have a half or be negative.
pub fn amount(value: f32) -> String {
    if value >= 0.0 && value.fract() == 0.0 {
        number(value as usize)
    } else {
        value.to_string()
    }
}
