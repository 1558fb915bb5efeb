use twoeyes_search::solver::{Budget, Goal, Outcome, Solver};

use super::shapes::problem;
use super::solver;

const CORNER: &str = "X X X X X ./O O O O X ./. . . O X ./. . . O X .";

#[test]
fn a_spent_budget_gives_unknown_and_never_a_wrong_verdict() {
    let problem = problem(9, Goal::Kill, "A3", CORNER);
    let full = solver(&problem).solve(&mut Budget::nodes(100_000));
    assert!(full.complete);
    assert_eq!(
        solver(&problem).solve(&mut Budget::nodes(1)).outcome,
        Outcome::Unknown
    );
    for nodes in (0..full.nodes).step_by(full.nodes as usize / 40 + 1) {
        let cut_short = solver(&problem).solve(&mut Budget::nodes(nodes));
        assert!(cut_short.nodes <= nodes);
        assert!([full.outcome, Outcome::Unknown].contains(&cut_short.outcome));
        assert!(cut_short.right.iter().all(|it| full.right.contains(it)));
    }
}

#[test]
fn a_group_in_the_open_is_unknown() {
    let problem = problem(19, Goal::Kill, "B2", ". . . ./. O O ./. . . .");
    let solution = solver(&problem).solve(&mut Budget::nodes(10_000));
    assert_eq!(solution.outcome, Outcome::Unknown);
}

#[test]
fn a_full_table_changes_no_verdict() {
    let problem = problem(9, Goal::Kill, "A3", CORNER);
    let [small, large] = [4 << 10, Solver::TABLE_BYTES].map(|bytes| {
        let mut solver = Solver::new(&problem, bytes).unwrap();
        solver.solve(&mut Budget::nodes(1_000_000))
    });
    assert_eq!((small.outcome, small.right), (large.outcome, large.right));
}

#[test]
fn an_escape_needs_confirming_and_a_capture_does_not() {
    let ladder = ". . . . X ./. . . X O X/. . . . . X/. . . . . ./. . . . . ./. . . . . .";
    let free = ". . X . ./. . O . ./. . . . .";
    for (target, rows, confirmed) in [("E5", ladder, true), ("C2", free, false)] {
        let mut solver = solver(&problem(9, Goal::Capture, target, rows));
        assert_eq!(
            solver.confirm_horizon(&mut Budget::nodes(5_000)),
            confirmed,
            "{rows}"
        );
    }
}
