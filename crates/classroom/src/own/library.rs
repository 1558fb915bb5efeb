//! Naming and filing the exercises that a teacher keeps.

use std::collections::HashSet;

use twoeyes_course::content::FORMAT;

use super::OwnExercise;

/// Leaves room for the numbers that tell ids apart.
const LONGEST_STEM: usize = 50;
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
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    id_from(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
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
pub fn newcomers(kept: &[OwnExercise], incoming: Vec<OwnExercise>) -> Vec<OwnExercise> {
    let body = |exercise: &OwnExercise| {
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
    let name = |mut exercise: OwnExercise| {
        let id = free_id(exercise.id(), |id| ids.contains(id));
        ids.insert(id.clone());
        exercise.set_id(id);
        exercise
    };
    unseen.map(name).collect()
}

/// Orders ids as people count: `net-2` before `net-10`.
pub fn sort(exercises: &mut [OwnExercise]) {
    exercises.sort_by_cached_key(|exercise| {
        let id = exercise.id();
        let stem = id.trim_end_matches(|c: char| c.is_ascii_digit());
        (
            stem.trim_end_matches('-').to_owned(),
            id.len(),
            id.to_owned(),
        )
    });
}

/// A puzzle file that holds all of them.
pub fn to_toml(exercises: &[OwnExercise]) -> String {
    let entries = exercises
        .iter()
        .map(|exercise| format!("\n{}", exercise.to_toml()));
    format!("format = {FORMAT}\n{}", entries.collect::<String>())
}
