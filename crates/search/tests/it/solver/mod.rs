mod brute;
mod limits;
mod properties;
mod random;
mod shapes;

use twoeyes_search::solver::{Problem, Solver};

fn solver(problem: &Problem) -> Solver {
    Solver::new(problem, Solver::TABLE_BYTES).unwrap()
}
