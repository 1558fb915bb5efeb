use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twoeyes_rules::{Board, Color, Illegal, Point, PointSet, Position};

use super::*;
use crate::random::Random;

/// Plays at random on both boards, and compares everything that the fast one keeps up to date.
fn follows_the_rules<const W: usize>(size: u8, seed: u64) {
    let mut position = Position::empty(size).unwrap();
    let mut fast = FastBoard::<W>::new(position.board(), Color::Black);
    let mut random = Random::new(seed);
    for _ in 0..30 + 2 * usize::from(size).pow(2) {
        let color = fast.to_play;
        if fast.vacant_count() == 0 {
            break;
        }
        let cell = fast.vacant(random.below(fast.vacant_count() as u32) as usize);
        let point = Bits::<W>::point(cell);
        let preview = position.preview(color, point);
        match preview {
            Err(Illegal::Superko { .. }) => continue,
            Err(Illegal::Ko { .. }) if fast.last == PASS => continue,
            _ => assert_eq!(
                fast.is_legal(cell),
                preview.is_ok(),
                "{point} on {position:?}"
            ),
        }
        if let Ok(effect) = preview {
            assert_eq!(fast.taken_by(cell, color).points(), effect.captured);
            assert_eq!(
                fast.group_after(cell, color).liberties.points(),
                effect.group.liberties
            );
            assert_eq!(fast.is_self_atari(cell, color), effect.group.in_atari());
        }
        let cell = if preview.is_ok() { cell } else { PASS };
        position.make(color, Bits::<W>::move_at(cell)).unwrap();
        fast.play(cell);
        assert_same(&fast, &position);
    }
}

fn assert_same<const W: usize>(fast: &FastBoard<W>, position: &Position) {
    let board = position.board();
    let mut in_atari = PointSet::EMPTY;
    for group in board.groups() {
        let stone = Bits::<W>::cell(group.stones.first().unwrap());
        assert_eq!(fast.group(stone).stones.points(), group.stones);
        assert_eq!(fast.group(stone).liberties.points(), group.liberties);
        assert_eq!(fast.liberty_count(stone) as usize, group.liberties.len());
        assert_eq!(fast.stone_count(stone) as usize, group.stones.len());
        in_atari.extend(group.stones.iter().filter(|_| group.in_atari()));
    }
    assert_eq!(fast.in_atari.points(), in_atari);
    let vacant: Bits<W> = (0..fast.vacant_count())
        .map(|place| fast.vacant(place))
        .collect();
    assert_eq!((vacant.points(), vacant), (board.empty(), fast.empty));
    let fresh = FastBoard::<W>::from_position(position, fast.to_play);
    assert_eq!(fresh.ko, fast.ko);
    assert!(
        vacant
            .into_iter()
            .all(|cell| fresh.neighbourhood(cell) == fast.neighbourhood(cell))
    );
    let count = twoeyes_rules::Count::new(
        board,
        PointSet::EMPTY,
        Default::default(),
        Default::default(),
    );
    for color in Color::BOTH {
        assert_eq!(fast.stones(color).points(), board.stones(color));
        assert_eq!(fast.captures(color), position.captures()[color]);
        assert_eq!(fast.area(color).len(), count.area(color));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_small_board_follows_the_rules(size in 2..=9u8, seed: u64) {
        follows_the_rules::<SMALL>(size, seed);
    }

    #[test]
    fn the_large_board_follows_the_rules(size in 2..=19u8, seed: u64) {
        follows_the_rules::<LARGE>(size, seed);
    }
}

fn small(diagram: &str, to_play: Color) -> FastBoard<SMALL> {
    FastBoard::new(
        &diagram.replace('/', "\n").parse::<Board>().unwrap(),
        to_play,
    )
}

fn at(point: &str) -> Cell {
    Bits::<SMALL>::cell(point.parse::<Point>().unwrap())
}

#[test]
fn a_ladder_works_until_a_stone_stands_in_its_way() {
    let open = small(
        "......./......./......./......./.XO..../..XX.../.......",
        Color::Black,
    );
    assert_eq!(
        open.ladder_attacks(at("C3"), Color::White)
            .points()
            .to_string(),
        "C4"
    );
    let broken = small(
        "......./......./......./.....O./.XO..../..XX.../.......",
        Color::Black,
    );
    assert!(broken.ladder_attacks(at("C3"), Color::White).is_empty());
}

#[test]
fn eye_spaces_have_their_vital_points() {
    for (bottom_rows, vital) in [
        ("OOOOO/OOOOO/...OO", Some("B1")),
        ("OOOOO/.OOOO/..OOO", Some("A1")),
        ("OOOOO/O.OOO/...OO", Some("B1")),
        ("OOOOO/..OOO/...OO", Some("B1")),
        ("O.OOO/...OO/..OOO", Some("B2")),
        ("OOOOO/OOOOO/....O", None),
        ("OOOOO/..OOO/..OOO", None),
        ("OOOOO/...OO/...OO", None),
    ] {
        let board = small(&format!("...../OOOOO/{bottom_rows}"), Color::Black);
        assert_eq!(
            board.vital_point(at("A1"), Color::White),
            vital.map(at),
            "{bottom_rows}"
        );
    }
}

#[test]
fn filling_with_a_dead_shape_has_a_point_and_breaking_a_seki_has_none() {
    let dead = small(
        "......./......./......./XXXXXX./OOOOOX./OOOOOX./.XX.OX.",
        Color::Black,
    );
    assert!(!dead.is_pointless_sacrifice(at("A1")));
    let seki = small(
        "......./......./......./XXXXXXX/OOOOOOX/OOOOOOX/.XXX.OX",
        Color::Black,
    );
    assert!(seki.is_pointless_sacrifice(at("A1")));
}

#[test]
fn shapes_are_the_same_for_both_colours_and_every_way_round() {
    let board: Board = ".....\n.XOX.\n.....\n.....\n.....".parse().unwrap();
    let hane: Point = "C3".parse().unwrap();
    for way in twoeyes_rules::Symmetry::ALL {
        let turned = way.board(&board);
        for (board, color) in [
            (turned, Color::Black),
            (turned.colors_swapped(), Color::White),
        ] {
            let around =
                FastBoard::<SMALL>::new(&board, color).neighbourhood(Bits::<SMALL>::cell(hane));
            assert_eq!(Patterns::get().weight(around, color), 70);
        }
    }
}
