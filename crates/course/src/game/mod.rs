//! A whole game: its terms, play, counting, the coach and the review.

mod spec;

pub use spec::{GameSpec, Opponent, SpecError};
