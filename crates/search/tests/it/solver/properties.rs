use std::collections::BTreeSet;

use twoeyes_rules::{Move, Symmetry};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem};

use super::brute::Fight;
use super::random::{Generator, Walled};
use super::solver;

const NODES: u64 = 5_000;

fn first_moves(problem: &Problem, nodes: u64) -> Vec<(Move, Outcome)> {
    let start = problem.start().unwrap();
    let ranked = solver(problem).rank(&start, problem.to_play, &mut Budget::nodes(nodes));
    ranked.iter().map(|it| (it.played, it.outcome)).collect()
}

/// The outcome of every first move, if all are known and the choice of move matters.
fn sharp_outcomes(problem: &Problem, nodes: u64) -> Option<Vec<(Move, Outcome)>> {
    let outcomes = first_moves(problem, nodes);
    let is_known = outcomes.iter().all(|it| it.1 != Outcome::Unknown);
    (is_known && outcomes.iter().any(|it| it.1 != outcomes[0].1)).then_some(outcomes)
}

fn outcome_of(outcomes: &[(Move, Outcome)], played: Move) -> Outcome {
    outcomes.iter().find(|it| it.0 == played).unwrap().1
}

/// Compares every move in `count` fights, and returns the outcomes that came up.
fn compare_with_brute_force(
    count: usize,
    generate: impl Fn(u64) -> Walled,
    limit: usize,
) -> BTreeSet<&'static str> {
    let solved = (0..100 * count as u64).filter_map(|seed| {
        let (problem, area) = generate(seed);
        let ours = sharp_outcomes(&problem, NODES)?;
        let fight = Fight {
            problem,
            area,
            limit,
        };
        Some((problem, ours, fight.first_moves()?))
    });
    let (mut seen, mut compared) = (BTreeSet::new(), 0);
    for (problem, ours, exact) in solved.take(count) {
        for (played, outcome) in exact {
            assert_eq!(
                outcome_of(&ours, played),
                outcome,
                "{played} in {problem:?}"
            );
            seen.insert(outcome.name());
        }
        compared += 1;
    }
    assert_eq!(compared, count);
    seen
}

fn either(goal: Goal, seed: u64) -> Goal {
    [goal, goal.opposite()][seed as usize % 2]
}

#[test]
fn life_and_death_equals_brute_force() {
    let seen = compare_with_brute_force(
        80,
        |seed| Generator::new(seed).enclosed(either(Goal::Kill, seed), 4 + seed as usize % 3),
        6_000,
    );
    assert_eq!(seen, ["clean", "fails", "ko", "seki"].into());
}

#[test]
fn captures_equal_brute_force() {
    let seen = compare_with_brute_force(
        40,
        |seed| Generator::new(seed).enclosed(either(Goal::Capture, seed), 2 + seed as usize % 3),
        6_000,
    );
    assert!(seen.contains("clean") && seen.contains("fails"));
}

#[test]
fn connections_equal_brute_force() {
    let seen = compare_with_brute_force(
        80,
        |seed| Generator::new(seed).tangle(either(Goal::Cut, seed), 7 + seed as usize % 3),
        6_000,
    );
    assert!(seen.contains("clean") && seen.contains("fails"));
}

/// No wall, and so no region to get right: either side may play on every point.
#[test]
fn on_small_boards_it_equals_a_search_of_the_whole_board() {
    for goal in Goal::ALL {
        let seen = compare_with_brute_force(
            15,
            |seed| {
                let problem = Generator::new(seed).crowded(goal, 3, 3 + seed as usize % 3);
                (problem, problem.board.points())
            },
            60_000,
        );
        assert!(seen.contains("clean") && seen.contains("fails"), "{goal:?}");
    }
}

/// Problems on an open board with their outcomes, `count` for each goal.
fn open_problems(count: usize) -> impl Iterator<Item = (Problem, Vec<(Move, Outcome)>)> {
    Goal::ALL.into_iter().flat_map(move |goal| {
        let problems = (0..).filter_map(move |seed| {
            let problem = match goal {
                Goal::Kill | Goal::Live => Generator::new(seed).loose(goal, 5),
                _ => Generator::new(seed).skirmish(goal, 3),
            };
            Some((problem, sharp_outcomes(&problem, NODES / 2)?))
        });
        problems.take(count)
    })
}

/// The order of the search does change, and with it which moves the budget reaches.
#[test]
fn symmetries_and_a_colour_swap_change_no_verdict() {
    let (mut compared, mut unknown) = (0, 0);
    for (problem, outcomes) in open_problems(8) {
        let size = problem.board.size();
        let swapped = Problem {
            board: problem.board.colors_swapped(),
            to_play: problem.to_play.opponent(),
            ..problem
        };
        for (symmetry, base) in Symmetry::ALL
            .into_iter()
            .flat_map(|it| [(it, problem), (it, swapped)])
        {
            let turned = Problem {
                board: symmetry.board(&base.board),
                target: symmetry.point(base.target, size),
                other: base.other.map(|other| symmetry.point(other, size)),
                ..base
            };
            let turned_outcomes = first_moves(&turned, 4 * NODES);
            for &(played, outcome) in &outcomes {
                let played = symmetry.played(played, size);
                compared += 1;
                match outcome_of(&turned_outcomes, played) {
                    Outcome::Unknown => unknown += 1,
                    found => assert_eq!(found, outcome, "{played} in {turned:?}"),
                }
            }
        }
    }
    assert!(unknown * 100 < compared, "{unknown} of {compared} unknown");
}

/// Ranking takes distant moves for passes and shares one table. Neither may show.
#[test]
fn a_move_judged_alone_gets_the_verdict_that_it_was_ranked_with() {
    for (problem, outcomes) in open_problems(8) {
        let start = problem.start().unwrap();
        for (played, outcome) in outcomes {
            let next = start.after(problem.to_play, played).unwrap();
            let budget = &mut Budget::nodes(100 * NODES);
            let alone = solver(&problem).outcome(&next, problem.to_play.opponent(), budget);
            assert_eq!(alone, outcome, "{played} in {problem:?}");
        }
    }
}
