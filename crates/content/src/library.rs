//! Naming and filing the exercises that a teacher keeps.

use std::collections::HashSet;
use std::hash::Hasher;

use crate::FORMAT;

use super::CustomExercise;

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
        return id_from(stem);
    }
    title_from(&stem.chars().take(LONGEST_STEM).collect::<String>())
}

/// What stands for a title in a puzzle file, whose ids are ASCII.
fn id_for(title: &str) -> String {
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

/// An id that is not taken, and the `[[puzzle]]` entry, which has a title if that differs.
pub(super) fn entry(
    exercise: &CustomExercise,
    is_taken: impl Fn(&str) -> bool,
) -> (String, String) {
    let title = exercise.id();
    let id = free_id(&id_for(title), is_taken);
    let mut filed = exercise.clone();
    filed.set_id(id.clone());
    let mut entry = match &filed {
        CustomExercise::Proved(puzzle) => puzzle.to_toml(),
        CustomExercise::Book(book) => book.to_toml(),
    };
    if id != title {
        let title = toml::Value::from(title);
        entry = entry.replacen('\n', &format!("\ntitle = {title}\n"), 1);
    }
    (id, entry)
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

/// The exercises of `incoming` that `kept` lacks, each under an id that overwrites nothing.
pub fn newcomers(kept: &[CustomExercise], incoming: Vec<CustomExercise>) -> Vec<CustomExercise> {
    let body = |exercise: &CustomExercise| {
        let mut nameless = exercise.clone();
        nameless.set_id(String::new());
        nameless.to_toml()
    };
    let mut bodies: HashSet<String> = kept.iter().map(body).collect();
    let mut ids: HashSet<String> = kept
        .iter()
        .map(|exercise| exercise.id().to_owned())
        .collect();
    let unseen = incoming
        .into_iter()
        .filter(|exercise| bodies.insert(body(exercise)));
    let name = |mut exercise: CustomExercise| {
        let id = free_id(exercise.id(), |id| ids.contains(id));
        ids.insert(id.clone());
        exercise.set_id(id);
        exercise
    };
    unseen.map(name).collect()
}

/// Orders ids as people count: `net-2` before `net-10`.
pub fn sort(exercises: &mut [CustomExercise]) {
    exercises.sort_by_cached_key(|exercise| {
        let id = exercise.id();
        let stem = id.trim_end_matches(|c: char| c.is_ascii_digit());
        (
            stem.trim_end_matches(['-', ' ']).to_lowercase(),
            id.len(),
            id.to_owned(),
        )
    });
}

/// A puzzle file that holds all of them.
pub fn to_toml(exercises: &[CustomExercise]) -> String {
    let mut ids = HashSet::new();
    let mut file = format!("format = {FORMAT}\n");
    for exercise in exercises {
        let (id, entry) = entry(exercise, |id| ids.contains(id));
        ids.insert(id);
        file = file + "\n" + &entry;
    }
    file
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
