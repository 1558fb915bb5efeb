//! Keeping exercises and their drafts among a learner's documents. Nothing is overwritten but by
//! an edit of it.

use serde::{Deserialize, Serialize};
use twoeyes_content::{CustomExercise, library};
use twoeyes_progress::{Moment, ProgressStore};

use crate::draft::Draft;

/// The name of the document that holds the draft of a kept exercise, or that of a new one.
pub fn draft_name(id: Option<&str>) -> String {
    id.map_or("new".to_owned(), |id| format!("of-{id}"))
}

/// Those of the stored exercises that can be played, in order.
pub fn playable(stored: Vec<(String, CustomExercise)>) -> Vec<CustomExercise> {
    let exercises = stored.into_iter().map(|(_, exercise)| exercise);
    let mut exercises: Vec<CustomExercise> = exercises.filter(|it| it.validate().is_ok()).collect();
    library::sort(&mut exercises);
    exercises
}

/// Keeps `exercise` in place of the one named `edited`, with a number if its name is taken.
/// Gives that name.
pub fn save(
    store: &mut ProgressStore,
    mut exercise: CustomExercise,
    edited: Option<&str>,
    now: Moment,
) -> String {
    let is_taken = |id: &str| Some(id) != edited && store.document::<CustomExercise>(id).is_some();
    let id = library::free_id(exercise.id(), is_taken);
    exercise.set_id(id.clone());
    store.save(&id, Some(&exercise), now);
    if let Some(renamed) = edited.filter(|&old| old != id) {
        store.save::<CustomExercise>(renamed, None, now);
    }
    id
}

/// Keeps those that are not kept yet, and says how many they were.
pub fn add(store: &mut ProgressStore, exercises: Vec<CustomExercise>, now: Moment) -> usize {
    let kept = playable(store.documents(&|_| true).value);
    let additions = library::additions(&kept, exercises);
    for exercise in &additions {
        store.save(exercise.id(), Some(exercise), now);
    }
    additions.len()
}

/// An exercise that was deleted, with the changes to it that had not been saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deleted(CustomExercise, Option<Draft>);

pub fn delete(store: &mut ProgressStore, exercise: CustomExercise, now: Moment) -> Deleted {
    let name = draft_name(Some(exercise.id()));
    let draft = store.document(&name);
    store.save::<CustomExercise>(exercise.id(), None, now);
    store.save::<Draft>(&name, None, now);
    Deleted(exercise, draft)
}

pub fn restore(store: &mut ProgressStore, Deleted(exercise, draft): Deleted, now: Moment) {
    let id = save(store, exercise, None, now);
    if let Some(draft) = draft {
        store.save(&draft_name(Some(&id)), Some(&draft), now);
    }
}
