mod analysis;
mod ending;
mod evaluator;
pub mod games;
mod moves;

use twoeyes_rules::{Board, Color, Komi, Move, Position};
use twoeyes_search::opponent::{Level, MoveRequest, Objective, Opponent, Situation};

/// One eye each and one shared liberty, C9. Nothing else is left to play.
const SEKI: &str = "
    . X . O . O X . .
    X X X O O O X . .
    O O O X X X X . .
    . . O X . . . . .
    . . O X . . . . .
    . . O X . . . . .
    . . O X . . . . .
    . . O X . . . . .
    . . O X . . . . .";

/// Two closed territories, with a dead stone in each.
const SETTLED: &str = "
    . . . X O . .
    . . . X O . .
    . . . X O . X
    . . . X O . .
    O . . X O . .
    . . . X O . .
    . . . X O . .";

fn board(diagram: &str) -> Board {
    diagram.parse().unwrap()
}

fn situation(board: Board, to_play: Color) -> Situation {
    Situation {
        position: Position::new(board).unwrap(),
        to_play,
        komi: Komi::STANDARD,
        objective: Objective::Area,
    }
}

fn request(situation: Situation, level: Level, seed: u64) -> MoveRequest {
    MoveRequest {
        situation,
        level,
        withheld: vec![],
        cleanup: false,
        seed,
        playouts: 600,
    }
}

fn answer(request: &MoveRequest) -> Move {
    Opponent::default().choose(request, &mut || 0.0).mv
}

/// What every level plays, with a few seeds each.
fn answers(situation: &Situation) -> Vec<(Level, String)> {
    let ask = |level, seed| answer(&request(situation.clone(), level, seed)).to_string();
    let of_level = |level| (1..=3).map(move |seed| (level, ask(level, seed)));
    Level::ALL.into_iter().flat_map(of_level).collect()
}
