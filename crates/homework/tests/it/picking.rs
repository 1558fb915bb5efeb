use twoeyes_content::{CustomExercise, Puzzle};
use twoeyes_homework::assignment::{Difficulty, Item};

use super::support::*;

fn puzzles(numbers: impl IntoIterator<Item = u8>) -> Vec<Item> {
    let puzzle = |number: u8| Item::puzzle("pack", &number.to_string());
    numbers.into_iter().map(puzzle).collect()
}

#[test]
fn an_item_is_added_once_and_toggled_out() {
    let mut draft = draft("A", puzzles([1]));
    draft.add(puzzles([2, 1, 2, 3]));
    assert_eq!(draft.items, puzzles([1, 2, 3]));
    puzzles([2, 4]).into_iter().for_each(|it| draft.toggle(it));
    assert_eq!(draft.items, puzzles([1, 3, 4]));
}

#[test]
fn random_picks_are_new_and_run_from_easy_to_hard() {
    let (mut draft, offered) = (draft("A", vec![]), puzzles(0..9));
    draft.add_spread(&offered, 3, |_| 0);
    assert_eq!(draft.items, puzzles([0, 3, 6]));
    draft.add_spread(&offered, 3, |below| below - 1);
    assert_eq!(draft.items[3..], puzzles([2, 5, 8]));
    for _ in 0..2 {
        draft.add_spread(&offered, 5, |_| 0);
        assert_eq!(draft.items[6..], puzzles([1, 4, 7]));
    }
}

#[test]
fn each_rating_has_a_difficulty() {
    use Difficulty::*;
    assert_eq!(
        [799, 800, 1299, 1300].map(Difficulty::of),
        [Easy, Medium, Medium, Hard]
    );
}

#[test]
fn a_follow_up_is_known_again() {
    let original = everything().assignment;
    let excerpt = original.excerpt("Again ", &[KILL, SHAPE]);
    let made = |ms| excerpt.clone().issue(ms).unwrap().assignment;
    let later = made(original.made_ms + 1);
    assert!(later.is_follow_up(&original, &excerpt));
    assert!(!later.is_follow_up(&original, &original.excerpt("Again", &[KILL])));
    assert!(!made(original.made_ms - 1).is_follow_up(&original, &excerpt));
}

#[test]
fn a_draft_follows_the_edits_of_ones_own_exercises() {
    let Item::Own(old) = own("straight-three") else {
        unreachable!()
    };
    let CustomExercise::Proved(puzzle) = *old else {
        unreachable!()
    };
    let reworded = CustomExercise::Proved(Puzzle {
        text: Some("Kill.".into()),
        ..puzzle.clone()
    });
    let moved = CustomExercise::Proved(Puzzle {
        id: puzzle.id,
        ..CONTENT.puzzles[CAPTURE].clone()
    });
    let picked = [own("straight-three")];
    let refreshed = |original: &[Item], kept: Option<&CustomExercise>| {
        let mut draft = draft("Own", picked.to_vec());
        draft.refresh_custom(original, |_| kept.cloned());
        draft.items.remove(0)
    };
    let item = |exercise: &CustomExercise| Item::Own(exercise.clone().into());
    assert_eq!(refreshed(&[], Some(&reworded)), item(&reworded));
    assert_eq!(refreshed(&[], Some(&moved)), item(&moved));
    assert_eq!(refreshed(&picked, Some(&reworded)), item(&reworded));
    assert_eq!(
        refreshed(&picked, Some(&moved)),
        picked[0],
        "another of the same id"
    );
    assert_eq!(refreshed(&[], None), picked[0]);
}
