//! Whether a position could stand in a book, and how much of the board to show with it.

use twoeyes_rules::{Board, Point, PointSet, Rect};
use twoeyes_search::solver::Problem;

use crate::geometry::{around, named};

const MOST_STONES_IN_A_FIGHT: usize = 25;
/// Enough for a ladder breaker.
const MOST_FAR_STONES: usize = 2;
const MOST_STONES_AROUND_EYES: usize = 30;
/// Fights on a board this small often run to the edge.
const SMALL_BOARD: u8 = 9;
const FEWEST_LINES_SHOWN: u8 = 5;

/// `action` is where the main line is played.
pub fn is_natural(problem: &Problem, action: PointSet) -> bool {
    let board = &problem.board;
    let (most_stones, most_clumps) = match problem.goal.is_about_life() {
        true => (MOST_STONES_AROUND_EYES, 0),
        false => (MOST_STONES_IN_A_FIGHT, 1),
    };
    let stake = named(problem, board);
    let is_distraction = |stones: PointSet, liberties: PointSet| {
        let takes_part = stones.intersects(stake) || liberties.intersects(action);
        liberties.len() == 1 && !takes_part
    };
    let near = around(around(stake | action, board.size()), board.size());
    (problem.goal.is_about_life() || (board.occupied() - near).len() <= MOST_FAR_STONES)
        && board.occupied().len() <= most_stones
        && clumps(board) <= most_clumps
        && !has_ko(board)
        && !board
            .groups()
            .any(|group| is_distraction(group.stones, group.liberties))
}

/// Solid squares of four stones, which good play seldom leaves.
fn clumps(board: &Board) -> usize {
    let is_corner_of_square = |&point: &Point| {
        [(1, 0), (0, 1), (1, 1)].into_iter().all(|(right, up)| {
            let other = point.offset(right, up, board.size());
            other.is_some_and(|other| board.get(other) == board.get(point))
        })
    };
    board.occupied().iter().filter(is_corner_of_square).count()
}

/// A diagram cannot say who took a ko last.
pub fn has_ko(board: &Board) -> bool {
    twoeyes_judge::find_ko(board, board.points()).is_some()
}

/// The stones and the action with a line to spare, and any edge that is near.
pub fn view(board: &Board, action: PointSet) -> Rect {
    let size = board.size();
    let Some(used) = Rect::around(around(board.occupied() | action, size)) else {
        return Rect::whole_board(size);
    };
    let reach = if size <= SMALL_BOARD { 2 } else { 0 };
    let span = |low: u8, high: u8| {
        let low = if low <= reach { 0 } else { low };
        let high = if high + reach + 1 >= size {
            size - 1
        } else {
            high
        };
        let high = high.max(low + FEWEST_LINES_SHOWN - 1).min(size - 1);
        (low.min(high.saturating_sub(FEWEST_LINES_SHOWN - 1)), high)
    };
    let (near, far) = (used.bottom_left(), used.top_right());
    let (left, right) = span(near.col(), far.col());
    let (bottom, top) = span(near.row(), far.row());
    Rect::new(Point::new(left, bottom), Point::new(right, top))
}
