//! The rules of Go as Two Eyes plays them: no suicide, positional superko, area scoring.
//!
//! A [`Board`] is an arrangement of stones. A [`Position`] adds the history that repetition
//! needs, and its [`preview`](Position::preview) is the one query that says what a move would do.
//! A [`GameTree`] holds a game with its variations.
//!
//! ```
//! use twoeyes_rules::{Color, Position};
//!
//! let mut position = Position::new(". X .\nX O X\n. . .".parse()?)?;
//! let effect = position.play(Color::Black, "B1".parse()?)?;
//! assert_eq!(effect.captured.to_string(), "B2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod benson;
mod board;
mod color;
mod count;
mod diagram;
mod diagram_error;
mod drawing;
mod effect;
mod group;
mod handicap;
mod komi;
mod notation;
mod point;
mod point_set;
mod position;
mod rect;
#[cfg(feature = "serde")]
mod serial;
mod symmetry;
mod tree;

pub use board::{Board, BoardError};
pub use color::{ByColor, Color};
pub use count::{Count, Margin};
pub use diagram::Diagram;
pub use diagram_error::{DiagramError, DiagramFault};
pub use drawing::{Drawing, is_drawn, stone_for};
pub use effect::{Effect, Illegal};
pub use group::Group;
pub use handicap::{handicap_points, max_handicap, star_points};
pub use komi::Komi;
pub use notation::{Notation, ParseError};
pub use point::{MAX_SIZE, MIN_SIZE, Move, Point};
pub use point_set::{PointSet, Points};
pub use position::{Position, Turn};
pub use rect::Rect;
pub use symmetry::Symmetry;
pub use tree::{GameNode, GameTree, NodeId};
