//! Puzzles that ask "alive, dead or unsettled?", with each answer about equally often.

use std::collections::BTreeSet;

use rand::RngExt;
use twoeyes_content::Puzzle;
use twoeyes_content::claim::Status;
use twoeyes_judge::theme::Theme;
use twoeyes_rules::PointSet;
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};

use crate::enclosure::Enclosure;
use crate::quota::OpenQuotas;
use crate::selection::passes_check;
use crate::{Random, appearance, grade};

const ANSWERS: [Status; 3] = [Status::Alive, Status::Dead, Status::Unsettled];
const NODES: u64 = 4_000;
const TRIES: usize = 40;

pub struct Reading {
    status: Status,
    pub nodes: u64,
}

pub fn find(random: &mut Random, wanted: &OpenQuotas) -> Option<Puzzle> {
    let answer = ANSWERS[random.random_range(0..ANSWERS.len())];
    (0..TRIES).find_map(|_| {
        let mut enclosure = Enclosure::new(random)?;
        if random.random_bool(0.3) {
            enclosure = enclosure.exchanged(random)?;
        }
        let problem = enclosure.problem(Goal::Kill);
        if !appearance::is_natural(&problem, PointSet::EMPTY) || !wanted.is_new(&problem) {
            return None;
        }
        let reading = read(&problem, NODES).filter(|reading| reading.status == answer)?;
        let rating = grade::status_rating(reading.nodes);
        let theme = wanted.pick(&BTreeSet::from([Theme::Status]), rating)?;
        let view = appearance::view(&problem.board, PointSet::EMPTY);
        Some(Puzzle {
            view,
            rating,
            themes: vec![theme],
            asks_status: true,
            ..Puzzle::new(String::new(), problem)
        })
        .filter(passes_check)
    })
}

/// `None` where ko or seki comes into it, since three buttons cannot say that.
pub fn read(problem: &Problem, nodes: u64) -> Option<Reading> {
    let kill = Problem {
        to_play: problem.attacker(),
        goal: Goal::Kill,
        ..*problem
    };
    let mut solver = Solver::new(&kill, Solver::TABLE_BYTES).ok()?;
    let (start, mut budget) = (kill.start().ok()?, Budget::nodes(nodes));
    let mut first = |mover| solver.outcome(&start, mover, &mut budget);
    let status = match (first(kill.attacker()), first(kill.defender())) {
        (Outcome::Fails, Outcome::Fails) => Status::Alive,
        (Outcome::Clean, Outcome::Clean) => Status::Dead,
        (Outcome::Clean, Outcome::Fails) => Status::Unsettled,
        _ => return None,
    };
    Some(Reading {
        status,
        nodes: nodes - budget.nodes,
    })
}
