//! Marking homework.

pub mod entry;
pub mod marking;
mod released;
pub mod text;

pub use released::*;
