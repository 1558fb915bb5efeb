//! A board built for playouts, and the local Go knowledge that reads it.
//!
//! Everything is generic over `W`, the number of 128-bit words in a set of cells: a board up to
//! 9x9 fits in one, which makes its set operations a few instructions each.

mod bits;
mod board;
mod ladder;
mod patterns;
mod race;
mod seki;
mod shape;
mod sides;

pub use bits::{Bits, Cell, Grid, LARGE, PASS, SMALL, by_size, fits_small};
pub use board::{AnyBoard, FastBoard};
pub use patterns::Patterns;
use sides::Sides;

#[cfg(test)]
mod tests;
