//! Times the network, inputs included, on every position of a game between two middling opponents.

use std::process::ExitCode;

use cpu_time::ProcessTime;
use twoeyes_course::jobs::Request;
use twoeyes_game::{
    GameAnswer, GameEngine, GameQuestion, GameSpec, NetworkEvaluator, Opponent, Record, Topic,
};

use crate::exit;
use crate::network::NetworkArgs;

/// Board sizes, and the length of the game on each.
const GAMES: [(u8, usize); 2] = [(9, 50), (19, 200)];
const ROUNDS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    network: NetworkArgs,
    /// One JSON line a board size, with the game as SGF and as requests for a browser's worker
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> ExitCode {
    let mut engine = GameEngine::default();
    engine.adviser.network = match args.network.load() {
        Ok(None) => return exit::wrong_call("there is no network to time"),
        Ok(network) => network,
        Err(code) => return code,
    };
    for (size, moves) in GAMES {
        let game = play(&mut engine, size, moves);
        let network = engine.adviser.network.as_mut().expect("loaded above");
        let mut evaluator = NetworkEvaluator { network, view: 0 };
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
            let sgf = twoeyes_text::game::sgf(&game, "");
            println!(
                "{}",
                serde_json::json!({ "size": size, "per_second": per_second, "requests": requests, "sgf": sgf })
            );
        } else {
            println!("{size}x{size}: {per_second} evaluations a second");
        }
    }
    ExitCode::SUCCESS
}

/// It has an amateur's mistakes, so that its review takes as long as a real one.
fn play(engine: &mut GameEngine, size: u8, moves: usize) -> Record {
    let spec = GameSpec {
        size,
        opponent: Opponent::Steady,
        ..GameSpec::default()
    };
    let mut question = GameQuestion {
        record: Record::new(spec, 0).expect("a board size"),
        topic: Topic::Reply { cleanup: false },
    };
    for _ in 0..moves {
        if let GameAnswer::Reply(played) = engine.answer(&question, &|| 0.0) {
            let game = &mut question.record;
            game.position
                .make(game.to_play(), played)
                .expect("the computer plays legal moves");
        }
    }
    question.record
}
