use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twoeyes_game::{GameEvent, Help, SavedGame, Topic, rematch};
use twoeyes_rules::{Color, Point};
use twoeyes_scene::Scene;
use twoeyes_search::ending::Ending;

use super::*;

fn action() -> impl Strategy<Value = Action> {
    use Action::*;
    let others = [
        Undo,
        ShowNext,
        PlayOn,
        Resume,
        AskWhy,
        CloseInquiry,
        Accept(Color::Black),
        Accept(Color::White),
    ];
    prop_oneof![
        60 => (0..5u8, 0..5u8).prop_map(|(col, row)| Tap(Point::new(col, row))),
        30 => Just(Pass),
        40 => prop::sample::select(others.to_vec()),
        1 => Just(Resign),
    ]
}

/// Answers that take no search, so that many games can be played.
fn careless(question: &GameQuestion) -> GameAnswer {
    let record = &question.record;
    match question.topic {
        Topic::Reply { .. } => {
            let legal = record.position.legal_points(record.to_play());
            let point = legal.iter().nth(record.moves() * 7 % 16);
            GameAnswer::Reply(point.map_or(Move::Pass, Move::Play))
        }
        Topic::Ending => {
            let dead = Scene::new(record.position.board()).in_atari;
            GameAnswer::Ending(
                Ending {
                    dead,
                    ..Ending::default()
                }
                .into(),
            )
        }
        Topic::Inquiry(_) => GameAnswer::Inquiry(None),
        _ => GameAnswer::Check(Box::default()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_pressed_the_game_stays_sound_and_survives_a_reload(
        opponent in prop::sample::select(&[Opponent::Easy, Opponent::Person][..]),
        learner in prop::sample::select(&Color::BOTH[..]),
        capture in prop::option::of(1..4u32),
        steps in prop::collection::vec((action(), 0..4usize), 0..70),
    ) {
        let mut game = start(GameSpec { size: 5, opponent, learner, capture, ..GameSpec::default() });
        for (action, answers) in steps {
            let before = game.record().clone();
            game.handle(action);
            for _ in 0..answers {
                if let Some(question) = game.question() {
                    game.answer(&question, careless(&question));
                }
            }
            let record = game.record();
            prop_assert!(before.result.is_none() || before == *record, "a result is final");
            prop_assert!(record.position.turns().windows(2).all(|pair| pair[0].color != pair[1].color));
            let is_stuck = *game.phase() == Phase::Turn && game.mover().is_none() && game.question().is_none();
            prop_assert!(!is_stuck && !said(&game).is_empty());
            prop_assert!(game.scene().dead.is_subset(record.position.board().occupied()));
            prop_assert!(rematch(record).start().is_ok());

            let moves: Vec<Move> = record.position.turns().iter().map(|turn| turn.played).collect();
            let mut retraced = record.truncated(0);
            for event in game.help().history(&moves) {
                match event {
                    GameEvent::Move(played) => retraced.position.make(retraced.to_play(), played)?,
                    GameEvent::Help(Help::Undo(taken)) => retraced = retraced.truncated(retraced.moves() - taken.len()),
                    GameEvent::Help(_) => {}
                }
            }
            prop_assert_eq!(&retraced.position, &record.position);

            let saved = SavedGame::from(&game);
            let reloaded: SavedGame = serde_json::from_str(&serde_json::to_string(&saved)?)?;
            prop_assert_eq!(SavedGame::from(&Game::from(reloaded)), saved);
        }
    }

    #[test]
    fn every_warning_is_a_legal_line_that_ends_in_the_capture(
        taps in prop::collection::vec((0..5u8, 0..5u8), 12),
    ) {
        let spec = GameSpec { size: 5, opponent: Opponent::Person, capture: Some(9), ..GameSpec::default() };
        let mut game = start(spec);
        for (col, row) in taps {
            game.handle(Action::Tap(Point::new(col, row)));
        }
        settle(&mut game);
        if let Phase::Warned { loss, .. } = game.phase() {
            let (mut position, mut color) = (game.record().position.clone(), game.record().to_play());
            prop_assert!(loss.stones.is_subset(position.board().stones(color.opponent())));
            for &played in &loss.line {
                position.make(color, played)?;
                color = color.opponent();
            }
            prop_assert!(position.last_turn().unwrap().captured.intersects(loss.stones));
        }
    }
}
