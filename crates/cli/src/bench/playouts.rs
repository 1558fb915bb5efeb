//! Times the tree search on an empty board.

use std::process::ExitCode;

use cpu_time::ProcessTime;
use serde::Serialize;
use twoeyes_course::jobs::{Engine, Request, Response};
use twoeyes_rules::{Color, Komi, Position};
use twoeyes_search::opponent::{Objective, Situation};

/// Board sizes, and the playouts in one timed search on each.
const SEARCHES: [(u8, u32); 2] = [(9, 20_000), (19, 4_000)];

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
    /// Of processor time, which other programs disturb less than the time of day.
    per_second: u32,
    /// So that a browser's worker can be asked the same, and held to the same answer.
    request: Request,
    response: Response,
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
    let situation = Box::new(Situation {
        position: Position::empty(size).expect("a board size"),
        to_play: Color::Black,
        komi: Komi::STANDARD,
        objective: Objective::Area,
    });
    let request = Request::Analysis {
        situation,
        seed: 1,
        playouts,
    };
    let start = ProcessTime::now();
    let response = Engine::new(|| 0.0).answer(request.clone());
    Speed {
        size,
        playouts,
        per_second: (playouts as f32 / start.elapsed().as_secs_f32()) as u32,
        request,
        response,
    }
}
