//! Which stones are dead: by Benson's test, then by playouts, then by the solver.

use std::cmp::Reverse;

use twoeyes_rules::{Board, Color, PointSet};

use crate::benson;
use crate::solver::{Budget, Goal, Outcome, Problem, Solver};
use crate::tuning::{
    CLEAR_FATE, DIES_BELOW, DOUBTFUL_GROUP_NODES, ENDING_NODES, LIKELY_FATE, MOST_STRAY_STONES,
};

const TABLE_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Fates {
    pub dead: PointSet,
    pub unclear: PointSet,
}

/// How stones of one colour fare in playouts: from 1 if they always stay to -1 if they never do.
pub type Survival<'a> = &'a dyn Fn(PointSet, Color) -> f32;

pub fn of_stones(board: &Board, survival: Survival) -> Fates {
    let mut fates = Fates::default();
    let mut doubtful = PointSet::EMPTY;
    let lives = Color::BOTH.map(|color| benson::life(board, color));
    let immortal: PointSet = lives.iter().map(|life| life.stones).collect();
    let in_eyes: PointSet = lives.iter().map(|life| life.eye_points()).collect();
    for group in board.groups() {
        let rate = survival(group.stones, group.color);
        if group.stones.intersects(immortal) {
            continue;
        }
        if group.stones.intersects(in_eyes) || rate <= -CLEAR_FATE {
            fates.dead |= group.stones;
        } else if rate < CLEAR_FATE {
            doubtful |= group.stones;
        }
    }
    let living = board.occupied() - fates.dead - doubtful;
    let mut budget = Budget::nodes(ENDING_NODES.into());
    for (color, stones) in camps(board, doubtful) {
        let mut read = |mover, goal| outcome(board, stones, mover, goal, &mut budget);
        if matches!(
            read(color.opponent(), Goal::Kill),
            Outcome::Fails | Outcome::Seki
        ) {
            continue;
        }
        let rate = survival(stones, color);
        let looks_dead = rate < DIES_BELOW || is_stray(board, color, stones, living);
        let (dead, clear) = match read(color, Goal::Live) {
            // The solver takes the wall to be safe, so in a race the playouts must agree.
            Outcome::Fails => (rate < 0.0, rate < 0.0),
            Outcome::Seki => (false, false),
            Outcome::Unknown => (
                looks_dead,
                rate.abs() > LIKELY_FATE && looks_dead == (rate < 0.0),
            ),
            Outcome::Clean | Outcome::Ko => (looks_dead, false),
        };
        if dead {
            fates.dead |= stones;
        }
        if !clear {
            fates.unclear |= stones;
        }
    }
    fates
}

/// `stones` in sets that stand or fall together because they share liberties, the largest first.
fn camps(board: &Board, stones: PointSet) -> Vec<(Color, PointSet)> {
    let mut camps = Vec::new();
    for color in Color::BOTH {
        let own = stones & board.stones(color);
        let linked = own | board.liberties(own);
        camps.extend(linked.components().map(|camp| (color, camp & own)));
    }
    camps.sort_by_key(|(_, stones)| Reverse(stones.len()));
    camps
}

/// What `mover` can force for the largest group among `stones`.
fn outcome(
    board: &Board,
    stones: PointSet,
    mover: Color,
    goal: Goal,
    budget: &mut Budget,
) -> Outcome {
    let largest = stones.components().max_by_key(|group| group.len());
    let problem = largest
        .and_then(PointSet::first)
        .map(|target| Problem::new(*board, mover, goal, target));
    let Some(mut solver) = problem.and_then(|problem| Solver::new(&problem, TABLE_BYTES).ok())
    else {
        return Outcome::Unknown;
    };
    let share = budget.nodes.min(DOUBTFUL_GROUP_NODES.into());
    let solution = solver.solve_first(&mut Budget::nodes(share));
    budget.nodes -= solution.nodes;
    solution.outcome
}

/// Whether a few stones stand alone inside the enemy's living walls. Playouts often let them live
/// in a wide space, but players who pass there have given them up.
fn is_stray(board: &Board, color: Color, stones: PointSet, living: PointSet) -> bool {
    let walls = board.stones(color.opponent()) & living;
    let inside = stones.flood(board.points() - walls);
    stones.len() <= MOST_STRAY_STONES as usize
        && !inside.intersects(living)
        && (inside & board.stones(color.opponent())).is_empty()
        && !walls.is_empty()
}
