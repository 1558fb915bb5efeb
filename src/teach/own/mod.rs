//! The screens for a teacher's own exercises.

mod book;
mod play;

pub use play::OwnView;
