//! How often a wrong move gets a sentence about its own position, and samples to read.

use std::collections::BTreeMap;
use std::process::ExitCode;

use indicatif::ParallelProgressIterator;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use twoeyes_judge::Judge;
use twoeyes_rules::{Board, PointSet, Rect};
use twoeyes_search::solver::Goal;
use twoeyes_text as text;
use twoeyes_tutor::exercise::{Action, Exercise, Feedback};

use super::exercises::{Entry, Selection};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Print this many sentences, chosen at random, with their boards
    #[arg(long, value_name = "N", default_value_t = 0)]
    sample: usize,
    /// Sample only among the general sentences
    #[arg(long)]
    general: bool,
    /// Follow each solution to its last sentence, instead of trying wrong moves
    #[arg(long)]
    solutions: bool,
}

/// An exercise at the moment at which it has something to say.
struct Said<'a> {
    id: &'a str,
    exercise: Exercise,
    is_specific: bool,
}

pub fn run(args: &Args) -> ExitCode {
    let exercises = match args.selection.load() {
        Ok(exercises) => exercises,
        Err(status) => return status,
    };
    let hear = if args.solutions { solve } else { miss };
    let heard = exercises.par_iter().progress_count(exercises.len() as u64);
    let mut said: Vec<Said> = heard
        .flat_map_iter(|Entry { id, exercise, .. }| {
            let stopped = hear(exercise.clone()).into_iter();
            stopped.filter_map(|exercise| {
                let is_specific = exercise.feedback().explanation()?.fact.is_specific();
                Some(Said {
                    id,
                    exercise,
                    is_specific,
                })
            })
        })
        .collect();

    said.shuffle(&mut args.selection.rng());
    let wanted = said
        .iter()
        .filter(|said| !args.general || !said.is_specific);
    wanted.take(args.sample).for_each(print_sample);
    println!("{} exercises", exercises.len());
    print_shares(&said);
    ExitCode::SUCCESS
}

/// The exercise after each wrong first move within two steps of the stones at stake.
fn miss(mut exercise: Exercise) -> Vec<Exercise> {
    let mut judge = Judge::default();
    exercise.settle(&mut judge);
    let whole = exercise.problem().board.points();
    let near: PointSet = exercise.stake().grown(whole).grown(whole);
    let tried = near.iter().map(|point| {
        let mut tried = exercise.clone();
        tried.tap(point);
        tried.settle(&mut judge);
        tried
    });
    tried.filter(|tried| tried.attempt().missed()).collect()
}

/// The exercise after playing whatever its hints say.
fn solve(mut exercise: Exercise) -> Vec<Exercise> {
    let mut judge = Judge::default();
    while exercise.can(Action::Hint) && *exercise.feedback() != Feedback::NoAdvice {
        exercise.act(Action::Hint);
        exercise.settle(&mut judge);
        if let Feedback::Move(point) = *exercise.feedback() {
            exercise.tap(point);
            exercise.settle(&mut judge);
        }
    }
    vec![exercise]
}

fn print_sample(Said { id, exercise, .. }: &Said) {
    let (problem, position) = (exercise.problem(), exercise.position());
    let moves = position.turns().iter().map(|turn| turn.played.to_string());
    let moves = moves.collect::<Vec<_>>().join(" ");
    let (color, goal, target) = (problem.to_play, problem.goal, problem.target);
    println!("== {id}: {color} to {goal} {target}, {moves}");
    let played: PointSet = position
        .turns()
        .iter()
        .filter_map(|turn| turn.played.point())
        .collect();
    let fight = Rect::around(exercise.stake() | played);
    let view = fight.map_or(exercise.scene().view, |fight| {
        fight.widened(2, position.size())
    });
    for (before, after) in rows(&problem.board, view).zip(rows(position.board(), view)) {
        println!("{before}   {after}");
    }
    println!("{}\n", text::exercise_feedback(exercise));
}

fn rows(board: &Board, view: Rect) -> impl Iterator<Item = String> {
    let numbers = (1..=view.top_right().row() + 1).rev();
    let diagram = board.diagram(view);
    let rows = numbers.zip(diagram.lines());
    let rows: Vec<String> = rows
        .map(|(number, row)| format!("{number:2} {row}"))
        .collect();
    let top_row = view.rows().take(1).flatten();
    let letters: String = top_row.flat_map(|at| [' ', at.column_letter()]).collect();
    rows.into_iter().chain([format!("  {letters}")])
}

fn print_shares(said: &[Said]) {
    let mut by_goal: BTreeMap<Goal, Vec<&Said>> = BTreeMap::new();
    for said in said {
        by_goal
            .entry(said.exercise.problem().goal)
            .or_default()
            .push(said);
    }
    println!("goal     sentences  general  moves shown");
    let rows = by_goal.into_iter().map(|(goal, said)| (goal.name(), said));
    for (name, said) in rows.chain([("all", said.iter().collect())]) {
        let count = said.len().max(1) as f64;
        let general = said.iter().filter(|said| !said.is_specific).count() as f64;
        let moves = said
            .iter()
            .map(|said| said.exercise.position().turns().len());
        println!(
            "{name:8} {:9} {:7.1}% {:12.1}",
            said.len(),
            100.0 * general / count,
            moves.sum::<usize>() as f64 / count
        );
    }
}
