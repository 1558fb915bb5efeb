//! The ten opponents, over the network.

use twoeyes_game::{Computer, Record, rematch_among};
use twoeyes_rules::Color;
use twoeyes_search::ending;
use twoeyes_search::opponent::{MoveRequest, Tactic, points_using};

use super::*;

fn choose(network: Option<&mut Network>, opponent: Opponent, record: &Record, seed: u64) -> Move {
    let request = MoveRequest {
        situation: record.situation(),
        level: opponent.level().unwrap(),
        withheld: record.spec.withheld.clone(),
        cleanup: false,
        seed: seed << 16 | record.moves() as u64,
        playouts: 24,
    };
    let choice = Computer::default().choose(network, opponent, &request, &mut || 0.0);
    choice.mv
}

/// Plays a 7x7 game until the first pass.
fn until_a_pass(
    mut network: Option<&mut Network>,
    [black, white]: [Opponent; 2],
    seed: u64,
) -> Record {
    let spec = GameSpec {
        size: 7,
        ..GameSpec::default()
    };
    let mut record = Record::new(spec, 0).unwrap();
    while record.position.passes_in_a_row() == 0 {
        assert!(
            record.moves() < 150,
            "{black:?} against {white:?} is endless"
        );
        let opponent = if record.to_play() == Color::Black {
            black
        } else {
            white
        };
        let played = choose(network.as_deref_mut(), opponent, &record, seed);
        record.position.make(record.to_play(), played).unwrap();
    }
    record
}

#[test]
fn nobody_passes_while_groups_are_unsettled() {
    let mut network = network();
    for (seed, opponent) in (0..).zip(Opponent::COMPUTERS) {
        let players = [opponent, Opponent::Sleepy];
        let record = until_a_pass(Some(&mut network), players, seed);
        let board = record.position.board();
        assert!(record.moves() > 16, "{opponent:?}\n{board}");
        let unclear = ending::judge(board, seed << 16 | (record.moves() - 1) as u64).unclear;
        assert!(unclear.is_empty(), "{opponent:?} {unclear}\n{board}");
    }
}

#[test]
fn without_the_network_easy_does_not_pass_in_the_opening() {
    for seed in 0..6 {
        let players = [Opponent::Normal, Opponent::Easy];
        let record = until_a_pass(None, players, seed);
        assert!(record.moves() > 16, "{}", record.position.board());
    }
}

#[test]
fn a_stronger_opponent_wins() {
    let mut network = network();
    let wins = (0..4).filter(|&seed| {
        let players = [Opponent::Easy, Opponent::Steady];
        let record = until_a_pass(Some(&mut network), players, seed);
        let dead = ending::judge(record.position.board(), 0).dead;
        record.count(dead, PointSet::EMPTY).area.margin().winner() == Some(Color::White)
    });
    assert!(wins.count() >= 3);
}

#[test]
fn a_withheld_tactic_is_not_used() {
    let mut network = network();
    let diagram = "
        . . . . . . .
        . . . . . . .
        . . X . X . .
        . X O . O X .
        . . . . . . .
        . . . . . . .
        . . . . . . .";
    let mut record = Record::new(on_board(diagram, Opponent::Hard), 0).unwrap();
    let tactics = points_using(&Tactic::ALL, &record.situation());
    assert!(tactics.contains("D4".parse().unwrap()));
    record.spec.withheld = Tactic::ALL.to_vec();
    for (seed, opponent) in (0..).zip(Opponent::COMPUTERS) {
        let played = choose(Some(&mut network), opponent, &record, seed);
        assert!(!tactics.contains(played.point().unwrap()), "{opponent:?}");
    }
}

#[test]
fn everyone_passes_in_a_finished_game_and_settles_a_group_first() {
    let mut network = network();
    for (seed, opponent) in (0..).zip(Opponent::COMPUTERS) {
        for learner in Color::BOTH {
            let mut reply = |diagram| {
                let mut record = Record::new(on_board(diagram, opponent), 0).unwrap();
                record.position.make(learner, Move::Pass).unwrap();
                choose(Some(&mut network), opponent, &record, seed)
            };
            assert_eq!(reply(FINISHED), Move::Pass, "{opponent:?}");
            assert_ne!(reply(STRAIGHT_THREE), Move::Pass, "{opponent:?}");
        }
    }
}

#[test]
fn homework_and_capture_games_keep_to_three_levels() {
    let mut game = start(GameSpec::default());
    force(&mut game, "A1 A9 B1 B9 C1 C9 D1 D9 E1 E9");
    game.handle(Action::Resign);
    let next = rematch_among(game.record(), &Opponent::LEVELS);
    assert_eq!((next.opponent, next.handicap), (Opponent::Easy, 2));

    let mut spec = GameSpec {
        opponent: Opponent::Fierce,
        ..GameSpec::default()
    };
    spec.set_capture(Some(1));
    assert_eq!(spec.opponent, Opponent::Hard);
}
