//! Lessons, puzzles and the glossary: their types, and the one loader that reads their TOML.
//! `docs/authoring.md` describes the format.

mod book;
mod chapter;
mod decode;
mod error;
mod fields;
mod glossary;
mod puzzle;
mod setup;
mod step;
mod task;

pub use book::{BookFault, BookLine, BookPuzzle, BookVerdict};
pub use chapter::{Chapter, ChapterGame, Lesson};
pub use decode::MAX_FILE_BYTES;
pub use error::ContentError;
pub use fields::Source;
pub use glossary::{Term, find_terms};
pub use puzzle::{Pack, Puzzle, status_step};
pub use setup::{Decor, Setup};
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
    let mut file = ContentFile {
        name: name.to_owned(),
        ..ContentFile::default()
    };
    let read = decode::decode(bytes).and_then(|text| {
        let document = Document::parse(&text)?;
        read_entries(document.root()?, &mut file)
    });
    file.errors.extend(read.err());
    file.errors.sort_by_key(|error| error.line);
    for error in &mut file.errors {
        error.file = name.to_owned();
    }
    file
}

fn read_entries(mut root: Fields, file: &mut ContentFile) -> Result<(), ContentError> {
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
    let errors = &mut file.errors;
    file.chapter_ids = root.ids("chapters")?;
    file.packs = root.each("pack", errors, |fields, _| Pack::read(fields))?;
    let puzzles = root.each("puzzle", errors, |fields, _| {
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
    if root.holds_nothing_but("format") {
        return Err(ContentError::new(
            1,
            "the file holds no lesson or puzzle",
            "add a [[puzzle]], or a [chapter] with a [[lesson]]",
        ));
    }
    Ok(())
}
