//! Decides whether a candidate makes a puzzle, asking the cheap questions first.

use std::collections::BTreeSet;

use twoeyes_authoring::check::prove_puzzle;
use twoeyes_content::Puzzle;
use twoeyes_judge::theme::Theme;
use twoeyes_judge::{self as judge, Audit, Fact};
use twoeyes_rules::{Move, PointSet, Rect};
use twoeyes_search::solver::{Goal, Problem};

use crate::geometry::{named, points};
use crate::quota::OpenQuotas;
use crate::tempting::tempting;
use crate::{appearance, grade, patterns, quick_search, tidy};

/// What a whole audit may cost. It keeps verdicts quick in a browser, and the bank quick to check.
const FIGHT_NODES: u64 = 12_000;
const CHASE_NODES: u64 = 100_000;
const CONNECTION_NODES: u64 = 30_000;
const LIFE_NODES: u64 = 60_000;
/// One of this many most tempting moves must fail.
const TEMPTATIONS: usize = 3;

/// The proved puzzle that a candidate makes, still without an id.
pub fn puzzle_from(candidate: &Problem, wanted: &OpenQuotas) -> Option<Puzzle> {
    if !wanted.is_new(candidate) {
        return None;
    }
    let (answer, line) = quick_search::solve_with_line(candidate, most_right(candidate))?;
    let action = points(&line) | points(&answer.right);
    let problem = tidy::tidy(candidate, &answer, action);
    if !wanted.is_new(&problem) || !appearance::is_natural(&problem, action) {
        return None;
    }

    let nodes = match problem.goal {
        Goal::Kill | Goal::Live => LIFE_NODES,
        Goal::Connect | Goal::Cut => CONNECTION_NODES,
        _ if is_chase(&problem) && wanted.includes_any(&[Theme::Ladder, Theme::Net]) => CHASE_NODES,
        _ => FIGHT_NODES,
    };
    let preview = judge::quick_audit(&problem, answer.outcome, nodes / 2)?;
    let shown = themes(&problem, &preview);
    if !wanted.themes().any(|theme| shown.contains(&theme)) {
        return None;
    }
    let mut rating = grade::rating(&problem, &preview)?;
    wanted.pick(&shown, rating)?;
    let audit = judge::audit_within(&problem, answer.outcome, nodes)?;
    // The full audit knows more, and now and then settles on another line.
    if (audit.outcome, &audit.main_line) != (preview.outcome, &preview.main_line) {
        rating = grade::rating(&problem, &audit)?;
    }
    puzzle(problem, &audit, rating, wanted)
}

/// A second answer could let the learner get round the idea. In the open, though, stones that are
/// caught one way can nearly always be caught in another, and a net has looser cousins.
fn most_right(problem: &Problem) -> usize {
    match problem.goal {
        Goal::Capture if problem.other.is_some() => 2,
        _ if is_chase(problem) => 3,
        _ => 1,
    }
}

fn is_chase(problem: &Problem) -> bool {
    let group = problem.board.group_at(problem.target);
    problem.goal == Goal::Capture
        && group.is_some_and(|group| !group.in_atari() && patterns::can_run(&problem.board, &group))
}

fn puzzle(problem: Problem, audit: &Audit, rating: u16, wanted: &OpenQuotas) -> Option<Puzzle> {
    let shown = themes(&problem, audit);
    let theme = wanted.pick(&shown, rating)?;
    let moves = tempting(&problem, &problem.board, problem.to_play);
    let misleads = |&point| !audit.right.contains(&Move::from(point));
    let is_good = audit.faults.is_empty()
        && audit.right.len() <= most_right(&problem).min(if theme == Theme::Net { 3 } else { 2 })
        && moves.iter().take(TEMPTATIONS).any(misleads);
    let action: PointSet = points(&audit.main_line) | points(&audit.right);
    let view = match theme {
        Theme::Ladder | Theme::Net => Rect::whole_board(problem.board.size()),
        _ => appearance::view(&problem.board, action),
    };
    let others = shown.into_iter().filter(|&other| other != theme);
    is_good.then(|| Puzzle {
        view,
        rating,
        outcome: audit.outcome,
        themes: [theme].into_iter().chain(others).collect(),
        ..Puzzle::new(String::new(), problem)
    })
}

/// The themes of which the main line is a good example. It must end plainly.
pub fn themes(problem: &Problem, audit: &Audit) -> BTreeSet<Theme> {
    let is_plain = |ending: &Fact| ending.is_specific() && !matches!(ending, Fact::BrokeOut { .. });
    if !audit.ending.as_ref().is_some_and(is_plain) {
        return BTreeSet::new();
    }
    let mut shown = judge::themes(problem, audit);
    // The end of any chase is a shortage of a kind, but no example of one.
    if named(problem, &problem.board).len() < 2 {
        shown.remove(&Theme::ShortageOfLiberties);
    }
    shown
}

pub fn passes_check(puzzle: &Puzzle) -> bool {
    prove_puzzle(puzzle).is_some()
}
