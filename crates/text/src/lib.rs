//! The English for what the state machines report. A translation replaces this folder.

pub mod course;
mod exercise;
mod explanation;
mod fault;
pub mod game;
pub mod homework;
mod invalid;
pub mod merge;
pub mod progress;
pub mod records;
mod refusal;
mod scene;
pub mod spoken;
mod step;
pub mod storage;
pub mod theme;
pub mod training;
pub mod words;

pub use exercise::{author_feedback, exercise_action, exercise_feedback, free_play_task};
pub use fault::fault;
pub use invalid::problem_error;
pub use refusal::refusal;
pub use scene::point_name;
pub use step::{status_feedback, step_feedback};
pub use twoeyes_content::prompt::{status_name, status_question, task};
