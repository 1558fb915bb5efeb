//! Judges a board on which both players have passed: what is dead, and whether it is finished.

mod bent_four;
mod borders;
mod camps;
mod fate;
mod reading;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Point, PointSet};

use crate::fast::{Bits, FastBoard, LARGE, SMALL, fits_small};
use crate::playout::Survey;
use crate::solver::{Goal, Outcome, Problem};
use crate::tuning::{ENDING_PLAYOUTS, ESTIMATE_SHARE, SHARED};
pub use bent_four::BentFour;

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

    /// Takes in what a longer search has proved: that the side to play in `problem`, which is about
    /// life or escape on the judged board, can force `outcome` and no more.
    pub fn heed(&mut self, problem: &Problem, outcome: Outcome) {
        let (board, color) = (&problem.board, problem.defender());
        let stones = PointSet::from(problem.target).flood(board.stones(color));
        let living = board.occupied() - self.dead;
        let may_live =
            !stones.intersects(self.dead) || camps::is_enclosed(board, color, stones, living);
        let needs_ko = !self.seki.is_empty() && BentFour::among(board, stones).is_some();
        match (problem.goal, outcome) {
            (Goal::Live | Goal::Escape, Outcome::Fails) if !needs_ko => {
                self.dead |= stones;
                self.unclear -= stones;
            }
            (Goal::Kill, Outcome::Fails | Outcome::Seki) if may_live => {
                self.dead -= stones;
                self.unclear -= stones;
            }
            (Goal::Live, Outcome::Clean | Outcome::Ko | Outcome::Seki)
                if may_live && stones.intersects(self.dead) =>
            {
                self.unclear |= stones;
            }
            _ => {}
        }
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
    judge_with(board, &[], seed)
}

/// The same with a second opinion beside the playouts', such as a network's. `ownership` runs from
/// 1 for Black's points to -1 for White's, and has every point or none.
pub fn judge_with(board: &Board, ownership: &[(Point, f32)], seed: u64) -> Ending {
    if fits_small(board.size()) {
        judge_on::<SMALL>(board, ownership, seed)
    } else {
        judge_on::<LARGE>(board, ownership, seed)
    }
}

fn judge_on<const W: usize>(board: &Board, ownership: &[(Point, f32)], seed: u64) -> Ending {
    let fast = FastBoard::<W>::new(board, Color::Black);
    let survey = Survey::of(&fast, ENDING_PLAYOUTS, seed);
    let mut estimate = Survey::<W>::new();
    estimate.add_estimate(ownership);
    let share = if ownership.is_empty() {
        0.0
    } else {
        ESTIMATE_SHARE
    };
    let survival = |stones, color| {
        let [played, estimated] =
            [&survey, &estimate].map(|it| it.mean_ownership(Bits::from_points(stones), color));
        played + share * (estimated - played)
    };
    let mut fates = fate::of_stones(board, &survival);
    let is_shared = |&cell: &_| survey.shared_rate(cell) > SHARED;
    let shared = fast.empty.into_iter().filter(is_shared);
    let shared = (shared.collect::<Bits<W>>().points() | fates.shared) - board.beside(fates.killed);
    let seki = camps::groups_beside(board, shared) - fates.dead;
    let owned = |color, level| survey.owned(fast.points, color, level).points();
    let gaps = borders::gaps(board, fates.dead, &owned);
    if !seki.is_empty() {
        fates.reprieve_bent_fours(board);
    }
    Ending {
        dead: fates.dead,
        seki,
        unclear: fates.unclear,
        open_borders: gaps.open_borders - shared,
        dame: gaps.dame - shared,
    }
}
