//! A whole game: its terms, play, counting, the coach and the review.
//!
//! A [`Game`] never searches. It says which [`GameQuestion`] it is waiting on, and a
//! [`GameEngine`], in a worker, finds the [`GameAnswer`]. A [`Session`] puts a game at a screen:
//! it names the buttons, and saves the game. A [`review`] works in the same way.
//!
//! ```
//! use twoeyes_game::{Action, GameEngine, Game, GameSpec};
//!
//! let mut game = Game::new(GameSpec { size: 5, ..GameSpec::default() }, 0)?;
//! game.handle(Action::Tap("C3".parse()?));
//! let (mut engine, stopped_clock) = (GameEngine::default(), || 0.0);
//! while let Some(question) = game.question() {
//!     game.answer(&question, engine.answer(&question, &stopped_clock));
//! }
//! assert_eq!(game.record().moves(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adviser;
mod coach;
mod computer;
mod controls;
mod counting;
mod engine;
mod evaluator;
pub mod habits;
mod help;
mod opponent;
mod play;
mod play_out;
mod question;
mod record;
mod released;
mod rematch;
pub mod review;
mod saved;
mod scene;
mod session;
mod spec;
mod storage;

pub use adviser::{Advice, Adviser, Comparison};
pub use coach::{Findings, Loss, MissedCapture};
pub use computer::Computer;
pub use controls::{Control, Prompt};
pub use counting::{Counting, DeadStoneInquiry, Dispute, Marking};
pub use engine::GameEngine;
pub use evaluator::{NetworkEvaluator, judge_ending};
pub use help::{GameEvent, Help, HelpLog};
pub use opponent::{Opponent, Rank};
pub use play::{Action, Aids, Game, Notice, Phase};
pub use play_out::{Fight, PlayOut, PlayOutQuestion};
pub use question::{Appraisal, GameAnswer, GameQuestion, Suggestion, Topic};
pub use record::{GameResult, Record, Tally};
#[allow(deprecated)]
pub use released::{CostlyMove, Review};
pub use rematch::{rematch, rematch_among};
pub use saved::SavedGame;
pub use session::{SaveReport, Session};
pub use spec::{GameSpec, SpecError};
pub use storage::{merge_games, switch_game};
