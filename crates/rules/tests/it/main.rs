mod cases;
mod counting;
mod moves;
mod notation;
mod properties;
mod trees;

use twoeyes_rules::{Board, Color, Point, PointSet, Position};

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

fn set(points: &str) -> PointSet {
    points.parse().unwrap()
}

fn position(size: u8, black: &str, white: &str) -> Position {
    let mut board = Board::new(size).unwrap();
    for (color, points) in [(Color::Black, black), (Color::White, white)] {
        set(points)
            .iter()
            .for_each(|point| board.set(point, Some(color)));
    }
    Position::new(board).unwrap()
}
