//! A plain search over every legal move, for advice: it plays for points, and has no clock.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Move, Point};

use super::search::Search;
use super::tree::{Selection, Tree};
use super::{Analysis, Situation};
use crate::evaluator::Evaluator;
use crate::fast::{Bits, FastBoard, LARGE, SMALL, fits_small};
use crate::playout::Survey;
use crate::situation::lead_for;

/// How a position stands with good play. The figures are Black's, whoever is to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outlook {
    /// Points by area, komi included.
    pub lead: f32,
    /// Every point, from 1 for surely Black's to -1 for surely White's.
    pub ownership: Vec<(Point, f32)>,
    /// The moves that were tried and the lead after each, the best first. There is always one.
    pub moves: Vec<(Move, f32)>,
    /// The best move and the play that follows it, as far as it was searched.
    pub line: Vec<Move>,
}

impl From<Analysis> for Outlook {
    fn from(analysis: Analysis) -> Outlook {
        Outlook {
            lead: analysis.lead,
            ownership: analysis.ownership,
            moves: analysis.moves.iter().map(|it| (it.mv, it.lead)).collect(),
            line: vec![analysis.moves[0].mv],
        }
    }
}

/// Searches with an evaluator that has a policy, for so many visits and at least one.
pub fn look_ahead(evaluator: &mut dyn Evaluator, situation: &Situation, visits: u32) -> Outlook {
    if fits_small(situation.position.size()) {
        look_on::<SMALL>(evaluator, situation, visits)
    } else {
        look_on::<LARGE>(evaluator, situation, visits)
    }
}

fn look_on<const W: usize>(
    evaluator: &mut dyn Evaluator,
    situation: &Situation,
    visits: u32,
) -> Outlook {
    let board = FastBoard::<W>::from_position(&situation.position, situation.to_play);
    let mut tree = Tree::new(Selection::Puct);
    let mut search = Search::new(evaluator, &board, situation, &mut tree, 0);
    search.survey = Some(Survey::new());
    let legal: Bits<W> = search
        .tree
        .root_moves()
        .iter()
        .map(|node| node.cell())
        .collect();
    for _ in 0..visits.max(1) {
        search.visit(legal);
    }
    let ranked = search.ranked(legal);
    let tried = ranked.iter().filter(|node| node.visits > 0).map(|node| {
        let lead = lead_for(situation.to_play, search.tally(node.cell()).lead());
        (Bits::<W>::move_at(node.cell()), lead)
    });
    let moves: Vec<(Move, f32)> = tried.collect();
    Outlook {
        lead: moves[0].1,
        ownership: search
            .survey
            .take()
            .expect("set above")
            .black_ownership(board.points),
        line: search
            .tree
            .line_from(ranked[0])
            .map(Bits::<W>::move_at)
            .collect(),
        moves,
    }
}
