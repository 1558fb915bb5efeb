//! What happens in lessons, puzzles and games, as plain state machines.

pub mod authoring;
pub mod check;
pub mod claim;
pub mod content;
pub mod cursor;
pub mod exercise;
mod eyes;
pub mod game;
pub mod jobs;
pub mod judge;
pub mod lesson;
pub mod progress;
pub mod refusal;
pub mod scene;
pub mod syllabus;
pub mod text;
pub mod theme;
pub mod training;
