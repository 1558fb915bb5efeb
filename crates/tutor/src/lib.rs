//! Exercises and lesson steps as state machines, and what to practise next.

pub mod exercise;
pub mod lesson;
mod released;
pub mod syllabus;
pub mod training;
