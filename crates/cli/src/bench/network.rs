//! Times the network, inputs included, on every position of a game that it plays with itself.

use std::process::ExitCode;

use cpu_time::ProcessTime;
use twoeyes_course::jobs::Request;
use twoeyes_game::{GameQuestion, GameSpec, NetworkEvaluator, Record, Topic};

use crate::exit;
use crate::network::NetworkArgs;

/// Board sizes, and the length of the game on each.
const GAMES: [(u8, usize); 2] = [(9, 50), (19, 200)];
const ROUNDS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    network: NetworkArgs,
    /// One JSON line a board size, with the positions as requests for a browser's worker
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> ExitCode {
    let mut network = match args.network.load() {
        Ok(Some(network)) => network,
        Ok(None) => return exit::wrong_call("there is no network to time"),
        Err(code) => return code,
    };
    let mut evaluator = NetworkEvaluator {
        network: &mut network,
        view: 0,
    };
    for (size, moves) in GAMES {
        let mut game = Record::new(
            GameSpec {
                size,
                ..GameSpec::default()
            },
            0,
        )
        .expect("a board size");
        for _ in 0..moves {
            let (played, _) = evaluator.estimate(&game.situation()).policy[0];
            game.position
                .make(game.to_play(), played)
                .expect("the policy has only legal moves");
        }
        let positions = || (0..moves).map(|moves| game.truncated(moves));
        let start = ProcessTime::now();
        for record in (0..ROUNDS).flat_map(|_| positions()) {
            evaluator.estimate(&record.situation());
        }
        let per_second = ((ROUNDS * moves) as f32 / start.elapsed().as_secs_f32()) as u32;
        if args.json {
            let request = |record| {
                Request::Game(
                    GameQuestion {
                        record,
                        topic: Topic::Lead,
                    }
                    .into(),
                )
            };
            let requests: Vec<Request> = positions().map(request).collect();
            println!(
                "{}",
                serde_json::json!({ "size": size, "per_second": per_second, "requests": requests })
            );
        } else {
            println!("{size}x{size}: {per_second} evaluations a second");
        }
    }
    ExitCode::SUCCESS
}
