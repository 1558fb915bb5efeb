//! Smart Game Format: a reader for files as people really save them, and a writer for games.
//! [`parse_any`] reads servers' game records and text diagrams into the same trees.
//!
//! ```
//! let trees = twoeyes_sgf::read(b"Try this: (;SiZe[9]AB[aa:ab];W[ee]C[Hi \\]])")?;
//! let game = trees[0].replay(None)?;
//! assert_eq!(game.position.board().occupied().len(), 3);
//! assert_eq!(trees[0].main_line().last().unwrap().text("C"), Some("Hi ]"));
//! # Ok::<(), twoeyes_sgf::Error>(())
//! ```

mod decode;
mod diagrams;
mod error;
mod formats;
mod guess;
mod parse;
mod released;
mod replay;
mod servers;
mod tree;
mod unicode;
mod values;
mod write;

pub use decode::{decode, decode_with};
pub use error::{Cause, Error, FileError, LineKind, Location};
pub use formats::parse_any;
pub use parse::parse;
pub use released::*;
pub use replay::Replay;
pub use tree::{Node, Property, Tree};
pub use unicode::{NotUnicode, unicode};
pub use values::point;
pub use write::{
    GameInfo, PLAIN_AREA_RULES, coordinates, move_node, problem_root, property, write, write_game,
    write_tree, write_uncompensated,
};

pub const MAX_BYTES: usize = 8 << 20;
/// How deep brackets may nest. Some servers put every move in a bracket of its own.
pub const MAX_DEPTH: usize = 10_000;
/// In one file, all trees together.
pub const MAX_NODES: usize = 500_000;
/// In a line that is replayed.
pub const MAX_MOVES: usize = 10_000;

/// [Decodes](decode()) an SGF file and reads every game tree in it; there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Tree>, Error> {
    parse(&decode(bytes)?)
}

/// Like [`read`], by way of [`decode_with`].
pub fn read_with(
    bytes: &[u8],
    decode_as: impl Fn(&str) -> Option<String>,
) -> Result<Vec<Tree>, Error> {
    parse(&decode_with(bytes, decode_as)?)
}
