mod opponent;
mod solver;
