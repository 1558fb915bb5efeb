//! Finds the kinds of mistake in a learner's games, for [`twoeyes_progress::habits`] to tally.
//!
//! A [`HabitScan`] goes through one game, with a [`HabitQuestion`] for each of the learner's moves.
//! It blames a move only where the [`Adviser`](crate::Adviser) does.

mod estimated;
mod games;
mod proved;
mod question;
mod scan;

pub use games::{Example, OwnGames};
pub use question::{HabitAnswer, HabitQuestion};
pub use scan::HabitScan;
