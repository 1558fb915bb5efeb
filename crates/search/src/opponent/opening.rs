//! Keeps the first moves where the proverbs put them, since playouts say least there.

use twoeyes_rules::{Point, Rect, Symmetry};

use crate::fast::{Bits, FastBoard, PASS};

/// The points to choose from, while the opening lasts.
pub fn opening_points<const W: usize>(board: &FastBoard<W>) -> Option<Bits<W>> {
    let stones = board.points - board.empty;
    let on_lines = |lines: std::ops::RangeInclusive<u8>| -> Bits<W> {
        let on_them = |&cell: &_| lines.contains(&Bits::<W>::point(cell).line(board.size));
        board.points.into_iter().filter(on_them).collect()
    };
    if board.size < 11 {
        return (board.size >= 5 && stones.len() < 3)
            .then(|| on_lines(if board.size >= 7 { 3..=5 } else { 2..=3 }));
    }
    if stones.len() > u32::from(board.size) || board.in_atari.any() {
        return None;
    }
    let in_contact =
        board.last != PASS && (Bits::ring(board.last) & board.stones(board.to_play)).any();
    if in_contact {
        return Some(Bits::ring(board.last).grown() | on_lines(3..=4));
    }
    let corners = empty_corners(board);
    Some(if corners.any() {
        corners
    } else {
        on_lines(3..=4)
    })
}

/// The 4-4 and 3-4 points of each corner that has no stone.
fn empty_corners<const W: usize>(board: &FastBoard<W>) -> Bits<W> {
    let reach = if board.size >= 15 { 5 } else { 4 };
    let corner = Rect::new(Point::new(0, 0), Point::new(reach, reach));
    let is_empty = |way: &Symmetry| {
        (Bits::from_points(way.rect(corner, board.size).points()) - board.empty).is_empty()
    };
    let points =
        |way: Symmetry| [Point::new(3, 3), Point::new(2, 3)].map(|p| way.point(p, board.size));
    let ways = Symmetry::ALL.into_iter().filter(is_empty);
    ways.flat_map(points).map(Bits::<W>::cell).collect()
}
