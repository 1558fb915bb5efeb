//! From chosen or dropped files to their cards.

use leptos::prelude::*;
use twoeyes_authoring::Draft;
use twoeyes_authoring::Question;
use twoeyes_authoring::check;
use twoeyes_authoring::import::{self, Candidate, Cause, Found, Opened, Titles};
use twoeyes_content::{ContentFile, MAX_FILE_BYTES, Step};
use twoeyes_content::{CustomExercise, library};
use wasm_bindgen::prelude::*;
use web_sys::FileList;

use super::card::Card;
use super::desk::{Desk, Job, OpenFile, Source};

/// A tab has room for about five million characters, which other screens need too.
const MOST_KEPT_BYTES: usize = 1 << 20;
const MOST_KEPT_PROBLEMS: usize = 1000;

pub fn choose(list: Option<FileList>, desk: Desk) {
    let Some(list) = list.map(gloo_file::FileList::from) else {
        return;
    };
    leptos::task::spawn_local(async move {
        // All are read before any is listed, so that the list is drawn once.
        let mut read = Vec::new();
        for file in list.iter() {
            // One byte past the largest limit is enough for a reader to refuse the file.
            let start = file.slice(0, MAX_FILE_BYTES as u64 + 1);
            read.push((file.name(), gloo_file::futures::read_as_bytes(&start).await));
        }
        if desk.files.is_disposed() {
            return;
        }
        for (name, bytes) in read {
            add(
                desk,
                name,
                bytes.map_err(|_| "the browser could not read this file"),
            );
        }
    });
}

pub fn add(desk: Desk, name: String, bytes: Result<Vec<u8>, &str>) {
    let last = desk.sources.read_untracked().last().map(|it| it.key);
    let source = Source {
        key: last.map_or(0, |key| key + 1),
        name,
        positions: Vec::new(),
    };
    desk.sources.write().push(source.clone());
    let file = open(desk, &source, bytes.as_deref().map_err(|why| *why));
    if let (true, Ok(bytes)) = (file.is_kept, bytes) {
        let text = bytes.into_iter().map(char::from).collect();
        desk.bytes_slot(source.key).set(&Some(text));
    }
}

/// Opens the files that were open before Back or a reload.
pub fn restore(desk: Desk) {
    for source in desk.sources.get_untracked() {
        let text = desk.bytes_slot(source.key).get().flatten();
        let bytes: Option<Vec<u8>> = text.map(|text| text.chars().map(|c| c as u8).collect());
        let lost = "the browser had no room to keep this file open; choose it again";
        let file = open(desk, &source, bytes.as_deref().ok_or(lost));
        for &(game, moves) in &source.positions {
            list_position(desk, &file, game, moves);
        }
    }
}

pub fn take_position(desk: Desk, file: &OpenFile, game: usize, moves: usize) {
    let mut sources = desk.sources.write();
    let source = sources.iter_mut().find(|source| source.key == file.key);
    source
        .into_iter()
        .for_each(|it| it.positions.push((game, moves)));
    list_position(desk, file, game, moves);
}

fn list_position(desk: Desk, file: &OpenFile, game: usize, moves: usize) {
    if let Some(game) = file.games.get(game) {
        list_problem(desk, file, game.position_id(moves), game.position(moves));
    }
}

fn open(desk: Desk, source: &Source, bytes: Result<&[u8], &str>) -> OpenFile {
    let mut file = OpenFile {
        key: source.key,
        name: source.name.clone(),
        is_kept: bytes.is_ok_and(|bytes| bytes.len() <= MOST_KEPT_BYTES),
        ..OpenFile::default()
    };
    let opened = bytes.map_err(str::to_owned).and_then(|bytes| {
        let opened = import::open_any(&source.name, bytes, |encoding| decode(bytes, encoding));
        opened.map_err(|why| why.to_string())
    });
    match opened {
        Ok((Opened::Sgf(found), _)) => list_found(desk, &mut file, found),
        Ok((Opened::Content(content), titles)) => list_content(desk, &mut file, *content, &titles),
        Err(why) => _ = desk.list(&file, Card::refused("Not opened".to_owned(), &why)),
    }
    desk.files.write().push(file.clone());
    file
}

fn list_found(desk: Desk, file: &mut OpenFile, found: Vec<Found>) {
    file.is_kept &= found.len() <= MOST_KEPT_PROBLEMS;
    let mut games = Vec::new();
    for found in found {
        match found {
            Found::Game(game) => games.push(game),
            Found::Problem(it) => list_problem(desk, file, it.book.id.clone(), Ok(*it)),
            Found::Refused { id, cause } => list_problem(desk, file, id, Err(cause)),
        }
    }
    file.games = games.into();
}

fn list_problem(desk: Desk, file: &OpenFile, name: String, candidate: Result<Candidate, Cause>) {
    let card = match &candidate {
        Ok(candidate) => Card::unchecked(CustomExercise::Book(candidate.book.clone())),
        Err(cause) => Card::refused(name, cause),
    };
    let (Some(listed), Ok(candidate)) = (desk.list(file, card), candidate) else {
        return;
    };
    match candidate.clues() {
        Some(clues) => desk.enqueue(
            file,
            Question::Infer(clues),
            Job::Infer(listed, candidate.into()),
        ),
        None => desk.change(&listed, |card| card.settle(&candidate, None)),
    }
}

fn list_content(desk: Desk, file: &mut OpenFile, content: ContentFile, titles: &Titles) {
    // It has been mended and opened again.
    let is_earlier = |other: &&OpenFile| other.name == file.name && !other.holds_work();
    let earlier = desk.files.read_untracked().iter().find(is_earlier).cloned();
    earlier.inspect(|earlier| desk.close(earlier));

    file.is_kept &= content.puzzles.len() + content.book_puzzles.len() <= MOST_KEPT_PROBLEMS;
    let across = check::across(std::slice::from_ref(&content));
    file.errors.set([content.errors, across].concat());
    file.lessons = content
        .chapter
        .into_iter()
        .flat_map(|it| it.lessons)
        .collect();
    let steps = file.lessons.iter().flat_map(|lesson| &lesson.steps);
    for step in steps.chain(content.terms.iter().map(|term| &term.demo)) {
        *file.unchecked.write() += 1;
        let question = Question::CheckStep(Step::clone(step).into());
        desk.enqueue(file, question, Job::CheckStep(file.clone()));
    }
    let proved = content.puzzles.into_iter().map(CustomExercise::Proved);
    for mut exercise in proved.chain(content.book_puzzles.into_iter().map(CustomExercise::Book)) {
        if let Some(title) = titles.get(exercise.id()) {
            exercise.set_id(library::title_from(title));
        }
        let card = Card {
            draft: exercise.is_editable().then(|| Draft::from(&exercise)),
            ..Card::unchecked(exercise.clone())
        };
        match (desk.list(file, card), exercise) {
            (None, _) => {}
            (Some(listed), CustomExercise::Book(_)) => desk.change(&listed, Card::accept),
            (Some(listed), CustomExercise::Proved(puzzle)) => {
                let line = puzzle.line;
                desk.enqueue(
                    file,
                    Question::CheckPuzzle(puzzle, line),
                    Job::CheckPuzzle(listed),
                );
            }
        }
    }
}

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor, catch)]
    fn new(encoding: &str, options: &JsValue) -> Result<TextDecoder, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
}

/// The browser has the tables of Shift-JIS and the like, so the page need not carry them.
fn decode(bytes: &[u8], encoding: &str) -> Option<String> {
    let strict = js_sys::JSON::parse(r#"{"fatal":true}"#).ok()?;
    TextDecoder::new(encoding, &strict).ok()?.decode(bytes).ok()
}
