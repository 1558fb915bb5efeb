//! Random games, held against a second engine that is too plain to be wrong.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use twoeyes_rules::{Board, Color, Count, Komi, Point, PointSet, Position, Symmetry};

type Stones = BTreeMap<Point, Color>;

fn stones(board: &Board) -> Stones {
    board
        .points()
        .iter()
        .filter_map(|point| Some((point, board.get(point)?)))
        .collect()
}

/// The group at `start`, if it has no liberty.
fn smothered(stones: &Stones, start: Point, size: u8) -> BTreeSet<Point> {
    let (mut group, mut todo) = (BTreeSet::from([start]), vec![start]);
    while let Some(point) = todo.pop() {
        for next in point.neighbours(size) {
            match stones.get(&next) {
                None => return BTreeSet::new(),
                Some(&color) if color == stones[&start] && group.insert(next) => todo.push(next),
                Some(_) => {}
            }
        }
    }
    group
}

fn plainly_after(seen: &[Stones], color: Color, point: Point, size: u8) -> Option<Stones> {
    let mut next = seen.last()?.clone();
    if next.insert(point, color).is_some() {
        return None;
    }
    for beside in point.neighbours(size) {
        if next.get(&beside) == Some(&color.opponent()) {
            let taken = smothered(&next, beside, size);
            next.retain(|point, _| !taken.contains(point));
        }
    }
    (smothered(&next, point, size).is_empty() && !seen.contains(&next)).then_some(next)
}

/// A size, and moves to try. Small boards repeat themselves often.
fn tries() -> impl Strategy<Value = (u8, Vec<(Color, Point)>)> {
    prop_oneof![3 => 2..=4u8, 1 => 5..=19u8].prop_flat_map(|size| {
        let one = (0..2usize, 0..size, 0..size)
            .prop_map(|(color, col, row)| (Color::BOTH[color], Point::new(col, row)));
        (Just(size), prop::collection::vec(one, 0..150))
    })
}

fn played(size: u8, moves: impl IntoIterator<Item = (Color, Point)>) -> Position {
    let mut position = Position::empty(size).unwrap();
    for (color, point) in moves {
        let _ = position.play(color, point);
    }
    position
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn moves_resolve_as_in_the_plain_engine((size, moves) in tries()) {
        let mut position = Position::empty(size).unwrap();
        let mut seen = vec![Stones::new()];
        for (color, point) in moves {
            let expected = plainly_after(&seen, color, point, size);
            let forbidden = position.forbidden_by_repetition(color).contains(point);
            let preview = position.preview(color, point);
            prop_assert_eq!(position.legal_points(color).contains(point), expected.is_some());
            prop_assert_eq!(position.play(color, point), preview);
            prop_assert_eq!(preview.is_ok(), expected.is_some());
            prop_assert_eq!(preview.is_err_and(|why| why.is_repetition()), forbidden);
            seen.extend(expected);
            prop_assert_eq!(Some(&stones(position.board())), seen.last());
        }
    }

    #[test]
    fn undo_restores_everything((size, moves) in tries()) {
        let before = played(size, moves[..moves.len() / 2].iter().copied());
        prop_assert_eq!(played(size, moves).truncated(before.turns().len()), before);
    }

    #[test]
    fn the_rules_are_the_same_turned_and_recoloured((size, moves) in tries(), turn in 0..8usize) {
        let symmetry = Symmetry::ALL[turn];
        let turned = played(size, moves.iter().map(|&(color, point)| (color.opponent(), symmetry.point(point, size))));
        prop_assert_eq!(symmetry.inverse().board(turned.board()).colors_swapped(), *played(size, moves).board());
    }

    #[test]
    fn a_count_gives_each_point_one_owner((size, moves) in tries()) {
        let position = played(size, moves);
        let dead = position.board().groups().step_by(3).map(|group| group.stones).collect::<PointSet>();
        let count = Count::new(position.board(), dead, position.captures(), Komi::STANDARD);
        let total = count.area(Color::Black) + count.area(Color::White) + count.dame.len() as u32;
        prop_assert_eq!(total, u32::from(size).pow(2));
        for color in Color::BOTH {
            prop_assert!(position.board().beside(count.territory[color]).is_subset(count.stones[color]));
        }
    }

    #[test]
    fn a_diagram_reads_back((size, moves) in tries()) {
        let board = *played(size, moves).board();
        prop_assert_eq!(board.to_string().parse::<Board>(), Ok(board));
    }

    #[test]
    fn a_diagram_is_read_with_any_spacing_and_refused_at_a_stray_sign(
        (size, moves) in tries(),
        space in "[ \\t]{0,2}",
        sign in "[#é!]",
        row in any::<prop::sample::Index>(),
    ) {
        let board = *played(size, moves).board();
        let mut rows: Vec<String> = board.to_string().lines().map(|row| row.replace(' ', &space)).collect();
        prop_assert_eq!(rows.join("\r\n").parse::<Board>(), Ok(board));
        let row = row.index(rows.len());
        rows[row] += &sign;
        prop_assert_eq!(rows.join("\n").parse::<Board>().unwrap_err().line, Some(row));
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_reason(text in "[XOxo.+# \\t\\r\\né]{0,60}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.occupied().len(), text.matches(['X', 'O', 'x', 'o']).count()),
            Err(error) => prop_assert!(error.line.is_none_or(|line| line < text.lines().count())),
        }
    }
}
