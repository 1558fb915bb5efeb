//! Classic shapes, whose answers are known.

use twoeyes_rules::{Color, Diagram, Move, Point, PointSet};
use twoeyes_search::solver::Goal::{Capture, Connect, Cut, Escape, Kill, Live};
use twoeyes_search::solver::Outcome::{Clean, Fails, Ko, Seki};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem};

use super::solver;

/// Black is to play in the lower left corner. `named` is the target, and any other stone.
pub fn problem(size: u8, goal: Goal, named: &str, rows: &str) -> Problem {
    let diagram: Diagram = rows.replace('/', "\n").parse().unwrap();
    let (board, _) = diagram.placed(size, Point::new(0, 0)).unwrap();
    let mut named = named.split(' ').map(|point| point.parse().unwrap());
    let problem = Problem::new(board, Color::Black, goal, named.next().unwrap());
    Problem {
        other: named.next(),
        ..problem
    }
}

/// Solves on a small and a large board, which are searched differently. `right` are among the
/// right moves, and `wrong` are not.
#[track_caller]
fn check(goal: Goal, named: &str, rows: &str, outcome: Outcome, right: &str, wrong: &str) {
    for size in [9, 19] {
        let solution = solver(&problem(size, goal, named, rows)).solve(&mut Budget::nodes(100_000));
        assert_eq!(solution.outcome, outcome, "{rows} on {size}");
        for (points, expected) in [(right, true), (wrong, false)] {
            for point in points.parse::<PointSet>().unwrap() {
                let is_right = solution.right.contains(&Move::Play(point));
                assert_eq!(is_right, expected, "{point} in {rows} on {size}");
            }
        }
    }
}

#[test]
fn dead_shapes_have_one_vital_point() {
    let straight_three = "X X X X X/O O O O X/. . . O X";
    check(Kill, "A2", straight_three, Clean, "B1", "A1 C1");
    let bulky_five = "X X X X X/O O O X X/. . O O X/. . . O X";
    check(Kill, "A3", bulky_five, Clean, "B1", "A1 A2 B2 C1");
    let square_four = "O O O O/X X X O/. . X O/. . X O";
    check(Live, "A3", square_four, Fails, "", "");
}

#[test]
fn a_false_eye_does_not_live() {
    let rows = "X X X X X X/O O O O X X/. O . . . X";
    check(Kill, "A2", rows, Clean, "D1", "C1");
}

#[test]
fn ko_and_seki_are_told_apart_from_life() {
    let corner_four = "X X X X X/O O X X X/. O O O X/. . . O X";
    check(Kill, "A3", corner_four, Ko, "B1", "A2 C1");
    let shared_liberties = "O O O O O O O/X X X X X X O/. O O O . X O";
    check(Live, "A2", shared_liberties, Seki, "", "A1 E1");
}

#[test]
fn bent_four_in_the_corner_is_dead() {
    let rows = "O O O O O O/X X X X X O/. X X X X O/O O . X O O";
    check(Live, "A3", rows, Fails, "", "");
}

#[test]
fn a_ladder_works_unless_it_is_broken() {
    let ladder = ". . . . X ./. . . X O X/. . . . . X/. . . . . ./. . . . . ./. . . . . .";
    check(Capture, "E5", ladder, Clean, "E4", "");
    let running = ". . . . O ./. . . O X O/. . . . . O/. . . . . ./. . . . . ./. . . . . .";
    check(Escape, "E5", running, Fails, "", "");
    let broken = ". . . . O ./. . . O X O/. . . . . O/. . . . . ./. X X . . ./. . . . . .";
    check(Escape, "E5", broken, Clean, "E4", "");
}

#[test]
fn a_net_needs_no_atari() {
    let rows = ". . . X X ./. . . . O X/. . . . . X/. . . . . ./. O O . . ./. . . . . .";
    check(Capture, "E5", rows, Clean, "D4", "D5 E4");
}

#[test]
fn a_group_with_only_a_false_eye_is_dead_and_not_a_ko() {
    let rows = "X X X X X X/O O O X X X/. O . O X X";
    let solution = solver(&problem(9, Capture, "B1", rows)).solve(&mut Budget::nodes(100_000));
    assert_eq!(solution.outcome, Clean);
    assert!(solution.right.contains(&Move::Pass));
}

#[test]
fn stones_connect_under_a_cut_on_the_first_line() {
    let rows =
        ". . O O O . ./. . . O . . ./. X X O X X ./. . X O X . ./. . X O X . ./. . . . . . .";
    check(Connect, "C2 E2", rows, Clean, "D1", "C1 E1");
}

#[test]
fn a_bamboo_joint_cannot_be_cut() {
    let rows = ". . O O . ./. X . . X ./. . O O . ./. . . . . ./. . . . . .";
    check(Cut, "C3 C5", rows, Fails, "", "");
}

#[test]
fn stones_on_the_edge_that_can_be_chased_make_no_eye_false() {
    let rows = "O O O O . ./X X X O O O/X X . X X ./. X X O O O";
    check(Live, "B2", rows, Clean, "F2", "G1 C2");
}
