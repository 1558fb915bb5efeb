//! Positions from seeded games, in which the policy's play is mixed with ataris, kos and passes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twoeyes_network::Network;
use twoeyes_rules::{Board, Color, Komi, Move, Position, Symmetry, handicap_points};

#[derive(Clone)]
pub struct Case {
    pub position: Position,
    pub to_play: Color,
    pub komi: Komi,
}

impl Case {
    pub fn has_ko(&self) -> bool {
        !self
            .position
            .forbidden_by_repetition(self.to_play)
            .is_empty()
    }

    /// Whether a pass is among the moves that the network is told of.
    pub fn has_pass(&self) -> bool {
        self.position
            .turns()
            .iter()
            .rev()
            .take(5)
            .any(|turn| turn.played == Move::Pass)
    }

    pub fn has_handicap(&self) -> bool {
        !self.position.start().occupied().is_empty()
    }

    /// Whether the last three moves were an atari, a run and an atari again.
    pub fn has_ladder(&self) -> bool {
        let [.., run, _] = self.position.turns() else {
            return false;
        };
        let (Some(stone), [.., before, _]) = (run.played.point(), self.position.earlier_boards())
        else {
            return false;
        };
        let was_in_atari = before
            .groups_in(run.color, before.beside(stone.into()))
            .any(|group| group.in_atari());
        was_in_atari
            && self
                .position
                .board()
                .group_at(stone)
                .is_some_and(|group| group.in_atari())
    }
}

/// Every position of one game, which goes on until the board is nearly full.
pub fn game(network: &mut Network, size: u8, seed: u64) -> Vec<Case> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = Board::new(size).unwrap();
    let mut to_play = Color::Black;
    if seed % 3 == 2 && size >= 9 {
        let stones = handicap_points(size, random.random_range(2..=5)).unwrap();
        stones
            .iter()
            .for_each(|point| board.set(point, Some(Color::Black)));
        to_play = Color::White;
    }
    let komi = Komi::from_halves(random.random_range(-6..=18));
    let mut case = Case {
        position: Position::new(board).unwrap(),
        to_play,
        komi,
    };
    let mut cases = vec![];
    for _ in 0..board.points().len() * 5 / 4 {
        cases.push(case.clone());
        let Some(played) = next_move(network, &case, &mut random) else {
            break;
        };
        case.position.make(case.to_play, played).unwrap();
        case.to_play = case.to_play.opponent();
    }
    cases
}

/// Never a second pass, after which KataGo would take the game to be over.
fn next_move(network: &mut Network, case: &Case, random: &mut Xoshiro256PlusPlus) -> Option<Move> {
    let Case {
        position,
        to_play,
        komi,
    } = case;
    let legal = position.legal_points(*to_play);
    let tight = position
        .board()
        .groups()
        .filter(|group| group.liberties.len() <= 2);
    let urgent = tight
        .flat_map(|group| group.liberties & legal)
        .choose(random);
    match (random.random_range(0..20), urgent) {
        (0, _) if position.passes_in_a_row() == 0 => Some(Move::Pass),
        (1..5, _) => legal.iter().choose(random).map(Move::from),
        (5..10, Some(point)) => Some(point.into()),
        _ => {
            let policy = network
                .estimate(position, *to_play, *komi, Symmetry::IDENTITY)
                .policy;
            policy
                .into_iter()
                .map(|(played, _)| played)
                .find(|&played| played != Move::Pass)
        }
    }
}
