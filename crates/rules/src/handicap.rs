use crate::{Point, PointSet};

/// The most handicap stones that have fixed places on a board of `size`, as GTP defines them.
pub const fn max_handicap(size: u8) -> u8 {
    match size {
        0..7 => 0,
        7 => 4,
        _ if size.is_multiple_of(2) => 4,
        _ => 9,
    }
}

/// Where Black's handicap stones go. `None` unless `stones` is from 2 to [`max_handicap`].
pub fn handicap_points(size: u8, stones: u8) -> Option<PointSet> {
    if !(2..=max_handicap(size)).contains(&stones) {
        return None;
    }
    let near = if size < 12 { 2 } else { 3 };
    let (middle, far) = (size / 2, size - 1 - near);
    let corners_then_sides = [
        (near, near),
        (far, far),
        (near, far),
        (far, near),
        (near, middle),
        (far, middle),
        (middle, near),
        (middle, far),
    ];
    let centre = (stones >= 5 && stones % 2 == 1).then_some((middle, middle));
    let others = usize::from(stones) - usize::from(centre.is_some());
    Some(
        corners_then_sides
            .into_iter()
            .take(others)
            .chain(centre)
            .map(|(col, row)| Point::new(col, row))
            .collect(),
    )
}

/// The points that a board of `size` marks with a dot.
pub fn star_points(size: u8) -> PointSet {
    match size {
        5 | 7 => Point::new(size / 2, size / 2).into(),
        _ => handicap_points(size, max_handicap(size).min(if size < 15 { 5 } else { 9 }))
            .unwrap_or_default(),
    }
}
