//! What the network is told of a position: KataGo's version 7 inputs, for area scoring with
//! positional superko and no suicide. The inputs for other rules stay at zero.

mod area;
mod ladder;

use twoeyes_rules::{Color, Komi, Move, PointSet, Position, Turn};

use ladder::Ladders;

pub const PLANES: usize = 22;
pub const GLOBALS: usize = 19;

const ON_BOARD: usize = 0;
/// The mover's, and then the opponent's.
const STONES: usize = 1;
/// Stones with one, two and three liberties.
const LIBERTIES: usize = 3;
const FORBIDDEN: usize = 6;
/// The last five moves, the latest first.
const HISTORY: usize = 9;
/// Stones caught in a ladder now, a move ago and two moves ago.
const LADDERED: usize = 14;
const LADDER_MOVES: usize = 17;
/// The mover's, and then the opponent's.
const AREA: usize = 18;

/// Which of the last five moves were passes.
const PASSES: usize = 0;
const KOMI: usize = 5;
const SUPERKO: usize = 6;
const POSITIONAL: usize = 7;
const KOMI_PARITY: usize = 18;

pub struct Inputs {
    pub planes: [PointSet; PLANES],
    pub globals: [f32; GLOBALS],
}

impl Inputs {
    pub fn of(position: &Position, to_play: Color, komi: Komi) -> Inputs {
        let board = position.board();
        let (mut planes, mut globals) = ([PointSet::EMPTY; PLANES], [0.0; GLOBALS]);
        planes[ON_BOARD] = board.points();
        let areas = area::of(board);
        for (side, color) in [to_play, to_play.opponent()].into_iter().enumerate() {
            planes[STONES + side] = board.stones(color);
            planes[AREA + side] = areas[color];
        }
        for group in board.groups() {
            if let count @ 1..=3 = group.liberties.len() {
                planes[LIBERTIES + count - 1] |= group.stones;
            }
        }
        planes[FORBIDDEN] = position.forbidden_by_repetition(to_play);

        let history = recent_turns(position, to_play);
        for (ago, turn) in history.iter().enumerate() {
            match turn.played {
                Move::Play(point) => planes[HISTORY + ago].insert(point),
                Move::Pass => globals[PASSES + ago] = 1.0,
            }
        }
        for ago in 0..3 {
            let ladders = Ladders::of(position, ago.min(history.len()));
            planes[LADDERED + ago] = ladders.caught;
            if ago == 0 {
                planes[LADDER_MOVES] = ladders.ataris[to_play];
            }
        }

        let points = board.points().len() as f32;
        let own_komi = match to_play {
            Color::Black => -komi.points(),
            Color::White => komi.points(),
        };
        let own_komi = own_komi.clamp(-points - 20.0, points + 20.0);
        globals[KOMI] = own_komi / 20.0;
        (globals[SUPERKO], globals[POSITIONAL]) = (1.0, 0.5);
        globals[KOMI_PARITY] = parity_wave(own_komi - points);
        Inputs { planes, globals }
    }
}

/// Up to five turns, the latest first, as far back as the colours alternate.
///
/// The network learnt that a second pass ends the game with every stone alive. Ours ends with the
/// dead ones taken off, so right after a pass it is shown no history.
fn recent_turns(position: &Position, to_play: Color) -> Vec<Turn> {
    if position.passes_in_a_row() > 0 {
        return Vec::new();
    }
    let colors = [to_play.opponent(), to_play].into_iter().cycle();
    let turns = position.turns().iter().rev().zip(colors).take(5);
    turns
        .map_while(|(turn, color)| (turn.color == color).then_some(*turn))
        .collect()
}

/// Rises through zero where `margin` is even, which is where a draw is possible.
fn parity_wave(margin: f32) -> f32 {
    match margin.rem_euclid(2.0) {
        past @ ..0.5 => past,
        past @ ..1.5 => 1.0 - past,
        past => past - 2.0,
    }
}
