//! The library among a learner's documents.

use twoeyes_authoring::Draft;
use twoeyes_authoring::storage::{add, delete, draft_name, playable, restore, save};
use twoeyes_content::CustomExercise;
use twoeyes_progress::{Day, KeyValueStore, Moment, ProgressStore, Refusal};

use super::book;

const NOW: Moment = Moment { ms: 1, day: Day(0) };

/// What it refuses is kept in memory.
struct Blocked;

impl KeyValueStore for Blocked {
    fn keys(&self) -> Result<Vec<String>, Refusal> {
        Err(Refusal::Blocked)
    }
    fn get(&self, _: &str) -> Option<String> {
        None
    }
    fn set(&self, _: &str, _: &str) -> Result<(), Refusal> {
        Err(Refusal::Blocked)
    }
    fn remove(&self, _: &str) {}
}

fn exercise(name: &str, stone: &str) -> CustomExercise {
    let mut exercise = CustomExercise::Book(book(&format!("(;SZ[9]AB[{stone}]AW[ee];B[gg])")));
    exercise.set_id(name.into());
    exercise
}

fn kept(store: &ProgressStore) -> Vec<CustomExercise> {
    playable(store.documents(&|_| true).value)
}

#[test]
fn only_an_edit_replaces_an_exercise() {
    let mut store = ProgressStore::open(Box::new(Blocked));
    save(&mut store, exercise("net", "aa"), None, NOW);
    save(&mut store, exercise("net", "bb"), None, NOW);
    save(&mut store, exercise("net", "cc"), Some("net"), NOW);
    assert_eq!(
        kept(&store),
        [exercise("net", "cc"), exercise("net-2", "bb")]
    );
    save(&mut store, exercise("ko", "bb"), Some("net-2"), NOW);
    assert_eq!(kept(&store), [exercise("ko", "bb"), exercise("net", "cc")]);
    assert_eq!(
        add(
            &mut store,
            vec![exercise("same", "bb"), exercise("ko", "dd")],
            NOW
        ),
        1
    );
    assert_eq!(kept(&store)[1], exercise("ko-2", "dd"));
}

#[test]
fn a_deleted_exercise_comes_back_with_its_draft_even_if_its_name_is_taken() {
    let mut store = ProgressStore::open(Box::new(Blocked));
    let draft = Draft {
        hint: "Not saved yet".into(),
        ..Draft::default()
    };
    let draft_of = |store: &ProgressStore, id| store.document::<Draft>(&draft_name(Some(id)));
    save(&mut store, exercise("net", "aa"), None, NOW);
    store.save(&draft_name(Some("net")), Some(&draft), NOW);
    let deleted = delete(&mut store, exercise("net", "aa"), NOW);
    assert_eq!((kept(&store), draft_of(&store, "net")), (vec![], None));
    save(&mut store, exercise("net", "bb"), None, NOW);
    restore(&mut store, deleted, NOW);
    assert_eq!(
        kept(&store),
        [exercise("net", "bb"), exercise("net-2", "aa")]
    );
    assert_eq!(draft_of(&store, "net-2"), Some(draft));
}
