//! What is wrong with an exercise, for its author: the cause, and then the fix.

use twoeyes_judge::Fault;

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Invalid(error) => error.to_string(),
        Fault::AlreadySolved => "the goal is reached even by passing, so there is nothing to \
            solve: give the other side a stone or a liberty more"
            .into(),
        Fault::Unsolvable => {
            "no move reaches the goal: check the diagram, `to_play` and `target`".into()
        }
        Fault::OtherOutcome { stated, found } => format!(
            "the best that can be forced is \"{found}\", not \"{stated}\": \
             mend the diagram, or write outcome = \"{found}\""
        ),
        Fault::Unknown { line } => {
            let moves: Vec<String> = line.iter().map(ToString::to_string).collect();
            let place = if moves.is_empty() {
                "the position".into()
            } else {
                format!("the position after {}", moves.join(" "))
            };
            format!(
                "{place} is too open for the solver to read in a browser: \
                 close the wall, or leave fewer empty points inside it"
            )
        }
        Fault::Unstable { played, near, far } => format!(
            "{played} is judged \"{near}\", but reading further makes it \"{far}\": \
             give the stones that get away a clearer way out"
        ),
    }
}
