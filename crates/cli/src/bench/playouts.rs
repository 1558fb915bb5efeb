//! Times the tree search on an empty board.

use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;
use twoeyes_rules::{Color, Komi, Position};
use twoeyes_search::opponent::{Objective, Situation, analyse};

/// Board sizes, and the playouts in one timed search on each.
const SEARCHES: [(u8, u32); 2] = [(9, 20_000), (19, 4_000)];
/// The fastest run counts, since the others only add what else the machine was doing.
const RUNS: u32 = 3;

#[derive(clap::Args, Default)]
pub struct Args {
    /// One JSON line a board size
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Speed {
    size: u8,
    playouts: u32,
    runs: u32,
    per_second: u32,
    /// What was searched, so that the same search can be timed in a browser.
    situation: Situation,
}

pub fn run(args: Args) -> ExitCode {
    for (size, playouts) in SEARCHES {
        let speed = measure(size, playouts);
        if args.json {
            println!("{}", serde_json::json!(speed));
        } else {
            println!("{size}x{size}: {} playouts a second", speed.per_second);
        }
    }
    ExitCode::SUCCESS
}

fn measure(size: u8, playouts: u32) -> Speed {
    let situation = Situation {
        position: Position::empty(size).expect("a board size"),
        to_play: Color::Black,
        komi: Komi::STANDARD,
        objective: Objective::Area,
    };
    let time = |seed: u32| {
        let start = Instant::now();
        std::hint::black_box(analyse(&situation, seed.into(), playouts, &mut || 0.0));
        start.elapsed().as_secs_f32()
    };
    let seconds = (0..RUNS).map(time).fold(f32::MAX, f32::min);
    Speed {
        size,
        playouts,
        runs: RUNS,
        per_second: (playouts as f32 / seconds) as u32,
        situation,
    }
}
