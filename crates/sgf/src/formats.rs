//! Files in any format that we read, told apart by what they hold.

use crate::error::{Cause, FileError};
use crate::{Tree, diagrams, parse, servers};

/// Reads SGF, a Tygem game (`.gib`), a WBaduk game (`.ngf`), or the diagrams in a text. Each gives
/// the trees that SGF would; there is at least one.
///
/// ```
/// let text = twoeyes_sgf::decode("$$W White to play\n$$ | . X O\n$$ +------".as_bytes())?;
/// let start = twoeyes_sgf::parse_any(&text)?[0].replay(None)?;
/// assert_eq!(start.position.board().occupied().to_string(), "B1 C1");
/// # Ok::<(), twoeyes_sgf::FileError>(())
/// ```
pub fn parse_any(text: &str) -> Result<Vec<Tree>, FileError> {
    let sgf = parse(text);
    if sgf
        .as_ref()
        .is_err_and(|error| error.cause == Cause::TooLarge)
    {
        return Ok(sgf?);
    }
    // Text that was pasted, or joined from several files, has this invisible sign anywhere.
    let text = text.replace('\u{feff}', "");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_sgf = !sgf
        .as_ref()
        .is_err_and(|error| error.cause == Cause::NoGame);
    // A player's name in a server's record can look like the start of SGF.
    if is_sgf && !servers::is_gib(&text) {
        return Ok(sgf?);
    }
    let trees = if servers::is_gib(&text) {
        vec![servers::gib(&text)?]
    } else if servers::is_ngf(&text) {
        vec![servers::ngf(&text)?]
    } else {
        diagrams::read(&text)?
    };
    Some(trees)
        .filter(|trees| !trees.is_empty())
        .ok_or(FileError::UnknownFormat)
}
