mod brute;
mod limits;
mod properties;
mod random;
mod shapes;
mod soundness;

use twoeyes_search::solver::{Problem, Solver};

fn solver(problem: &Problem) -> Solver {
    Solver::new(problem, Solver::TABLE_BYTES).unwrap()
}
