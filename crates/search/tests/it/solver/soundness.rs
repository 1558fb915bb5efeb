//! A verdict is a proof: nothing outside its zone, and no larger budget, overturns it.

use twoeyes_rules::{Board, PointSet};
use twoeyes_search::opponent::Level;
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem};

use super::random::Generator;
use super::solver;
use crate::opponent::games::game;

const SEEDS: u64 = 250;

fn outcome(problem: &Problem, nodes: u64) -> Outcome {
    let start = problem.start().unwrap();
    solver(problem).outcome(&start, problem.to_play, &mut Budget::nodes(nodes))
}

#[test]
fn stones_added_outside_a_zone_never_change_its_verdict() {
    for goal in Goal::ALL {
        let mut compared = 0;
        for seed in 0..SEEDS {
            let mut generator = Generator::new(seed);
            let problem = match goal {
                Goal::Kill | Goal::Live => generator.loose(goal, 3 + seed as usize % 4),
                _ => generator.skirmish(goal, 3),
            };
            let (start, mut solver) = (problem.start().unwrap(), solver(&problem));
            let Some(zone) = solver.zone(&start, problem.to_play, &mut Budget::nodes(2_000)) else {
                continue;
            };
            let proved = solver.outcome(&start, problem.to_play, &mut Budget::nodes(2_000));
            let altered = [(); 3].map(|()| generator.strewn_outside(problem, zone));
            for altered in altered
                .iter()
                .filter(|it| **it != problem && it.validate().is_ok())
            {
                let found = outcome(altered, 10_000);
                assert!(
                    [proved, Outcome::Unknown].contains(&found),
                    "{problem:?} is {proved:?}, and {altered:?} is {found:?}"
                );
                compared += u64::from(found == proved);
            }
        }
        assert!(
            compared > SEEDS,
            "only {compared} of {goal:?} were compared"
        );
    }
}

/// Capturing and saving each short group beside the last move, and now and then its life.
fn fights(board: &Board, near: PointSet, number: usize) -> Vec<Problem> {
    let short = board
        .groups()
        .filter(|group| group.stones.intersects(near) && group.liberties.len() <= 3);
    let goals: &[Goal] = if number > 30 && number.is_multiple_of(4) {
        &[Goal::Kill, Goal::Live]
    } else {
        &[Goal::Capture, Goal::Escape]
    };
    let problems = short.flat_map(|group| {
        goals.iter().map(move |&goal| {
            let to_play = if goal.attacks() {
                group.color.opponent()
            } else {
                group.color
            };
            Problem::new(*board, to_play, goal, group.stones.first().unwrap())
        })
    });
    problems.collect()
}

#[test]
fn ten_times_the_budget_overturns_no_verdict_in_two_thousand_fights_from_games() {
    let games = (0..).map(|seed| game(9, [Level::Easy; 2], seed));
    let all = games.flat_map(|game| {
        let after_moves = game.earlier_boards().iter().skip(1).zip(game.turns());
        let found = after_moves.enumerate().flat_map(|(number, (board, turn))| {
            let near = turn.played.point().map(|point| board.beside(point.into()));
            fights(board, near.unwrap_or_default(), number)
        });
        found.collect::<Vec<_>>()
    });
    let decided = all
        .map(|problem| (problem, outcome(&problem, 500)))
        .filter(|it| it.1 != Outcome::Unknown);
    for (problem, verdict) in decided.take(2_000) {
        assert_eq!(outcome(&problem, 5_000), verdict, "{problem:?}");
    }
}
