//! The review of a game, played here or anywhere else.
//!
//! A [`GameReview`] goes through a [`Transcript`] by asking [`ReviewQuestion`]s, and finds the
//! [`Moment`]s that matter. A [`ReviewSession`] puts it at a screen.
//!
//! ```
//! use twoeyes_game::Adviser;
//! use twoeyes_game::review::{GameReview, Transcript};
//!
//! let mut review = GameReview::new(Transcript::read("(;SZ[5];B[cc];W[aa])", 0)?);
//! let mut adviser = Adviser::default();
//! while let Some(question) = review.question() {
//!     review.answer(&question, question.answer(&mut adviser));
//! }
//! assert!(review.leads()[2] > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod consequence;
mod machine;
mod moment;
mod question;
mod scene;
mod session;
mod transcript;

pub use consequence::{Consequence, Fate, Zone};
pub use machine::{GameReview, Notes};
pub use moment::{Contrast, Line, Moment};
pub use question::{Look, ReviewAnswer, ReviewQuestion, Verdict};
pub use session::{Onward, Place, ReviewSession, Study};
pub use transcript::{Break, BreakCause, Header, MOST_MOVES, OpenError, Transcript};
