//! The hint, the warning and the review's costs, held to each other and to known faults.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twoeyes_game::{Adviser, Findings, GameSpec, Record};
use twoeyes_rules::{Move, PointSet};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};

use super::{network, points};

fn with_network() -> Adviser {
    Adviser {
        network: Some(network()),
    }
}

fn after(mut record: Record, moves: &str) -> Record {
    for played in moves.split_whitespace() {
        record
            .position
            .make(record.to_play(), played.parse().unwrap())
            .unwrap();
    }
    record
}

fn game(size: u8, started_ms: u64, moves: &str) -> Record {
    after(
        Record::new(
            GameSpec {
                size,
                ..GameSpec::default()
            },
            started_ms,
        )
        .unwrap(),
        moves,
    )
}

#[test]
fn a_stone_left_in_atari_is_warned_of_in_every_game_with_or_without_the_network() {
    for mut adviser in [with_network(), Adviser::default()] {
        for (size, started_ms) in [(9, 0), (9, 77), (13, 1), (19, 2)] {
            let record = game(size, started_ms, "E5 E4 C7 D5 G7 F5 C3");
            let loss = adviser.check(&record, PointSet::EMPTY).loss;
            assert_eq!(
                loss.map(|loss| loss.stones),
                Some(points("E5")),
                "on {size}x{size}"
            );
        }
    }
}

#[test]
fn in_a_chapters_capture_game_the_hint_catches_the_stones_that_its_task_names() {
    for (chapter, stone) in [("ladders", "F6"), ("nets", "E5")] {
        let path = format!(
            "{}/../../lessons/{chapter}.toml",
            env!("CARGO_MANIFEST_DIR")
        );
        let file = twoeyes_content::load(chapter, &std::fs::read(path).unwrap());
        let record = Record::new(file.chapter.unwrap().game.unwrap().spec, 0).unwrap();
        let mut adviser = with_network();
        let passed = adviser
            .check(&after(record.clone(), "A1"), PointSet::EMPTY)
            .missed
            .unwrap();
        assert!(passed.stones.intersects(points(stone)));
        let hint = adviser.advise(&record).hint.played;
        let hinted = after(record, &hint.to_string());
        assert_eq!(adviser.check(&hinted, PointSet::EMPTY), Findings::default());
        let runner = Problem::new(
            *hinted.position.board(),
            hinted.to_play(),
            Goal::Escape,
            stone.parse().unwrap(),
        );
        let mut solver = Solver::new(&runner, 1 << 20).unwrap();
        let solution = solver.solve(&mut Budget::nodes(200_000));
        assert_eq!(solution.outcome, Outcome::Fails, "{chapter}: {hint}");
    }
}

#[test]
fn a_move_costs_nothing_beside_its_mirror_image() {
    let record = game(19, 0, "Q16 D4");
    let [one, other] = ["Q4", "D16"].map(|point| point.parse().unwrap());
    let comparison = with_network().compare(&record, one, other).unwrap();
    assert!(comparison.cost.abs() < 0.01, "{}", comparison.cost);
}

#[test]
fn the_hint_depends_on_the_position_alone_and_is_never_warned_of() {
    let (mut adviser, mut warnings) = (with_network(), 0);
    for seed in 0..3 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut record = game(7, seed, "");
        for _ in 0..30 {
            let advice = adviser.advise(&record);
            assert_eq!(
                advice,
                adviser.advise(&Record {
                    started_ms: 99,
                    ..record.clone()
                })
            );
            let hint = advice.hint.played;
            let wild = record
                .position
                .legal_points(record.to_play())
                .iter()
                .choose(&mut random);
            let played = wild
                .filter(|_| random.random_bool(0.5))
                .map_or(hint, Move::from);
            record.position.make(record.to_play(), played).unwrap();
            let is_faulted = adviser.check(&record, PointSet::EMPTY) != Findings::default();
            assert!(!(is_faulted && played == hint));
            warnings += u32::from(is_faulted);
        }
    }
    assert!(warnings >= 5, "{warnings}");
}

#[test]
fn on_a_finished_board_the_hint_is_to_pass() {
    let board = ". . X O . . .\n"
        .repeat(7)
        .replacen(". . X", ". O X", 1)
        .parse()
        .ok();
    let record = Record::new(
        GameSpec {
            board,
            ..GameSpec::default()
        },
        0,
    )
    .unwrap();
    let record = after(record, "A6 F4 B6 F2 B3 F6 B1");
    assert_eq!(with_network().advise(&record).hint.played, Move::Pass);
}
