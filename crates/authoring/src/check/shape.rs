use twoeyes_rules::{Board, Color, Point, PointSet, Rect, Symmetry};

/// An arrangement of stones, the same however it is turned, mirrored, shifted or recoloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape([PointSet; 2]);

impl Shape {
    /// The shape of `board` as `side` sees it.
    pub fn of(board: &Board, side: Color) -> Shape {
        let turned = |symmetry: Symmetry| {
            let board = symmetry.board(board);
            let corner = Rect::around(board.occupied()).map_or(Point::new(0, 0), Rect::bottom_left);
            let shifted =
                |point: Point| Point::new(point.col() - corner.col(), point.row() - corner.row());
            Shape(
                [side, side.opponent()]
                    .map(|color| board.stones(color).iter().map(shifted).collect()),
            )
        };
        Symmetry::ALL
            .map(turned)
            .into_iter()
            .fold(turned(Symmetry::IDENTITY), Shape::min)
    }
}
