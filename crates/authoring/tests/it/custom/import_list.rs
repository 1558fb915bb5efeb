//! The import screen, without a browser.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use twoeyes_authoring::import::{CardStatus, ImportList, OpenError, Tab};
use twoeyes_authoring::{Draft, text};

use super::{OPEN, SHAPE, THREE, imported};

const TOML: &str = include_str!("../../fixtures/custom.toml");
const CHAPTER: &str = include_str!("../../fixtures/chapter-1.toml");
const GAME: &str = "(;SZ[9]RE[B+R];B[ed];W[ee];B[de];W[aa];B[fe];W[ab];B[ii];W[ef])";

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Tab for &Memory {
    fn get<T: Serialize + DeserializeOwned>(&self, name: &str) -> Option<T> {
        Some(serde_json::from_str(self.0.borrow().get(name)?).unwrap())
    }
    fn set<T: Serialize + DeserializeOwned>(&self, name: &str, value: &T) {
        let json = serde_json::to_string(value).unwrap();
        self.0.borrow_mut().insert(name.into(), json);
    }
    fn forget(&self, prefix: &str) {
        self.0
            .borrow_mut()
            .retain(|name, _| !name.starts_with(prefix));
    }
    fn decode(&self, _: &[u8], _: &str) -> Option<String> {
        None
    }
}

type List<'a> = ImportList<&'a Memory>;

fn open(list: &mut List, name: &str, text: &str) {
    list.open(vec![(name.into(), Some(text.into()))]);
}

fn answer_all(list: &mut List) {
    while let Some(question) = list.question() {
        list.receive(Some(question.answer()));
    }
}

fn statuses(list: &List) -> Vec<CardStatus> {
    list.cards().map(|card| card.status.clone()).collect()
}

fn changed_draft(list: &List) -> Draft {
    Draft {
        hint: "Mine".into(),
        ..list.card((0, 0)).unwrap().draft.clone().unwrap()
    }
}

#[test]
fn sound_problems_are_ticked_and_added_once() {
    let tab = Memory::default();
    let mut list = List::new(&tab);
    open(
        &mut list,
        "set.sgf",
        &format!("(;{THREE};B[bi]){SHAPE}(;{OPEN})(;SZ[9])"),
    );
    assert_eq!((list.waiting(), list.take_ticked()), (3, vec![]));
    answer_all(&mut list);
    let [
        CardStatus::Sound,
        CardStatus::Sound,
        CardStatus::NoAnswer,
        CardStatus::Refused(cause),
    ] = &statuses(&list)[..]
    else {
        panic!("{:?}", statuses(&list))
    };
    assert_eq!(text::import_cause(cause), "It has no stones and no moves.");
    list.tick((0, 1), false);
    list.tick((0, 2), true);
    list.tick((0, 3), true);
    let added: Vec<String> = list.take_ticked().iter().map(text::judge).collect();
    assert_eq!(added, ["Solver: Black to kill D1"]);
    assert_eq!(
        (&statuses(&list)[0], list.take_ticked()),
        (&CardStatus::Added, vec![])
    );
}

#[test]
fn an_answer_touches_one_card() {
    let tab = Memory::default();
    let mut list = List::new(&tab);
    open(&mut list, "set.sgf", &SHAPE.repeat(3));
    let before: Vec<_> = list.cards().cloned().collect();
    list.receive(list.question().map(|it| it.answer()));
    let same = before
        .iter()
        .zip(list.cards())
        .map(|(old, new)| Arc::ptr_eq(old, new));
    assert_eq!(same.collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_reload_finds_every_card_as_it_was_left_and_asks_nothing_again() {
    let tab = Memory::default();
    let mut list = List::new(&tab);
    open(
        &mut list,
        "wrong.sgf",
        &format!("(;{THREE}C[Où?];B[ai]C[RIGHT])"),
    );
    open(&mut list, "game.sgf", GAME);
    open(&mut list, "torn.txt", ". . X\n. O\n. . .");
    list.take_position(1, 0, 7);
    answer_all(&mut list);
    list.edit((0, 0), Some(changed_draft(&list)));
    list.tick((1, 0), false);
    let again = List::new(&tab);
    assert_eq!((again.waiting(), again.cards().count()), (0, 3));
    assert!(again.cards().eq(list.cards()));
    assert!(again.files()[&0].holds_work() && !again.files()[&1].holds_work());
}

#[test]
fn a_reload_asks_again_where_no_answer_came() {
    let tab = Memory::default();
    let mut list = List::new(&tab);
    open(&mut list, "mine.toml", TOML);
    list.edit((0, 0), Some(changed_draft(&list)));
    assert_eq!(List::new(&tab).waiting(), 1);
    list.receive(None);
    assert_eq!(statuses(&list)[0], CardStatus::NotChecked);
    let mut again = List::new(&tab);
    answer_all(&mut again);
    assert_eq!(statuses(&again), [CardStatus::Sound, CardStatus::Sound]);
    assert!(again.files()[&0].holds_work());
}

#[test]
fn a_mended_file_replaces_its_namesake_unless_that_holds_a_correction() {
    let tab = Memory::default();
    let mut list = List::new(&tab);
    let unsolvable = TOML.replace(". . . O X .", ". O . O X .");
    open(&mut list, "mine.toml", &unsolvable);
    answer_all(&mut list);
    assert!(matches!(statuses(&list)[0], CardStatus::Mistakes(_)));
    open(&mut list, "mine.toml", &unsolvable);
    assert!(list.files().keys().eq([&1]));
    // The verdict on the file's version comes too late.
    list.correct((1, 0), imported(SHAPE), Draft::default());
    answer_all(&mut list);
    assert_eq!(statuses(&list)[0], CardStatus::Sound);
    open(&mut list, "mine.toml", TOML);
    assert!(list.files().keys().eq([&1, &2]));
}

#[test]
fn lessons_are_proved_only_once_every_step_has_passed() {
    let tab = Memory::default();
    let mut list = List::new(&tab);
    open(&mut list, "chapter-1.toml", CHAPTER);
    assert!(!list.files()[&0].has_proved_lessons());
    answer_all(&mut list);
    assert!(
        list.files()[&0].has_proved_lessons(),
        "{:?}",
        list.files()[&0].errors
    );
    let mut list = List::new(&tab);
    list.receive(None);
    answer_all(&mut list);
    assert!(list.files()[&0].has_unchecked_steps && !list.files()[&0].has_proved_lessons());
}

#[test]
fn a_closed_file_leaves_no_question_and_no_card_for_the_next() {
    let tab = Memory::default();
    let mut list = List::new(&tab);
    open(&mut list, "set.sgf", &SHAPE.repeat(2));
    list.receive(list.question().map(|it| it.answer()));
    list.close(0);
    assert_eq!((list.waiting(), List::new(&tab).files().len()), (0, 0));
    open(&mut list, "other.sgf", SHAPE);
    assert_eq!(list.card((0, 0)).unwrap().name, "other");
}

#[test]
fn a_file_that_was_not_read_or_not_kept_says_so() {
    let tab = Memory::default();
    let mut list = List::new(&tab);
    list.open(vec![("gone.sgf".into(), None)]);
    assert_eq!(statuses(&list), [CardStatus::NotOpened(OpenError::NotRead)]);
    list.close(0);
    open(&mut list, "book.sgf", &SHAPE.repeat(1001));
    assert_eq!(
        statuses(&List::new(&tab)),
        [CardStatus::NotOpened(OpenError::NotKept)]
    );
}
