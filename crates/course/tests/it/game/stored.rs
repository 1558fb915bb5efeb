use twoeyes_game::{Control, Record, SavedGame, Session};
use twoeyes_progress::Document;
use twoeyes_rules::Color;

use super::*;

const GAME_V1: &str = include_str!("../../fixtures/game-v1.json");
const KEPT_GAME_V1: &str = include_str!("../../fixtures/kept-game-v1.json");

#[test]
fn a_version_1_game_carries_on_in_the_middle_of_its_count() {
    assert_eq!(SavedGame::VERSION, 1, "add a fixture of the new version");
    let mut game = Game::from(serde_json::from_str::<SavedGame>(GAME_V1).unwrap());
    settle(&mut game);
    assert_eq!(game.scene().dead, points("A1"));
    game.handle(Action::Accept(Color::White));
    assert_eq!(said(&game), "White won by 2.5 points.");
}

#[test]
fn a_version_1_kept_game_exports_as_sgf() {
    assert_eq!(Record::VERSION, 1, "add a fixture of the new version");
    let record: Record = serde_json::from_str(KEPT_GAME_V1).unwrap();
    let file = text::game::sgf(&record, "2026-01-31");
    let tree = &twoeyes_sgf::parse(&file).unwrap()[0];
    assert_eq!(tree.replay(None).unwrap().position, record.position);
    let facts = ["PW", "HA", "KM", "RU", "RE", "DT"].map(|name| tree.root().text(name).unwrap());
    assert_eq!(
        facts,
        [
            "Two Eyes (Normal)",
            "2",
            "0.5",
            "NZ",
            "B+48.5",
            "2026-01-31"
        ]
    );
}

#[test]
fn the_same_game_played_again_gives_white_a_point_for_each_handicap_stone() {
    let kept: Record = serde_json::from_str(KEPT_GAME_V1).unwrap();
    let mut session = Session::trial(start(kept.spec.clone()));
    session.press(Control::PlayAgain, 2);
    let spec = session.game().record().spec.clone();
    let record = Record {
        spec,
        ..kept.clone()
    };
    let terms = [&kept, &record].map(|it| text::game::terms(&it.spec));
    assert_eq!(terms[0], "Two handicap stones, komi 0.5");
    assert_eq!(
        terms[1],
        "Two handicap stones, komi 0.5 plus 2 for the stones"
    );
    assert_eq!(record.situation().komi.points(), 2.5);
    let territory = [&kept, &record].map(|it| it.final_count().unwrap().territory);
    assert_eq!(territory[0], territory[1]);
    let tree = &twoeyes_sgf::parse(&text::game::sgf(&record, "")).unwrap()[0];
    let facts = ["HA", "KM", "RU", "RE"].map(|name| tree.root().text(name).unwrap());
    assert_eq!(facts, ["2", "0.5", "Chinese", "B+46.5"]);
}

#[test]
fn a_result_without_a_count_is_written_with_its_winner() {
    let mut game = start(GameSpec {
        capture: Some(1),
        ..GameSpec::default()
    });
    force(&mut game, "A2 A1");
    let (unfinished, mut resigned) = (game.clone(), game.clone());
    resigned.handle(Action::Resign);
    force(&mut game, "B1");
    let results = [unfinished, resigned, game].map(|game| game.record().sgf_result());
    assert_eq!(results, ["", "W+R", "B+"]);
}

#[test]
fn a_stored_game_with_an_illegal_move_is_not_read() {
    let damaged = KEPT_GAME_V1.replace("\"B1\"", "\"C3\"");
    let error = serde_json::from_str::<Record>(&damaged).unwrap_err();
    assert!(error.to_string().contains("move 2"), "{error}");
}
