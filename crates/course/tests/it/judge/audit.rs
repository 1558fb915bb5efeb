use std::collections::BTreeSet;

use twoeyes_course::judge::{Fault, audit, themes};
use twoeyes_course::theme::Theme;
use twoeyes_rules::Color;
use twoeyes_search::solver::{Goal, Outcome, Problem};

use super::*;

#[test]
fn every_problem_is_sound_and_shows_just_the_themes_that_it_states() {
    let mut seen = BTreeSet::new();
    for Puzzle {
        id,
        problem,
        outcome,
        themes: stated,
        ..
    } in puzzles()
    {
        let audit = audit(&problem, outcome);
        assert_eq!(audit.faults, [], "{id}");
        assert_eq!(
            themes(&problem, &audit),
            stated.iter().copied().collect(),
            "{id}"
        );
        seen.extend(stated);
    }
    assert_eq!(seen, Theme::ALL.into());
}

fn faults(diagram: &str, stated: Outcome) -> Vec<Fault> {
    let problem = Problem::new(diagram.parse().unwrap(), Color::Black, Goal::Kill, at("B2"));
    audit(&problem, stated).faults
}

#[test]
fn a_problem_needs_a_solution_and_something_to_solve() {
    let walled = |rows: &str| format!(". . . . . .\n. . . . . .\n. X . X . .\nX X X X X X\n{rows}");
    let square_two = walled("O O O X . .\n. . O X . .");
    assert_eq!(faults(&square_two, Outcome::Clean), [Fault::AlreadySolved]);
    let two_eyes = walled("O O O O X .\n. O . O X .");
    assert_eq!(faults(&two_eyes, Outcome::Clean), [Fault::Unsolvable]);
    let three = walled("O O O O X .\n. . . O X .");
    let (stated, found) = (Outcome::Ko, Outcome::Clean);
    assert_eq!(
        faults(&three, stated),
        [Fault::OtherOutcome { stated, found }]
    );
}
