//! The jobs that the worker does for the state machines.

pub mod jobs;
mod released;

pub use released::*;
