//! What happens in lessons, puzzles and games, as plain state machines.
