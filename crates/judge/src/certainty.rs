//! Whether an answer has to be a proof.

use twoeyes_rules::Position;
use twoeyes_search::solver::{Horizon, Problem, ProblemError, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It holds whatever is played.
    Proved,
    /// The solver's quick reading. It may guide, but never calls a move wrong.
    Likely,
}

impl Certainty {
    /// A solver that answers so, for `problem` as it stands in `start`.
    pub fn solver(self, problem: &Problem, start: &Position) -> Result<Solver, ProblemError> {
        Ok(match self {
            Certainty::Proved => Solver::resumed(problem, start, Solver::TABLE_BYTES)?,
            // The two are held at once, so this one gets by on a smaller table.
            Certainty::Likely => Solver::resumed(problem, start, Solver::TABLE_BYTES / 4)?
                .with_horizon(Horizon::STANDARD),
        })
    }
}
