//! Small pieces of English that many sentences share.

pub use twoeyes_locale::{amount, capitalised, list, number, player};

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
