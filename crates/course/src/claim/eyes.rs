//! Eyes as a beginner sees them: by their shape, with no reading.

use twoeyes_rules::{Board, Color, Point, PointSet};

/// An enclosed area with more points than this is territory, not an eye.
const LARGEST_EYE: usize = 8;

/// The small empty areas that `color` alone surrounds.
fn enclosed(board: &Board, color: Color) -> impl Iterator<Item = PointSet> + '_ {
    board.empty().components().filter(move |&area| {
        let wall = board.beside(area);
        area.len() <= LARGEST_EYE && !wall.is_empty() && wall.is_subset(board.stones(color))
    })
}

/// Whether the opponent holds enough diagonals to cut the stones around `point` apart.
fn is_cut(board: &Board, color: Color, point: Point) -> bool {
    let size = board.size();
    let held = point
        .diagonals(size)
        .filter(|&diagonal| board.get(diagonal) == Some(color.opponent()))
        .count();
    let needed = if point.line(size) == 1 { 1 } else { 2 };
    held >= needed && board.groups_in(color, board.beside(point.into())).count() > 1
}

fn is_false(board: &Board, color: Color, area: PointSet) -> bool {
    area.iter().all(|point| is_cut(board, color, point))
}

pub fn false_eyes(board: &Board, color: Color) -> PointSet {
    enclosed(board, color)
        .filter(|&area| is_false(board, color, area))
        .collect()
}

pub fn real_eyes(board: &Board, color: Color) -> PointSet {
    enclosed(board, color)
        .filter(|&area| !is_false(board, color, area))
        .collect()
}

/// The real eyes of `stones` and of the groups that share an eye with them.
pub fn eyes_of(board: &Board, color: Color, stones: PointSet) -> PointSet {
    let eyes = real_eyes(board, color);
    stones.flood(board.stones(color) | eyes) & eyes
}
