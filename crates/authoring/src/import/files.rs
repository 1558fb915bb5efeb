//! From a file's bytes to what it holds, each problem under a name.

use std::collections::{HashMap, HashSet};

use twoeyes_content::{self as content, ContentFile, library};
use twoeyes_sgf::{FileError, Tree};

use super::found::in_tree;
use super::{Cause, Found, Game, MAX_PROBLEMS};
use crate::export;

pub enum Opened {
    Sgf(Vec<Found>),
    Content(Box<ContentFile>),
}

/// The titles that a puzzle file gives, by id.
pub type Titles = HashMap<String, String>;

/// Why nothing can be taken from a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    #[error(transparent)]
    Unreadable(#[from] FileError),
    #[error(transparent)]
    Refused(#[from] Cause),
    #[error("the browser gave no bytes")]
    NotRead,
    /// It was open before Back or a reload.
    #[error("the browser did not keep the bytes")]
    NotKept,
}

impl From<twoeyes_sgf::Error> for OpenError {
    fn from(error: twoeyes_sgf::Error) -> OpenError {
        FileError::from(error).into()
    }
}

/// Reads a file as lessons and puzzles, or else as [`read_text`] does.
/// `decode_as` is that of [`twoeyes_sgf::decode_with`].
pub fn open_file(
    name: &str,
    bytes: &[u8],
    decode_as: impl Fn(&str) -> Option<String>,
) -> Result<(Opened, Titles), OpenError> {
    let ends_with = |ending| name.to_ascii_lowercase().ends_with(ending);
    if !ends_with(".sgf") {
        let (file, titles) = content::load_with_titles(name, bytes);
        let holds_some =
            file.chapter.is_some() || !file.puzzles.is_empty() || !file.book_puzzles.is_empty();
        // A puzzle file with a mistake in it is no text with diagrams, though it holds some.
        let has_entries = bytes
            .windows(10)
            .any(|it| it.eq_ignore_ascii_case(b"[[puzzle]]"));
        if holds_some || has_entries || ends_with(".toml") {
            return Ok((Opened::Content(file.into()), titles));
        }
    }
    let found = read_text(name, &twoeyes_sgf::decode_with(bytes, decode_as)?)?;
    Ok((Opened::Sgf(found), Titles::new()))
}

/// The problems and games of a file in any format that [`twoeyes_sgf::parse_any`] reads.
pub fn read_text(file_name: &str, text: &str) -> Result<Vec<Found>, OpenError> {
    Ok(read(file_name, twoeyes_sgf::parse_any(text)?)?)
}

/// What the trees of one file hold. Each is named after the file, unless it has a name of its own.
pub fn read(file_name: &str, trees: Vec<Tree>) -> Result<Vec<Found>, Cause> {
    let mut found = Vec::new();
    let names = stated_names(&trees);
    for (tree, name) in trees.into_iter().zip(names) {
        let more = match in_tree(tree) {
            Err(Cause::TooManyProblems) => return Err(Cause::TooManyProblems),
            more => more.unwrap_or_else(|cause| vec![Found::refused(cause)]),
        };
        let name = name.filter(|_| more.len() == 1);
        found.extend(more.into_iter().map(|it| (it, name.clone())));
        if found.len() > MAX_PROBLEMS {
            return Err(Cause::TooManyProblems);
        }
    }
    let (stem, count) = (library::title_from_file_name(file_name), found.len());
    let digits = count.to_string().len();
    let named = (1..).zip(found).map(|(number, (mut found, name))| {
        let id = match &mut found {
            Found::Problem(candidate) => &mut candidate.book.id,
            Found::Game(Game { id, .. }) | Found::Refused { id, .. } => id,
        };
        *id = name.unwrap_or_else(|| match count {
            1 => stem.clone(),
            _ => format!("{stem}-{number:0digits$}"),
        });
        found
    });
    Ok(named.collect())
}

/// `GN` is taken from what we saved, and where it tells a file's trees apart. Elsewhere it is
/// often the title of a whole book, and the file's name says more.
fn stated_names(trees: &[Tree]) -> Vec<Option<String>> {
    let name = |tree: &Tree| {
        let name = tree.root().text("GN").filter(|it| !it.trim().is_empty());
        name.map(library::title_from)
    };
    let different: HashSet<String> = trees.iter().filter_map(name).collect();
    let are_telling = trees.len() > 1 && different.len() == trees.len();
    let is_ours = |tree: &Tree| tree.root().property(export::GOAL).is_some();
    let stated = |tree| name(tree).filter(|_| are_telling || is_ours(tree));
    trees.iter().map(stated).collect()
}
