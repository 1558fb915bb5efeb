//! The network, as the tree search asks it.

use twoeyes_network::{Estimate, Network};
use twoeyes_rules::{Board, Color, Komi, Point, Position, Symmetry};
use twoeyes_search::ending::{self, Ending};
use twoeyes_search::evaluator::{Evaluation, Evaluator, Leaf};
use twoeyes_search::opponent::Situation;

/// For games that are counted: the network knows nothing of capture games.
pub struct NetworkEvaluator<'a> {
    pub network: &'a mut Network,
    /// Each view shows the network a position turned another way, and so gives another opinion.
    pub view: u64,
}

impl NetworkEvaluator<'_> {
    /// The turn follows from the board, so that a board and its mirror image are judged alike.
    pub fn estimate(&mut self, situation: &Situation) -> Estimate {
        let Situation {
            position,
            to_play,
            komi,
            ..
        } = situation;
        let turned = |symmetry: Symmetry| {
            let board = symmetry.board(position.board());
            let last = position
                .last_stone()
                .map(|stone| symmetry.point(stone, board.size()));
            (Color::BOTH.map(|color| board.stones(color)), last)
        };
        let mut turns = Symmetry::ALL;
        turns.sort_by_cached_key(|&symmetry| turned(symmetry));
        let turn = turns[((self.view + position.turns().len() as u64) % 8) as usize];
        self.network.estimate(position, *to_play, *komi, turn)
    }
}

impl Evaluator for NetworkEvaluator<'_> {
    fn evaluate(&mut self, leaf: Leaf) -> Evaluation {
        let estimate = self.estimate(&leaf.situation());
        let mut evaluation = Evaluation::new(estimate.win_rate, estimate.lead);
        (evaluation.policy, evaluation.ownership) = (estimate.policy, estimate.ownership);
        evaluation
    }
}

/// Judges a board on which both have passed, with the network's help if there is one.
pub fn judge_ending(network: Option<&mut Network>, board: &Board, seed: u64) -> Ending {
    let ownership = network.and_then(|network| final_ownership(network, board));
    ending::judge_with(board, &ownership.unwrap_or_default(), seed)
}

/// The mean of several views, with either side to play.
fn final_ownership(network: &mut Network, board: &Board) -> Option<Vec<(Point, f32)>> {
    const VIEWS: usize = 4;
    let position = Position::new(*board).ok()?;
    // A side that is far ahead is expected to give stones away, so komi makes the game close.
    let level = Komi::from_halves(0);
    let lead = (network.estimate(&position, Color::Black, level, Symmetry::ALL[0])).lead;
    let komi = Komi::from_points(lead.round().clamp(-60.0, 60.0)).unwrap_or(level);
    let mut mean: Vec<(Point, f32)> = board.points().iter().map(|it| (it, 0.0)).collect();
    for (view, color) in (0..VIEWS).zip(Color::BOTH.into_iter().cycle()) {
        let estimate = network.estimate(&position, color, komi, Symmetry::ALL[2 * view + 1]);
        for ((_, mean), (_, owner)) in mean.iter_mut().zip(estimate.ownership) {
            *mean += owner / VIEWS as f32;
        }
    }
    Some(mean)
}
