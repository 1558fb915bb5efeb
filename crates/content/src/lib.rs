//! Lessons, puzzles and the glossary: their types, and the one loader that reads their TOML.
//! `docs/authoring.md` describes the format.

mod book;
mod chapter;
pub mod claim;
mod custom;
mod decode;
mod error;
mod fields;
mod glossary;
pub mod library;
pub mod prompt;
mod puzzle;
mod setup;
mod source;
mod step;
mod task;

use std::collections::HashMap;

pub use book::{BookFault, BookLine, BookPuzzle, BookVerdict};
pub use chapter::{Chapter, ChapterGame, Lesson};
pub use custom::{CustomExercise, Invalid, draw_labels};
pub use decode::MAX_FILE_BYTES;
pub use error::ContentError;
pub use glossary::{Term, find_terms};
pub use puzzle::{Pack, Puzzle, status_step};
pub use setup::{Decor, Setup};
pub use source::Source;
pub use step::{Frame, Step};
pub use task::{Advice, Choice, Play, Rank, Task};

use fields::{Document, Fields};

/// The newest format that this version reads. A file without `format` is format 1.
pub const FORMAT: u32 = 1;

/// Whatever one file holds. An entry with an error is left out, and the others still load.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ContentFile {
    pub name: String,
    /// The course's chapters in order, from its index. Each is in a file named after it.
    pub chapter_ids: Vec<String>,
    /// The puzzle packs, from their index. Each is in a file named after it.
    pub packs: Vec<Pack>,
    pub chapter: Option<Chapter>,
    pub terms: Vec<Term>,
    pub puzzles: Vec<Puzzle>,
    /// The puzzles that have lines in place of a goal.
    pub book_puzzles: Vec<BookPuzzle>,
    pub errors: Vec<ContentError>,
}

enum AnyPuzzle {
    Proved(Puzzle),
    Book(BookPuzzle),
}

/// Reads a content file of any kind. `name` is how its errors refer to it.
pub fn load(name: &str, bytes: &[u8]) -> ContentFile {
    load_with_titles(name, bytes).0
}

/// As [`load`], and the title of each puzzle that has one, by its id.
pub fn load_with_titles(name: &str, bytes: &[u8]) -> (ContentFile, HashMap<String, String>) {
    let mut titles = HashMap::new();
    let mut file = ContentFile {
        name: name.to_owned(),
        ..ContentFile::default()
    };
    let read = decode::decode(bytes).and_then(|text| {
        refuse_web_page(&text)?;
        let document = Document::parse(&text)?;
        read_entries(document.root()?, &mut file, &mut titles)
    });
    file.errors.extend(read.err());
    file.errors.sort_by_key(|error| error.line);
    for error in &mut file.errors {
        error.file = name.to_owned();
    }
    (file, titles)
}

/// A host or a network may answer with a page of its own, and call that a success.
fn refuse_web_page(text: &str) -> Result<(), ContentError> {
    if text.trim_start().starts_with('<') {
        return Err(ContentError::new(
            1,
            "this is a web page, not a file of lessons or puzzles",
            "check the connection, and fetch the file again",
        ));
    }
    Ok(())
}

/// A file that is cut between two entries is still TOML, so it can promise a mark at its end.
fn require_promised_end(root: &mut Fields) -> Result<(), ContentError> {
    let is_promised = root.flag("has_end")?.unwrap_or(false);
    if root.all("end", |_| Ok(()))?.is_empty() && is_promised {
        return Err(ContentError::new(
            root.line_of("has_end"),
            "the file is cut short before its `[end]`",
            "fetch or copy the whole file again",
        ));
    }
    Ok(())
}

fn read_entries(
    mut root: Fields,
    file: &mut ContentFile,
    titles: &mut HashMap<String, String>,
) -> Result<(), ContentError> {
    if let Some(format) = root
        .number::<u32>("format")?
        .filter(|&format| format > FORMAT)
    {
        return Err(ContentError::new(
            root.line_of("format"),
            format!(
                "the file is in format {format}, and this version of Two Eyes reads up to {FORMAT}"
            ),
            "use a newer Two Eyes",
        ));
    }
    require_promised_end(&mut root)?;
    let errors = &mut file.errors;
    file.chapter_ids = root.ids("chapters")?;
    file.packs = root.each("pack", errors, |fields, _| Pack::read(fields))?;
    let puzzles = root.each("puzzle", errors, |fields, _| {
        titles.extend(fields.id("id")?.zip(fields.text("title")?));
        if fields.has("line") {
            BookPuzzle::read(fields).map(AnyPuzzle::Book)
        } else {
            Puzzle::read(fields).map(AnyPuzzle::Proved)
        }
    })?;
    for puzzle in puzzles {
        match puzzle {
            AnyPuzzle::Proved(puzzle) => file.puzzles.push(puzzle),
            AnyPuzzle::Book(puzzle) => file.book_puzzles.push(puzzle),
        }
    }
    file.terms = root.each("term", errors, |fields, _| Term::read(fields))?;
    file.chapter = Chapter::read(&mut root, errors)?;
    root.finish()?;
    if root.holds_nothing_but(&["format", "has_end", "end"]) {
        return Err(ContentError::new(
            1,
            "the file holds no lesson or puzzle",
            "add a [[puzzle]], or a [chapter] with a [[lesson]]",
        ));
    }
    Ok(())
}
