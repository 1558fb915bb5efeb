//! For teachers: exercises of their own, assignments, results and marking, with no server.

pub mod own;
