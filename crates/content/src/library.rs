//! The exercises that a teacher keeps: their names, their order and their file.

use std::collections::HashSet;

use crate::FORMAT;
use crate::custom::CustomExercise;
pub use crate::names::{
    LONGEST_TITLE, free_id, id_from, id_from_file_name, one_line, title_from, title_from_file_name,
};

/// The exercises of `incoming` that `kept` lacks, each under an id that overwrites nothing.
pub fn additions(kept: &[CustomExercise], incoming: Vec<CustomExercise>) -> Vec<CustomExercise> {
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
        let (id, entry) = exercise.toml_entry(|id| ids.contains(id));
        ids.insert(id);
        file = file + "\n" + &entry;
    }
    file
}
