//! How a position stands, and its best moves.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Move, Point};

use super::options::Options;
use super::search::{Search, win_rate_for};
use super::think::{self, Budget};
use super::tree::Tree;
use super::{Clock, Reason, Situation, reason_for};
use crate::evaluator::Playouts;
use crate::fast::{Bits, FastBoard, LARGE, SMALL, fits_small};
use crate::playout::Survey;
use crate::situation::lead_for;

const CANDIDATES: usize = 4;
/// The share of the budget that goes to the runners-up, which the search alone would barely try.
const RUNNERS_UP_SHARE: f32 = 0.2;

/// Estimates from a search, all from Black's side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Points by area after the best move, komi included.
    pub lead: f32,
    pub win_rate: f32,
    /// Every point, from 1 for surely Black's to -1 for surely White's.
    pub ownership: Vec<(Point, f32)>,
    /// The best first. There is always one.
    pub moves: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub mv: Move,
    /// How many playouts began with it.
    pub playouts: u32,
    /// Black's, whoever moves.
    pub win_rate: f32,
    /// Black's, whoever moves.
    pub lead: f32,
    pub reason: Reason,
}

/// Searches at full strength until `playouts` are done or the clock runs out.
pub fn analyse(situation: &Situation, seed: u64, playouts: u32, clock: Clock) -> Analysis {
    if fits_small(situation.position.size()) {
        analyse_on::<SMALL>(situation, seed, playouts, clock)
    } else {
        analyse_on::<LARGE>(situation, seed, playouts, clock)
    }
}

fn analyse_on<const W: usize>(
    situation: &Situation,
    seed: u64,
    visits: u32,
    clock: Clock,
) -> Analysis {
    let board = FastBoard::<W>::from_position(&situation.position, situation.to_play);
    let mut options = Options::new(&board, situation, false, seed);
    options.heed_captures(&board, situation.objective);
    let (mut tree, mut playouts) = (Tree::default(), Playouts);
    let mut search = Search::new(&mut playouts, &board, situation, &mut tree, seed);
    search.survey = Some(Survey::new());
    let main_share = 1.0 - RUNNERS_UP_SHARE;
    let budget = Budget {
        visits: ((visits as f32 * main_share) as u32).max(1),
        clock: &mut || clock() / main_share,
        stop_when_clear: false,
    };
    let best = think::best_move(&mut search, &options, budget);
    // The runners-up are tried whatever their merit, which would skew the ownership.
    let survey = search.survey.take().expect("set above");
    let others = search.ranked(options.worthwhile.without(best));
    let others = others.iter().map(|node| node.cell());
    let cells: Vec<_> = std::iter::once(best)
        .chain(others)
        .take(CANDIDATES)
        .collect();
    loop {
        let tried = |&&cell: &&_| search.tally(cell).visits;
        let least_tried = *cells.iter().min_by_key(tried).unwrap_or(&best);
        if tried(&&least_tried) > 0 && (search.visits >= visits || clock() >= 1.0) {
            break;
        }
        search.visit(Bits::single(least_tried));
    }
    let candidate = |&cell| {
        let (mv, tally) = (Bits::<W>::move_at(cell), search.tally(cell));
        Candidate {
            mv,
            playouts: tally.visits,
            win_rate: win_rate_for(situation.to_play, tally.win_rate()),
            lead: lead_for(situation.to_play, tally.lead()),
            reason: reason_for(situation, mv),
        }
    };
    let moves: Vec<Candidate> = cells.iter().map(candidate).collect();
    Analysis {
        lead: moves[0].lead,
        win_rate: moves[0].win_rate,
        ownership: survey.black_ownership(board.points),
        moves,
    }
}
