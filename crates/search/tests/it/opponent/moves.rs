use twoeyes_rules::{Board, Color, Komi, Move, Point};
use twoeyes_search::opponent::{
    Level, MoveRequest, Objective, Opponent, Reason, Tactic, reason_for,
};

use super::*;

/// White's group lives or dies at B1, and the game with it.
const STRAIGHT_THREE: &str = "
    . . . X O . .
    . . . X O O O
    . . . X O . .
    . X . X O O O
    X X X X X X O
    O O O O X X O
    . . . O X X O";

#[test]
fn no_level_breaks_a_seki_however_far_behind() {
    for color in Color::BOTH {
        for (level, mv) in answers(&situation(board(SEKI), color)) {
            // Hard may try its luck in Black's wide corner.
            let allowed = mv == "pass" || (level == Level::Hard && !mv.ends_with('9'));
            assert!(allowed, "{level:?} as {color} plays {mv}");
        }
    }
}

#[test]
fn every_level_passes_in_a_settled_game() {
    for color in Color::BOTH {
        let mut settled = situation(board(SETTLED), color);
        settled.position.pass(color.opponent());
        for (level, mv) in answers(&settled) {
            assert_eq!(mv, "pass", "{level:?} as {color}");
        }
    }
}

#[test]
fn every_level_closes_a_border_before_it_passes() {
    let mut open = board(SETTLED);
    open.set("D1".parse().unwrap(), None);
    let mut open = situation(open, Color::Black);
    open.position.pass(Color::White);
    for (level, mv) in answers(&open) {
        assert_ne!(mv, "pass", "{level:?}");
    }
}

#[test]
fn no_level_passes_while_a_large_group_is_only_probably_dead() {
    let fight = board(
        "
        . X X . . . . . .
        . X O O . . . . .
        . X O O . . . . .
        . X X O O . X . .
        . X O O O O X . .
        O O X O O X X . .
        . X X O X X O X .
        . X O X X O O . .
        . . O . . . . . .",
    );
    for (level, mv) in answers(&situation(fight, Color::Black)) {
        assert_ne!(mv, "pass", "{level:?}");
    }
}

#[test]
fn in_a_dispute_dead_stones_are_taken_before_passing() {
    let mut request = MoveRequest {
        cleanup: true,
        ..request(situation(board(SETTLED), Color::Black), Level::Easy, 1)
    };
    while let Move::Play(point) = answer(&request) {
        let position = &mut request.situation.position;
        position.play(Color::Black, point).unwrap();
        position.pass(Color::White);
    }
    assert_eq!(request.situation.position.captures().black, 1);
}

#[test]
fn hard_finds_the_vital_point_for_either_side() {
    for color in Color::BOTH {
        let request = request(situation(board(STRAIGHT_THREE), color), Level::Hard, 1);
        assert_eq!(answer(&request).to_string(), "B1", "{color}");
    }
}

#[test]
fn a_withheld_tactic_is_not_used_while_there_is_another_move() {
    let mut open = board(STRAIGHT_THREE);
    for point in ["D7", "E7"] {
        open.set(point.parse().unwrap(), None);
    }
    let free = request(situation(open, Color::Black), Level::Hard, 1);
    let held_back = MoveRequest {
        withheld: vec![Tactic::VitalPoint],
        ..free.clone()
    };
    assert_eq!(answer(&free).to_string(), "B1");
    assert_ne!(answer(&held_back).to_string(), "B1");
}

#[test]
fn when_one_capture_wins_it_is_taken_or_prevented() {
    let atari = board(". . . . .\n. . X . .\n. X O X .\n. . . . .\nO . . . O");
    for color in Color::BOTH {
        let mut race = situation(atari, color);
        race.objective = Objective::FirstCapture { stones: 1 };
        for level in [Level::Normal, Level::Hard] {
            let mv = answer(&request(race.clone(), level, 1));
            assert_eq!(mv.to_string(), "C2", "{level:?} as {color}");
        }
    }
}

#[test]
fn every_level_opens_in_the_corners_of_a_large_board() {
    for level in Level::ALL {
        let mut request = request(situation(Board::new(19).unwrap(), Color::Black), level, 1);
        request.playouts = 20;
        let mut corners = Vec::new();
        for color in Color::BOTH.into_iter().cycle().take(4) {
            request.situation.to_play = color;
            let mv = answer(&request);
            assert_eq!(reason_for(&request.situation, mv), Reason::Corner);
            request.situation.position.make(color, mv).unwrap();
            corners.extend(mv.point().map(|at: Point| (at.col() > 9, at.row() > 9)));
        }
        corners.sort();
        corners.dedup();
        assert_eq!(corners.len(), 4, "{level:?}");
    }
}

#[test]
fn a_request_always_gets_the_same_answer() {
    let mut empty = situation(Board::new(7).unwrap(), Color::Black);
    empty.komi = Komi::from_points(0.5).unwrap();
    assert_eq!(answers(&empty), answers(&empty));
}

#[test]
fn the_clock_ends_a_search() {
    let empty = situation(Board::new(9).unwrap(), Color::Black);
    for level in Level::ALL {
        let endless = MoveRequest {
            playouts: u32::MAX,
            ..request(empty.clone(), level, 1)
        };
        let choice = Opponent::default().choose(&endless, &mut || 1.0);
        assert!(choice.mv.point().is_some() && choice.playouts <= 32);
    }
}
