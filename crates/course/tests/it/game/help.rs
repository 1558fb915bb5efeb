use twoeyes_game::{GameEvent, Help, SavedGame};

use super::*;

/// Black's stones at C4 are in atari.
const IN_DANGER: &str = "
    . . . . . . .
    . . . . . . .
    . . O O . . .
    . O X X . X .
    . . O O . . .
    . . . . . X .
    . . . . . . .";

fn stored(game: &Game) -> Game {
    let text = serde_json::to_string(&SavedGame::from(game)).unwrap();
    serde_json::from_str::<SavedGame>(&text).unwrap().into()
}

#[test]
fn the_history_has_every_hint_and_every_move_that_was_taken_back() {
    let mut game = start(GameSpec {
        size: 5,
        ..GameSpec::default()
    });
    force(&mut game, "C3 B2 D4 B4");
    act(&mut game, Action::Hint);
    game.handle(Action::Undo);
    game.handle(Action::Undo);
    force(&mut game, "D2");

    let game = stored(&game);
    let history = game.help().history(&["D2".parse().unwrap()]);
    let history = history.into_iter().map(|event| match event {
        GameEvent::Move(played) => played.to_string(),
        GameEvent::Help(Help::Undo(taken)) => format!("back {}", taken.len()),
        GameEvent::Help(help) => format!("{help:?}"),
    });
    assert_eq!(
        history.collect::<Vec<_>>().join(", "),
        "C3, B2, D4, B4, Hint, back 2, back 2, D2"
    );
    assert!(game.help().is_complete);
}

#[test]
fn a_warning_is_stored_with_the_game_and_logged_once() {
    let mut game = start(on_board(IN_DANGER, Opponent::Easy));
    act(&mut game, tap("A1"));
    assert!(matches!(game.phase(), Phase::Warned { .. }));
    assert_eq!(stored(&game), game);
    assert_eq!(game.help().warnings(), 1);
}

#[test]
fn a_game_stored_without_a_log_does_not_claim_to_have_had_no_help() {
    let saved: SavedGame =
        serde_json::from_str(include_str!("../../fixtures/game-v1.json")).unwrap();
    assert!(!Game::from(saved).help().is_complete);
}

#[test]
fn resigning_before_placing_a_stone_is_a_forfeit() {
    for (handicap, moves, is_forfeit) in [
        (0, "", true),
        (2, "E5", true),
        (0, "pass E5", true),
        (0, "E5", false),
    ] {
        let mut game = start(GameSpec {
            handicap,
            ..GameSpec::default()
        });
        force(&mut game, moves);
        game.handle(Action::Resign);
        assert_eq!(game.record().is_forfeit(), is_forfeit, "{moves}");
        assert_eq!(said(&game).contains("does not count"), is_forfeit);
    }
}
