//! Titles as people type them, and the ids that stand for them in a puzzle file.

use std::hash::Hasher;

/// Leaves room for the numbers that tell ids apart.
const LONGEST_STEM: usize = 50;
/// In characters. A link carries no more.
pub const LONGEST_TITLE: usize = 80;
const UNNAMED: &str = "exercise";

/// A name as an id: lower-case letters, digits and hyphens.
pub fn id_from(name: &str) -> String {
    let words = name
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let mut id = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    id.truncate(LONGEST_STEM);
    match id.trim_end_matches('-') {
        "" => UNNAMED.to_owned(),
        id => id.to_owned(),
    }
}

pub fn id_from_file_name(name: &str) -> String {
    id_from(file_stem(name))
}

fn file_stem(name: &str) -> &str {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// A name as it was typed, on one line and not too long.
pub fn title_from(name: &str) -> String {
    let title: String = one_line(name).chars().take(LONGEST_TITLE).collect();
    let title = title.trim_end();
    if title.is_empty() { UNNAMED } else { title }.to_owned()
}

/// A file's name as an id, unless that would lose some of its letters.
pub fn title_from_file_name(name: &str) -> String {
    let stem = file_stem(name);
    if stem.is_ascii() {
        return id_from_file_name(name);
    }
    title_from(&stem.chars().take(LONGEST_STEM).collect::<String>())
}

/// What stands for a title in a puzzle file, whose ids are ASCII.
pub(crate) fn id_for(title: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    if title.chars().all(is_plain) && !title.starts_with('.') && !title.is_empty() {
        title.to_owned()
    } else if title.is_ascii() {
        id_from(title)
    } else {
        let mut hash = fnv::FnvHasher::default();
        hash.write(title.as_bytes());
        format!("{UNNAMED}-{:08x}", hash.finish() as u32)
    }
}

/// `wanted`, or else the first of `wanted-2`, `wanted-3`… that is not taken.
pub fn free_id(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut id = wanted.to_owned();
    for number in 2.. {
        if !is_taken(&id) {
            break;
        }
        id = format!("{}-{number}", wanted.chars().take(70).collect::<String>());
    }
    id
}

/// A stranger's text without the characters that could hide or reorder what stands beside it.
pub fn one_line(text: &str) -> String {
    let is_shown = |letter: &char| {
        let steers = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        !(steers || letter.is_control() || matches!(letter, '\u{200b}' | '\u{feff}'))
    };
    let words = text.split_whitespace();
    let words = words.map(|word| word.chars().filter(is_shown).collect::<String>());
    let words: Vec<String> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}
