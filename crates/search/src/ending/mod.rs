//! Judges a board on which both players have passed: what is dead, and whether it is finished.

mod borders;
mod fate;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, PointSet};

use crate::fast::{Bits, FastBoard, LARGE, SMALL, fits_small};
use crate::playout::Survey;
use crate::tuning::{ENDING_PLAYOUTS, SHARED};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// Whole groups.
    pub dead: PointSet,
    /// Stones that live only because neither side can fill the liberties they share.
    pub seki: PointSet,
    /// Stones whose fate hangs on further play. `dead` holds the likelier guess about them.
    pub unclear: PointSet,
    /// Empty points at which a territory is not yet closed.
    pub open_borders: PointSet,
    /// Other empty points between the colours, which either side could still fill.
    pub dame: PointSet,
}

impl Ending {
    /// Whether nothing but dame is left to play.
    pub fn is_finished(&self) -> bool {
        self.unclear.is_empty() && self.open_borders.is_empty()
    }
}

/// The same board and seed always give the same judgement.
///
/// ```
/// let board = "
///     X X X X O . .
///     . O . X O . .
///     X X X X O . .
///     X X X X O O O
///     . X . X O . .
///     X X X X O . .
///     . X . X O . .";
/// let ending = twoeyes_search::ending::judge(&board.parse()?, 0);
/// assert_eq!(ending.dead.to_string(), "B6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(board: &Board, seed: u64) -> Ending {
    if fits_small(board.size()) {
        judge_on::<SMALL>(board, seed)
    } else {
        judge_on::<LARGE>(board, seed)
    }
}

fn judge_on<const W: usize>(board: &Board, seed: u64) -> Ending {
    let fast = FastBoard::<W>::new(board, Color::Black);
    let survey = Survey::of(&fast, ENDING_PLAYOUTS, seed);
    let is_shared = |&cell: &_| survey.shared_rate(cell) > SHARED;
    let shared = fast.empty.into_iter().filter(is_shared);
    let shared = shared.collect::<Bits<W>>().points();
    let survival = |stones, color| survey.mean_ownership(Bits::from_points(stones), color);
    let fates = fate::of_stones(board, &survival);
    let owned = |color, level| survey.owned(fast.points, color, level).points();
    let gaps = borders::gaps(board, fates.dead, &owned);
    let living = board.occupied() - fates.dead;
    Ending {
        dead: fates.dead,
        seki: Color::BOTH
            .into_iter()
            .map(|color| board.stones(color) & living)
            .map(|stones| (board.beside(shared) & stones).flood(stones))
            .collect(),
        unclear: fates.unclear,
        open_borders: gaps.open_borders - shared,
        dame: gaps.dame - shared,
    }
}
