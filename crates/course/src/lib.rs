//! The [`jobs`] that the worker does for the state machines. Every other name here was released
//! before it moved to a crate of its own, and stays for the programs that use it.
//!
//! ```
//! use twoeyes_course::jobs::{Engine, Request, Response};
//! use twoeyes_game::{Action, Game, GameSpec};
//!
//! let mut engine = Engine::new(|| 0.0);
//! let mut game = Game::new(GameSpec { size: 5, ..GameSpec::default() }, 0)?;
//! game.handle(Action::Tap("C3".parse()?));
//! while let Some(question) = game.question() {
//!     if let Response::Game(answer) = engine.answer(Request::Game(question.clone().into())) {
//!         game.answer(&question, answer);
//!     }
//! }
//! assert_eq!(game.record().moves(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod jobs;
mod released;

pub use released::*;
