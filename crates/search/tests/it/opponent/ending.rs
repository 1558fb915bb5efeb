use twoeyes_rules::{Board, Color, Point, PointSet, Position, Symmetry};
use twoeyes_search::ending::{BentFour, Ending, judge, judge_with};

use super::{SEKI, SETTLED, board};

fn points(names: &str) -> PointSet {
    names.parse().unwrap()
}

/// A diagram whose rows end in `/`, and its stones in lower case.
fn with_dead_stones(diagram: &str) -> (Board, PointSet) {
    let diagram = diagram.replace('/', "\n");
    let whole = board(&diagram.to_uppercase());
    let living = board(&diagram.replace(['x', 'o'], "."));
    (whole, whole.occupied() - living.occupied())
}

#[test]
fn finds_the_dead_stones_of_beginners_games() {
    let games = include_str!("endings.txt").lines();
    for diagram in games.filter(|line| !line.starts_with('#')) {
        let (board, dead) = with_dead_stones(diagram);
        let ending = judge(&board, 1);
        assert_eq!(ending.dead, dead, "\n{board}");
        assert!(ending.is_finished(), "\n{board}");
    }
}

#[test]
fn a_seki_lives_every_way_round() {
    for way in Symmetry::ALL {
        let expected = Ending {
            seki: points("B9 A8 B8 C8 D9 F9 D8 E8 F8")
                .iter()
                .map(|point| way.point(point, 9))
                .collect(),
            ..Ending::default()
        };
        assert_eq!(judge(&way.board(&board(SEKI)), 1), expected);
    }
}

#[test]
fn stones_inside_an_eye_space_are_in_seki_unless_they_can_make_a_dead_shape() {
    let top = "........./........./........./........./........./XXXXXXXX.";
    for bottom in [
        "XXXXXXXX./OOOOOO.X./.XXX.O.X.",
        "OOOOOOXX./OOOOOOX../.XXX.OX..",
        "oooooXXX./oooooX.../.XX.oX...",
    ] {
        let (board, dead) = with_dead_stones(&format!("{top}/{bottom}"));
        let ending = judge(&board, 1);
        assert_eq!(ending.dead, dead, "\n{board}");
        assert_eq!(ending.seki.is_empty(), !dead.is_empty(), "\n{board}");
    }
}

#[test]
fn a_gap_in_a_wall_is_an_open_border() {
    let closed = board(SETTLED);
    assert!(judge(&closed, 1).is_finished());
    let ending = judge(&closed.without(points("D1 E1")), 1);
    assert!(points("D1 E1").is_subset(ending.open_borders));
    assert!(!ending.open_borders.intersects(points("A7 G7")));
}

#[test]
fn dame_do_not_keep_a_game_open() {
    let ending = judge(&board(&"..X.O..\n".repeat(7)), 1);
    assert_eq!(ending.dame, points("D1 D2 D3 D4 D5 D6 D7"));
    assert!(ending.is_finished());
}

#[test]
fn a_group_that_the_next_move_decides_is_unclear() {
    let (board, _) = with_dead_stones("......./......./......./.X.X.../XXXXX../OOOOX../...OX..");
    assert_eq!(judge(&board, 1).unclear, points("A2 B2 C2 D2 D1"));
}

#[test]
fn an_empty_board_is_not_finished() {
    for size in [2, 9, 13] {
        let ending = judge(&Board::new(size).unwrap(), 1);
        assert!(ending.dead.is_empty() && !ending.is_finished());
    }
}

/// Black walls in a white corner, and White has the right side.
fn corner(rows: [&str; 5]) -> (Board, PointSet) {
    let rows = ["....."; 4].into_iter().chain(rows);
    let rows: Vec<String> = rows.map(|row| format!("{row:.<5}XO..")).collect();
    with_dead_stones(&rows.join("/"))
}

#[test]
fn dead_shapes_are_dead_however_many_dame_are_open() {
    for rows in [
        [".....", "XXXXX", "oooXX", "..ooX", "..o.X"],
        [".....", "XXXXX", "ooo..", "..oo.", "..o.."],
        ["XXXX.", "...XX", "ooo.X", "..o.X", "..o.X"],
        [".....", "XXXXX", "oooo.", ".X.o.", "..oo."],
        [".....", ".....", "XXXXX", "oooo.", ".X.o."],
    ] {
        let (board, dead) = corner(rows);
        for way in [Symmetry::ALL[0], Symmetry::ALL[5]] {
            let ending = judge(&way.board(&board), 1);
            assert_eq!(ending.dead, way.points(dead, 9), "\n{board}");
            assert!(
                ending.unclear.is_empty() && ending.seki.is_empty(),
                "\n{board}"
            );
        }
    }
}

#[test]
fn a_proof_overrules_an_estimate_either_way() {
    let sure = |board: &Board, owner: f32| -> Vec<_> {
        let corner = points("A1 A2 A3 B1 B2 B3 C1 C2 C3 D1 D2 E1 E2");
        let black = |it: Point| if it.col() > 5 { -1.0 } else { 1.0 };
        let of = |it| {
            (
                it,
                if corner.contains(it) {
                    owner
                } else {
                    black(it)
                },
            )
        };
        board.points().iter().map(of).collect()
    };
    let (board, dead) = corner([".....", "XXXXX", "oooXX", "..ooX", "..o.X"]);
    assert_eq!(judge_with(&board, &sure(&board, -1.0), 1).dead, dead);
    let (board, _) = corner([".....", ".....", "XXXXX", "OOOOO", "....O"]);
    let ending = judge_with(&board, &sure(&board, 1.0), 1);
    assert!(ending.dead.is_empty() && ending.is_finished());
}

#[test]
fn bent_four_in_the_corner_is_dead_and_its_ko_can_be_shown() {
    for rows in [
        ["XXX..", "ooXX.", ".oXXX", "XoooX", "XX.oX"],
        ["XXXX.", "oo.X.", ".o.XX", "Xooo.", "XX.o."],
        [".....", "XXXXX", "ooXXX", ".oooo", "XXX.o"],
    ] {
        let (board, dead) = corner(rows);
        let ending = judge(&board, 1);
        assert_eq!(ending.dead, dead, "\n{board}");
        assert!(ending.seki.is_empty() && ending.is_finished(), "\n{board}");
        let line = BentFour::among(&board, dead).unwrap().line(&board).unwrap();
        let mut position = Position::new(board).unwrap();
        for (color, played) in Color::BOTH.into_iter().cycle().zip(line) {
            position.make(color, played).unwrap();
        }
        assert_eq!(position.forbidden_by_repetition(Color::White), points("A1"));
    }
}

#[test]
fn in_a_snapback_the_bait_lives() {
    let (board, dead) = with_dead_stones("...XO../...XO../...XO../XXXXO../ooXOO../ooXO.../.XOO...");
    assert_eq!(judge(&board, 1).dead, dead);
}
