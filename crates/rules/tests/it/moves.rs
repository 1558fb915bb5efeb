use twoeyes_rules::Color::{Black, White};
use twoeyes_rules::{Board, BoardError, Illegal, Position, handicap_points, star_points};

use crate::{at, position, set};

#[test]
fn a_stone_in_atari_is_taken_or_extends() {
    let start = position(9, "E6 D5 F5", "E5");
    assert_eq!(
        start.board().group_at(at("E5")).unwrap().liberties,
        set("E4")
    );

    let mut taken = start.clone();
    assert_eq!(taken.play(Black, at("E4")).unwrap().captured, set("E5"));
    assert_eq!(taken.board().get(at("E5")), None);

    let extended = start.preview(White, at("E4")).unwrap().group;
    assert_eq!(
        (extended.stones, extended.liberties),
        (set("E5 E4"), set("D4 F4 E3"))
    );
}

#[test]
fn a_lone_stone_has_four_three_or_two_liberties() {
    let board = *position(19, "K10 T10 T19", "").board();
    let liberties =
        ["K10", "T10", "T19"].map(|point| board.group_at(at(point)).unwrap().liberties.len());
    assert_eq!(liberties, [4, 3, 2]);
}

#[test]
fn suicide_names_the_group_and_what_surrounds_it() {
    let refused = position(5, "A2 B2 C1", "A1").preview(White, at("B1"));
    assert_eq!(
        refused,
        Err(Illegal::Suicide {
            group: set("A1 B1"),
            surrounded_by: set("A2 B2 C1")
        })
    );
}

#[test]
fn passing_does_not_lift_a_ko() {
    let mut game = position(9, "A2 B1", "B2 C1");
    game.play(White, at("A1")).unwrap();
    game.pass(Black);
    game.pass(White);
    assert_eq!(
        game.preview(Black, at("B1")),
        Err(Illegal::Ko {
            captured: set("A1")
        })
    );
    assert_eq!(game.forbidden_by_repetition(Black), set("B1"));
    assert_eq!(game.forbidden_by_repetition(White), set(""));
}

#[test]
fn a_triple_ko_ends_on_its_sixth_move() {
    let mut game = position(19, "A1 B2 F1 G2 H1 L1 M2", "B1 C2 D1 H2 J1 M1 N2 O1");
    for (color, point) in [
        (Black, "C1"),
        (White, "G1"),
        (Black, "N1"),
        (White, "B1"),
        (Black, "H1"),
    ] {
        assert_eq!(game.play(color, at(point)).unwrap().captured.len(), 1);
    }
    assert_eq!(
        game.preview(White, at("M1")),
        Err(Illegal::Superko {
            captured: set("N1"),
            moves_ago: 5
        })
    );
}

#[test]
fn impossible_boards_and_points_are_refused() {
    assert_eq!(Board::new(1), Err(BoardError::Size(1)));
    assert_eq!(Board::new(20), Err(BoardError::Size(20)));
    assert_eq!(
        Position::new("X.\nOX".parse().unwrap()),
        Err(BoardError::NoLiberties(set("A1")))
    );
    assert_eq!(
        position(9, "", "").preview(Black, at("K1")),
        Err(Illegal::OffBoard)
    );
}

#[test]
fn handicap_stones_take_their_usual_places() {
    assert_eq!(handicap_points(19, 3), Some(set("D4 Q16 D16")));
    assert_eq!(
        handicap_points(19, 7),
        Some(set("D4 Q16 D16 Q4 D10 Q10 K10"))
    );
    assert_eq!(handicap_points(8, 5), None);
    assert_eq!(star_points(9), set("C3 G3 C7 G7 E5"));
    assert_eq!(star_points(19).len(), 9);
}
