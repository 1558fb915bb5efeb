mod advice;
mod coach;
mod counting;
mod habits;
mod help;
mod opening;
mod opponents;
mod playing;
mod properties;
mod review;
mod reviewing;
mod session;
mod stored;

use std::cell::Cell;

use twoeyes_game::{
    Action, Adviser, Game, GameAnswer, GameEngine, GameQuestion, GameSpec, Opponent, Phase,
};
use twoeyes_network::Network;
use twoeyes_progress::Mistake;
use twoeyes_rules::{Move, PointSet};
use twoeyes_text as text;

/// Black has 28 points and White 21, if the stone at A1 is dead.
const FINISHED: &str = "
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . X . X O . .
    O X . X O . .";

/// B1 decides White's corner.
const STRAIGHT_THREE: &str = "
    . . . . X O .
    . . . . X O .
    . . . . X O .
    . X . X X O .
    X X X X X O O
    O O O O X O .
    . . . O X O .";

fn on_board(diagram: &str, opponent: Opponent) -> GameSpec {
    GameSpec {
        board: Some(diagram.parse().unwrap()),
        opponent,
        ..GameSpec::default()
    }
}

fn start(spec: GameSpec) -> Game {
    Game::new(spec, 1).unwrap()
}

fn points(text: &str) -> PointSet {
    text.parse().unwrap()
}

fn tap(point: &str) -> Action {
    Action::Tap(point.parse().unwrap())
}

fn said(game: &Game) -> String {
    text::game::status(game).1
}

/// The clock ticks each time that it is read, so that even Hard is quick and repeatable.
fn advise(question: &GameQuestion) -> GameAnswer {
    let time = Cell::new(0.0);
    let mut engine = GameEngine::default();
    engine.adviser = ADVISER.take();
    engine.adviser.network.get_or_insert_with(network);
    let answer = engine.answer(question, &|| time.replace(time.get() + 0.004));
    ADVISER.set(engine.adviser);
    answer
}

thread_local! {
    static ADVISER: std::cell::Cell<Adviser> = std::cell::Cell::default();
}

fn network() -> Network {
    let path = std::env::var("TWO_EYES_NETWORK").expect("./dev test names the network");
    Network::read(&std::fs::read(path).unwrap()).unwrap()
}

/// Answers the game's questions until it waits for a person.
fn settle(game: &mut Game) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    while let Some(question) = game.question() {
        mistakes.extend(game.answer(&question, advise(&question)));
    }
    mistakes
}

fn act(game: &mut Game, action: Action) -> Vec<Mistake> {
    game.handle(action);
    settle(game)
}

/// Plays moves such as "C3 pass" for whoever is to move, the computer too, and with no warnings.
fn force(game: &mut Game, moves: &str) {
    for played in moves.split_whitespace() {
        let (played, before): (Move, _) = (played.parse().unwrap(), game.record().moves());
        if game.mover().is_none() {
            game.answer(&game.question().unwrap(), GameAnswer::Reply(played));
        } else {
            game.handle(played.point().map_or(Action::Pass, Action::Tap));
        }
        if *game.phase() == Phase::Passing {
            let question = game.question().unwrap();
            game.answer(&question, advise(&question));
            if game.record().moves() == before {
                game.handle(Action::Pass);
            }
        }
        if *game.phase() == Phase::Checking {
            game.answer(&game.question().unwrap(), GameAnswer::Check(Box::default()));
        }
        assert_eq!(game.record().moves(), before + 1, "{played}");
    }
}
