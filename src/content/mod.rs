//! Lessons and puzzles are fetched while the app runs, as the files that their authors wrote.

mod course;
mod fetch;

pub use course::{Course, Faults, provide_course, use_course, with_course};
pub use fetch::{FetchError, fetch_bytes, fetch_text};
