//! From an author's lines to a puzzle that the solver judges, and the part of the board to show.

use twoeyes_content::{BookPuzzle, BookVerdict, Puzzle};
use twoeyes_rules::{Board, Point, PointSet, Rect};
use twoeyes_search::solver::Problem;

use crate::{Clues, Study, comments};

/// The puzzle that a sound `study` of `problem` makes.
pub fn proved(id: String, problem: &Problem, study: &Study, view: Option<Rect>) -> Puzzle {
    let needed = study.points() | problem.other.into_iter().chain([problem.target]).collect();
    Puzzle {
        view: framing(&problem.board, view, needed),
        outcome: study.outcome,
        themes: study.themes.clone(),
        ..Puzzle::new(id, *problem)
    }
}

/// What a book puzzle's lines and text say about its goal.
pub fn clues(book: &BookPuzzle) -> Clues {
    let lines = |verdict| {
        let lines = book
            .lines
            .iter()
            .filter(|line| line.verdict == Some(verdict));
        lines.map(|line| line.moves.clone()).collect()
    };
    Clues {
        right: lines(BookVerdict::Right),
        wrong: lines(BookVerdict::Wrong),
        goal: book
            .text
            .as_deref()
            .and_then(twoeyes_content::caption::goal),
        ..Clues::new(book.board, book.to_play)
    }
}

/// The points that a book puzzle labels, or plays on in a right line.
pub fn answer_points(book: &BookPuzzle) -> PointSet {
    let right = book.lines.iter().filter(|line| line.is_right());
    let played = right
        .flat_map(|line| &line.moves)
        .filter_map(|played| played.point());
    played
        .chain(book.labels.iter().map(|&(point, _)| point))
        .collect()
}

/// The part of the board to show: the `stated` one, or else the stones with a margin, reaching
/// out to any edge that is near. Either way it holds the points that are `needed`.
pub fn framing(board: &Board, stated: Option<Rect>, needed: PointSet) -> Rect {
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
