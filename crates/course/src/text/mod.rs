//! The English for what the state machines report. A translation replaces this folder.

pub mod progress;
mod refusal;
pub mod words;

pub use refusal::refusal;
