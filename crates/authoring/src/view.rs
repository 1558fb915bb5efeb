//! The part of the board that an exercise shows.

use twoeyes_content::BookPuzzle;
use twoeyes_rules::{Board, Point, PointSet, Rect};

/// A view that holds the labels and the right lines.
pub fn of_book(book: &BookPuzzle, stated: Option<Rect>) -> Rect {
    let right = book.lines.iter().filter(|line| line.is_right());
    let played = right
        .flat_map(|line| &line.moves)
        .filter_map(|played| played.point());
    let labelled = book.labels.iter().map(|&(point, _)| point);
    holding(&book.board, stated, played.chain(labelled).collect())
}

/// The `stated` view, or else the stones with a margin, reaching
/// out to any edge that is near. Either way it holds the points that are `needed`.
pub fn holding(board: &Board, stated: Option<Rect>, needed: PointSet) -> Rect {
    /// An edge this many lines away, or fewer, is part of the picture.
    const NEAR: u8 = 3;
    let size = board.size();
    if let Some(stated) = stated {
        return Rect::around(needed).map_or(stated, |needed| needed.union(stated));
    }
    let Some(stones) =
        Rect::around(board.occupied() | needed).filter(|_| !board.occupied().is_empty())
    else {
        return Rect::whole_board(size);
    };
    let down = |at: u8| if at <= NEAR { 0 } else { at - 1 };
    let up = |at: u8| size - 1 - down(size - 1 - at);
    let (low, high) = (stones.bottom_left(), stones.top_right());
    Rect::new(
        Point::new(down(low.col()), down(low.row())),
        Point::new(up(high.col()), up(high.row())),
    )
}
