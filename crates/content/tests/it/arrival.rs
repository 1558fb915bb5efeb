//! A file that has not arrived whole is never taken for a shorter one.

use twoeyes_content::{load, load_lessons};

const CHAPTER: &str = include_str!("../../../../lessons/liberties.toml");
const INDEX: &str = include_str!("../../../../puzzles/index.toml");
const PACK: &str = include_str!("../../../../puzzles/classics.toml");

/// The text cut before each of its lines that is not blank.
fn cuts(text: &str) -> impl Iterator<Item = &[u8]> {
    let ends = text.trim_end().match_indices('\n');
    ends.map(|(at, _)| &text.as_bytes()[..at])
}

#[test]
fn a_chapter_or_an_index_that_is_cut_anywhere_is_refused_whole() {
    for text in [CHAPTER, INDEX] {
        assert_eq!(load("whole", text.as_bytes()).errors, []);
        for cut in cuts(text) {
            let file = load("cut", cut);
            let is_empty = file.chapter.is_none() && file.packs.is_empty();
            assert!(is_empty && !file.errors.is_empty(), "{} bytes", cut.len());
        }
    }
}

#[test]
fn a_pack_that_is_cut_anywhere_is_found_out_by_its_count() {
    let packs = load("index", INDEX.as_bytes()).packs;
    let pack = packs.iter().find(|pack| pack.id == "classics").unwrap();
    assert_eq!(pack.require_all_in(&load("", PACK.as_bytes())), Ok(()));
    for cut in cuts(PACK) {
        let file = load("cut", cut);
        let is_noticed = pack.require_all_in(&file).is_err() || !file.errors.is_empty();
        assert!(is_noticed, "{} bytes", cut.len());
    }
}

#[test]
fn a_web_page_is_named_as_one() {
    let errors = load(
        "page",
        b"\xef\xbb\xbf\n<!DOCTYPE html><title>Sign in</title>",
    )
    .errors;
    assert!(errors[0].cause.contains("web page"), "{errors:?}");
}

#[test]
fn the_loader_of_lessons_differs_only_in_passing_over_puzzles() {
    for text in cuts(CHAPTER).step_by(20).chain([CHAPTER.as_bytes()]) {
        assert_eq!(load_lessons("chapter", text), load("chapter", text));
    }
    for text in [INDEX, PACK] {
        let file = load_lessons("puzzles", text.as_bytes());
        assert_eq!(file.errors, []);
        assert!(file.packs.is_empty() && file.puzzles.is_empty());
    }
}
