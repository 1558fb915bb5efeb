//! Decides whether a sketch makes a puzzle, asking the cheap questions first.

use std::collections::BTreeSet;

use twoeyes_course::check::check_puzzle;
use twoeyes_course::content::Puzzle;
use twoeyes_course::judge::{self, Audit, Fact};
use twoeyes_course::theme::Theme;
use twoeyes_rules::{Move, PointSet, Rect};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solution, Solver};

use crate::geometry::named;
use crate::instinct::tempting;
use crate::order::Wants;
use crate::{grade, looks, status, tidy};

/// These keep every verdict quick in a browser, and the whole bank quick to check.
const FIGHT_NODES: u64 = 4_000;
pub const LIFE_NODES: u64 = 25_000;
/// One of this many most tempting moves must fail.
const TEMPTATIONS: usize = 3;

/// The solution, if the problem has a success, few ways to it, and a small enough proof.
pub fn answer(problem: &Problem, most_right: usize) -> Option<Solution> {
    let mut budget = Budget::nodes(match problem.goal {
        Goal::Kill | Goal::Live => LIFE_NODES,
        _ => FIGHT_NODES,
    });
    let mut solver = Solver::new(problem, Solver::TABLE_BYTES).ok()?;
    let (start, learner) = (problem.start().ok()?, problem.to_play);
    let best = solver.outcome(&start, learner, &mut budget);
    if !best.succeeds(problem.goal) {
        return None;
    }
    let ignored = solver.outcome(&start, learner.opponent(), &mut budget);
    if !best.is_better_than(ignored, problem.goal) {
        return None;
    }
    // Most sketches have many right moves, and trying the likeliest first shows that soonest.
    let mut right = 0;
    for point in tempting(problem, &problem.board, learner) {
        let next = start.after(learner, point.into()).ok()?;
        right += usize::from(solver.outcome(&next, learner.opponent(), &mut budget) == best);
        if right > most_right || budget.is_spent() {
            return None;
        }
    }
    let solution = solver.solve(&mut budget);
    let is_sharp = (1..=most_right).contains(&solution.right.len());
    (solution.complete && is_sharp).then_some(solution)
}

/// The proved puzzle that a sketch makes, still without an id.
pub fn assay(sketch: &Problem, wants: &Wants) -> Option<Puzzle> {
    // A second answer would let the learner get round the idea, but a net often has two.
    let may_be_net = sketch.goal == Goal::Capture && wants.any_of(&[Theme::Net]);
    if !wants.is_new(sketch) {
        return None;
    }
    let solution = answer(sketch, 1 + usize::from(may_be_net))?;
    let rough = themed(sketch, &solution, wants)?;
    let problem = tidy::tidy(sketch, &solution, action(&rough.0));
    let (glance, shown) = match problem == *sketch {
        true => rough,
        false => themed(&problem, &solution, wants)?,
    };
    let action = action(&glance) | points(&solution.right);
    let moves = tempting(&problem, &problem.board, problem.to_play);
    let misleads = |&point| !solution.right.contains(&Move::from(point));
    if !wants.is_new(&problem)
        || !looks::is_natural(&problem, action)
        || !moves.iter().take(TEMPTATIONS).any(misleads)
    {
        return None;
    }
    let rating = grade::rating(&problem, &glance)?;
    let theme = wants.pick(&shown, rating)?;
    let view = match theme {
        Theme::Ladder | Theme::Net => Rect::whole_board(problem.board.size()),
        _ => looks::view(&problem.board, action),
    };
    let others = shown.into_iter().filter(|&other| other != theme);
    let puzzle = Puzzle {
        outcome: solution.outcome,
        themes: [theme].into_iter().chain(others).collect(),
        ..plain_puzzle(problem, view, rating)
    };
    proved(puzzle)
}

pub fn plain_puzzle(problem: Problem, view: Rect, rating: u16) -> Puzzle {
    Puzzle {
        id: String::new(),
        line: 0,
        problem,
        view,
        outcome: Outcome::Clean,
        themes: Vec::new(),
        rating,
        text: None,
        hint: None,
        asks_status: false,
    }
}

/// The last word is the checker's.
pub fn proved(puzzle: Puzzle) -> Option<Puzzle> {
    let is_sound = check_puzzle(&puzzle).errors.is_empty();
    is_sound.then_some(puzzle)
}

/// The puzzle with the rating and the further themes that it has now, if it still passes the check.
pub fn regraded(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut puzzle = puzzle.clone();
    if puzzle.asks_status {
        puzzle.rating = grade::status_rating(status::read(&puzzle.problem)?.nodes);
    } else {
        let glance = judge::glance(&puzzle.problem, puzzle.outcome)?;
        let mut shown = judge::themes(&puzzle.problem, &glance);
        puzzle.themes.truncate(1);
        shown.retain(|theme| !puzzle.themes.contains(theme));
        puzzle.themes.extend(shown);
        puzzle.rating = grade::rating(&puzzle.problem, &glance)?;
    }
    proved(puzzle)
}

/// The main line and its themes, if it ends plainly and one of them is wanted.
fn themed(
    problem: &Problem,
    solution: &Solution,
    wants: &Wants,
) -> Option<(Audit, BTreeSet<Theme>)> {
    let glance = judge::glance(problem, solution.outcome)?;
    let ending = glance.ending.as_ref()?;
    if !ending.is_specific() || matches!(ending, Fact::BrokeOut { .. }) {
        return None;
    }
    let mut shown = judge::themes(problem, &glance);
    // The end of any chase is a shortage of a kind, but no example of one.
    if named(problem, &problem.board).len() < 2 {
        shown.remove(&Theme::ShortageOfLiberties);
    }
    let is_sharp = solution.right.len() == 1 || shown.contains(&Theme::Net);
    let is_wanted = wants.themes().any(|theme| shown.contains(&theme));
    (is_sharp && is_wanted).then_some((glance, shown))
}

fn action(audit: &Audit) -> PointSet {
    points(&audit.main_line)
}

fn points(moves: &[Move]) -> PointSet {
    moves.iter().filter_map(|played| played.point()).collect()
}
