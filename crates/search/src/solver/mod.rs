//! Proves what a move achieves. See `docs/solver.md` for what each verdict means.

mod budget;
mod outcome;
mod problem;

pub use budget::Budget;
pub use outcome::Outcome;
pub use problem::{Goal, Problem, ProblemError, UnknownGoal};
