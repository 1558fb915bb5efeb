//! What is wrong with an exercise, for its author: the cause, and then the fix.

use twoeyes_judge::Fault;
use twoeyes_locale::t;

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Invalid(error) => error.to_string(),
        Fault::AlreadySolved => t!("check-already-solved").into(),
        Fault::Unsolvable => t!("check-unsolvable").into(),
        Fault::OtherOutcome { stated, found } => t!(
            "check-other-outcome",
            found = found.to_string(),
            stated = stated.to_string()
        ),
        Fault::Unknown { line } => {
            let moves: Vec<String> = line.iter().map(ToString::to_string).collect();
            t!(
                "check-too-open",
                moves = moves.len(),
                line = moves.join(" ")
            )
        }
        Fault::Unstable { played, near, far } => t!(
            "check-unstable",
            played,
            near = near.to_string(),
            far = far.to_string()
        ),
    }
}
