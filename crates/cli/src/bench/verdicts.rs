//! How long a verdict takes without a browser, and the routes on which to time it in one.

use std::process::ExitCode;
use std::time::Instant;

use indicatif::ProgressIterator;
use rand::seq::IteratorRandom;
use twoeyes_judge::Judge;
use twoeyes_tutor::exercise::Action;

use super::exercises::{NamedExercise, Selection};

const MOVES_AN_EXERCISE: usize = 4;
const SLOWEST_SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Only print where the site shows each exercise
    #[arg(long)]
    routes: bool,
}

pub fn run(args: &Args) -> ExitCode {
    let exercises = match args.selection.load() {
        Ok(exercises) => exercises,
        Err(status) => return status,
    };
    if args.routes {
        exercises
            .iter()
            .for_each(|named| println!("{}", named.route));
        return ExitCode::SUCCESS;
    }
    let (mut rng, mut times) = (args.selection.rng(), Vec::new());
    for NamedExercise {
        id, mut exercise, ..
    } in exercises.into_iter().progress()
    {
        let mut judge = Judge::default();
        for _ in 0..MOVES_AN_EXERCISE {
            while let Some(warming) = exercise.question() {
                exercise.receive(&warming, Some(judge.answer(&warming)));
            }
            exercise.show_all();
            let legal = exercise.position().legal_points(exercise.side());
            let Some(point) = (legal & exercise.scene().view.points())
                .iter()
                .choose(&mut rng)
            else {
                break;
            };
            exercise.tap(point);
            let Some(question) = exercise.question() else {
                break;
            };
            let started = Instant::now();
            let answer = judge.answer_naming(&question);
            times.push((started.elapsed(), format!("{id} {point}")));
            exercise.receive_naming(&question, Some(answer));
            exercise.act(
                if exercise.can(Action::PlayOn) && !exercise.can(Action::TakeBack) {
                    Action::Restart
                } else {
                    Action::TakeBack
                },
            );
        }
    }
    times.sort();
    println!("{} verdicts", times.len());
    for percent in [50, 95, 99] {
        if let Some((time, _)) = times.get(times.len() * percent / 100) {
            println!("{percent}% within {time:.1?}");
        }
    }
    for (time, place) in times.iter().rev().take(SLOWEST_SHOWN) {
        println!("{time:.1?}  {place}");
    }
    ExitCode::SUCCESS
}
