//! The network, as the tree search asks it.

use twoeyes_network::{Estimate, Network};
use twoeyes_rules::{Color, Symmetry};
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
