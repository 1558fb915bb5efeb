use twoeyes_rules::Color::{Black, White};
use twoeyes_rules::{Board, ByColor, Count, Komi};

use crate::{position, set};

#[test]
fn dead_stones_count_for_the_opponent_and_dame_for_nobody() {
    let board: Board = "
        . X . O .
        . X O O .
        O X O . .
        . X O . .
        . X O . ."
        .parse()
        .unwrap();
    let count = Count::new(
        &board,
        set("A3"),
        ByColor { black: 0, white: 2 },
        Komi::HALF,
    );
    assert_eq!(count.dame, set("C5"));
    assert_eq!((count.area(Black), count.area(White)), (10, 14));
    assert_eq!(count.margin().to_string(), "W+4.5");
    assert_eq!(
        (
            count.territory_and_prisoners(Black),
            count.territory_and_prisoners(White)
        ),
        (6, 10)
    );
}

#[test]
fn stones_in_seki_live() {
    let game = position(
        9,
        "B9 G9 A8 B8 C8 G8 D7 E7 F7 G7 D6 D5 D4 D3 D2 D1",
        "D9 F9 D8 E8 F8 A7 B7 C7 C6 C5 C4 C3 C2 C1",
    );
    let count = Count::new(game.board(), set(""), game.captures(), Komi::STANDARD);
    assert_eq!(
        (count.area(Black), count.area(White), count.dame),
        (53, 27, set("C9"))
    );
    assert_eq!(count.margin().to_string(), "B+18.5");
}

#[test]
fn an_empty_board_belongs_to_nobody() {
    let count = Count::new(
        &Board::new(9).unwrap(),
        set(""),
        ByColor::default(),
        Komi::from_halves(0),
    );
    assert_eq!((count.margin().winner(), count.dame.len()), (None, 81));
}
