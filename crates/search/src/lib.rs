//! Seeded, budgeted search. Nothing here reads a clock or does I/O.

pub mod benson;
pub mod ending;
pub mod opponent;
pub mod solver;
