//! An exercise keeps the name that it was given, in any script.

use twoeyes_authoring::check;
use twoeyes_authoring::import::{self, Found};
use twoeyes_authoring::{Draft, to_sgf};
use twoeyes_content as content;
use twoeyes_content::{CustomExercise, library};

use super::{OPEN, SHAPE, imported};

const TITLES: [&str; 7] = [
    "死活",
    "Задача",
    "Übung",
    "Net 1",
    "net-1",
    "net 1",
    r#"a/b "c" ]\"#,
];

fn titled() -> [CustomExercise; 7] {
    let draft = Draft::from(&imported(SHAPE));
    TITLES.map(|title| {
        let name = format!(" {title}\n");
        Draft {
            name,
            ..draft.clone()
        }
        .exercise(None)
        .unwrap()
    })
}

fn names(file_name: &str, sgf: &str) -> Vec<String> {
    let name = |found| match found {
        Found::Problem(candidate) => candidate.book.id,
        other => panic!("{other:?}"),
    };
    let found = import::read_text(file_name, sgf).unwrap();
    found.into_iter().map(name).collect()
}

#[test]
fn the_name_in_the_editor_is_the_title() {
    assert_eq!(titled().each_ref().map(CustomExercise::id), TITLES);
}

#[test]
fn titles_come_back_from_sgf() {
    let trees = titled().map(|exercise| to_sgf(&exercise, None));
    assert_eq!(names("exercises.sgf", &trees.concat()), TITLES);
    assert_eq!(names("download (2).sgf", &trees[0]), ["死活"]);
}

#[test]
fn titles_come_back_from_a_puzzle_file_whose_ids_pass_the_check() {
    let (file, titles) =
        content::load_with_titles("a.toml", library::to_toml(&titled()).as_bytes());
    let read = file
        .book_puzzles
        .iter()
        .map(|it| titles.get(&it.id).unwrap_or(&it.id));
    assert_eq!(read.collect::<Vec<_>>(), TITLES);
    assert_eq!([file.errors.clone(), check::across(&[file])].concat(), []);
}

#[test]
fn a_problem_is_named_after_its_file_unless_its_own_name_says_more() {
    let tree = |name: &str| format!("(;{OPEN}GN[{name}];B[aa])");
    assert_eq!(names("C:\\go\\Übung.sgf", &tree("My book")), ["Übung"]);
    assert_eq!(
        names("死活.sgf", &tree("My book").repeat(2)),
        ["死活-1", "死活-2"]
    );
    assert_eq!(names("a.sgf", &(tree("Net") + &tree("Ko"))), ["Net", "Ko"]);
}
