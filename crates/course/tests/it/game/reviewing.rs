//! The review: which moments it picks, what it says of them, and how they are studied.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use twoeyes_course::jobs::{Engine, Job};
use twoeyes_game::Record;
use twoeyes_game::review::{
    Consequence, Fate, GameReview, Onward, ReviewSession, Study, Transcript,
};
use twoeyes_rules::{Color, Komi};
use twoeyes_text::game::review as words;

use super::*;

fn record(spec: GameSpec, moves: &str) -> Record {
    let mut record = Record::new(spec, 1).unwrap();
    for played in moves.split_whitespace() {
        record
            .position
            .make(record.to_play(), played.parse().unwrap())
            .unwrap();
    }
    record
}

fn session(game: impl Into<Transcript>) -> ReviewSession {
    ReviewSession::new(GameReview::new(game.into()))
}

fn finish(session: &mut ReviewSession) {
    let mut adviser = ADVISER.take();
    adviser.network.get_or_insert_with(network);
    while let Some(question) = session.question() {
        session.answer(&question, question.answer(&mut adviser));
    }
    ADVISER.set(adviser);
}

fn reviewed(spec: GameSpec, moves: &str) -> ReviewSession {
    let mut session = session(record(spec, moves));
    finish(&mut session);
    session
}

/// A close game, in which B1 decides White's corner.
fn corner(opponent: Opponent, moves: &str) -> ReviewSession {
    let komi = Komi::from_halves(25);
    reviewed(
        GameSpec {
            komi,
            ..on_board(STRAIGHT_THREE, opponent)
        },
        moves,
    )
}

fn says(session: &ReviewSession) -> String {
    words::status(session).1
}

fn play(session: &mut ReviewSession, played: &str) {
    session.play(played.parse().unwrap());
    finish(session);
}

#[test]
fn a_missed_kill_is_asked_about_and_then_shown_with_its_proof() {
    let mut session = corner(Opponent::Easy, "C7 B1");
    let mistake = session.review().mistakes()[0].clone();
    let stones = points("A2 B2 C2 D2 D1");
    assert!(
        matches!(mistake.contrast.consequence, Some(Consequence::Spares { stones: these, fate: Fate::Killed | Fate::Captured }) if these == stones),
        "{mistake:?}"
    );
    assert!((10.0..24.0).contains(&mistake.contrast.cost));

    session.open_moment(0);
    assert!(!says(&session).contains("B1") && session.scene().ghosts.len() == 1);
    for (tried, verdict) in [
        ("C7", "That is the game’s move"),
        ("A7", "A7 gives up about"),
        ("A2", "A2"),
        ("B1", "Yes, B1! B1 "),
    ] {
        play(&mut session, tried);
        assert!(says(&session).contains(verdict), "{}", says(&session));
    }
    assert!(says(&session).contains("the five white stones at B2"));
    assert!(stones.is_subset(session.scene().territory.black));
    session.show_line(false);
    assert!(!stones.intersects(session.scene().territory.black));

    let file = words::sgf(session.review(), session.tree(), "2026-01-02");
    assert!(
        file.contains("(;B[bg]\nC[The coach prefers B1.]")
            && file.contains("points better than C7"),
        "{file}"
    );
    assert_eq!(
        Transcript::read(&file, 0).unwrap().record.position,
        session.record().position
    );
}

#[test]
fn only_the_chosen_side_is_reviewed_and_a_point_overlooked_twice_is_one_lesson() {
    let mut session = corner(Opponent::Person, "C7 G7 A7 B1");
    let blamed = |session: &ReviewSession| -> Vec<Color> {
        session
            .review()
            .mistakes()
            .iter()
            .map(|it| it.color)
            .collect()
    };
    assert_eq!(
        blamed(&session)
            .iter()
            .filter(|&&it| it == Color::Black)
            .count(),
        1
    );
    session.set_side(Some(Color::White));
    finish(&mut session);
    assert_eq!(blamed(&session), [Color::White]);
}

#[test]
fn every_good_try_is_accepted() {
    let mut session = reviewed(GameSpec::default(), "E5 E3 A1 E7");
    let hint = session.review().looks()[2].hint.played.point().unwrap();
    let mirrored = twoeyes_rules::Point::new(8 - hint.col(), hint.row());
    session.open_moment(2);
    play(&mut session, &mirrored.to_string());
    assert!(
        matches!(
            session.study(),
            Some((_, Study::Shown { found: Some(_), .. }))
        ),
        "{}",
        says(&session)
    );
}

#[test]
fn nothing_is_blamed_once_the_game_is_decided() {
    let session = reviewed(
        GameSpec::default(),
        "A1 E5 A9 C4 J1 G6 J9 F3 B1 D7 H9 C6 A2 G4",
    );
    let review = session.review();
    assert!(review.leads()[8] < -30.0 && !review.mistakes().is_empty());
    assert!(
        review.mistakes().iter().all(|it| it.at < 8),
        "{:?}",
        review.leads()
    );
}

#[test]
fn an_opening_move_is_not_blamed_beside_its_mirror_image_and_every_review_is_the_same() {
    let spec = GameSpec {
        size: 19,
        opponent: Opponent::Person,
        ..GameSpec::default()
    };
    let game = record(spec, "Q16 D4 Q4 D16 C3 C4 D3 E4 F2 R17 Q17 R16 Q15 S14");
    let [first, second] = [1, 2].map(|started_ms| {
        let mut session = session(Record {
            started_ms,
            ..game.clone()
        });
        finish(&mut session);
        session.review().clone()
    });
    assert!(first.is_complete());
    assert!(first.mistakes().iter().all(|moment| moment.at >= 4));
    assert_eq!(first.notes(), second.notes());
}

/// Goes through a game with these leads, and confirms nothing. Also gives the cost that each move
/// would have needed, by the number of moves before it.
fn with_leads(leads: &[f32]) -> (GameReview, Vec<(usize, f64)>) {
    let moves = ["A1", "B2", "C3", "D4", "E5", "F6", "G7", "H8"];
    let game = record(GameSpec::default(), &moves[..leads.len() - 1].join(" "));
    let mut review = GameReview::new(game.into());
    review.set_side(None);
    let mut needed = Vec::new();
    while let Some(question) = review.question() {
        let (at, subject) = (question.record().moves(), json!(question)["subject"].take());
        let hint = json!({"played": format!("J{}", at + 1), "reason": "territory"});
        let answer = match subject.as_str() {
            Some("Glance") => json!({"Glance": leads[at]}),
            Some(_) => json!({"Look": {"lead": leads[at], "hint": hint}}),
            None => {
                needed.push((at, subject["Contrast"]["least"].as_f64().unwrap()));
                json!({"Contrast": null})
            }
        };
        review.answer(&question, serde_json::from_value(answer).unwrap());
    }
    (review, needed)
}

#[test]
fn two_moves_that_cancel_out_need_a_larger_cost_than_one_alone() {
    let (_, mut needed) = with_leads(&[0.0, -5.0, 0.0, 0.0, 0.0, -5.0, -5.0]);
    needed.sort_by_key(|it| it.0);
    assert_eq!(needed, [(0, 6.0), (1, 6.0), (4, 3.0)]);
}

#[test]
fn a_side_that_falls_behind_by_small_steps_is_told_so() {
    let (mut review, _) = with_leads(&[0.0, -2.5, -2.5, -5.0, -5.0, -7.5, -7.5, -10.0]);
    let said = says(&ReviewSession::new(review.clone()));
    assert!(
        said.contains("Black lost about 10 points along the way"),
        "{said}"
    );
    review.set_side(Some(Color::White));
    assert_eq!(review.slide(), None);
    assert_eq!(with_leads(&[0.0, -2.5, -2.5]).0.slide(), None);
}

#[test]
fn a_review_stops_goes_on_and_drops_late_answers() {
    let mut session = session(record(
        GameSpec {
            size: 5,
            ..GameSpec::default()
        },
        "C3 A1",
    ));
    let first = session.question().unwrap();
    let answer = first.answer(&mut Adviser::default());
    (0..2).for_each(|_| session.answer(&first, answer.clone()));
    assert_eq!(session.review().leads().len(), 1);
    session.set_stopped(true);
    assert!(session.question().is_none() && session.review().progress() < 0.1);
    session.set_stopped(false);
    finish(&mut session);
    assert_eq!(session.review().progress(), 1.0);
}

#[test]
fn the_site_has_no_estimates_without_the_network_or_in_a_capture_game() {
    let question = session(record(GameSpec::default(), "E5"))
        .question()
        .unwrap();
    let mut engine = Engine::new(|| 0.0);
    let ask = |engine: &mut Engine| {
        let response = engine.answer_json(&question.request().unwrap()).unwrap();
        twoeyes_game::review::ReviewQuestion::answer_in(&response).unwrap()
    };
    assert_eq!(ask(&mut engine), None);
    engine
        .load_network(&std::fs::read(std::env::var("TWO_EYES_NETWORK").unwrap()).unwrap())
        .unwrap();
    assert!(ask(&mut engine).is_some());

    let mut capture = session(record(
        GameSpec {
            capture: Some(1),
            ..GameSpec::default()
        },
        "E5",
    ));
    capture.play("C3".parse().unwrap());
    assert!(capture.is_in_variation() && capture.question().is_none());
}

#[test]
fn an_unfinished_game_is_continued_from_its_end_and_tried_out_from_earlier() {
    let mut session = session(record(GameSpec::default(), "E5 C3"));
    assert_eq!(
        (session.onward(), session.can_step(true)),
        (Onward::Continue, false)
    );
    session.step(false);
    assert_eq!(session.onward(), Onward::PlayFromHere);
    assert_eq!(session.scene().board.occupied(), points("E5"));
    session.play("G7".parse().unwrap());
    assert_eq!(
        session.branch().record().position.board().occupied(),
        points("E5 G7")
    );
    session.go_to(0);
    assert!(!session.can_step(false));
    session.go_to(99);
    assert_eq!(session.at(), 2);
}

#[test]
fn in_random_games_the_better_move_is_the_hint_and_every_place_can_be_returned_to() {
    let mut moments = 0;
    for (seed, size) in [(0, 2), (1, 5), (2, 6), (3, 7)] {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = record(
            GameSpec {
                size,
                ..GameSpec::default()
            },
            "",
        );
        for _ in 0..20 {
            let color = if random.random_bool(0.9) {
                game.to_play()
            } else {
                game.to_play().opponent()
            };
            let point = game.position.legal_points(color).iter().choose(&mut random);
            game.position
                .make(color, point.map_or(Move::Pass, Move::from))
                .unwrap();
        }
        let mut session = session(game);
        finish(&mut session);
        let review = session.review().clone();
        for moment in review.moments() {
            assert_eq!(
                moment.contrast.better.first,
                review.looks()[moment.at].hint.played
            );
            moments += 1;
        }
        for _ in 0..100 {
            let point = review
                .game()
                .record
                .position
                .board()
                .points()
                .iter()
                .choose(&mut random);
            match random.random_range(0..6) {
                0 => session.step(random.random()),
                1 => session.show_line(random.random()),
                2 => session.open_moment(
                    review
                        .moments()
                        .iter()
                        .choose(&mut random)
                        .map_or(3, |it| it.at),
                ),
                _ => session.play(point.unwrap().into()),
            }
            let mut reloaded = ReviewSession::new(review.clone());
            reloaded.return_to(&session.place());
            assert_eq!(reloaded.place(), session.place());
            assert_eq!(reloaded.scene().board, session.scene().board);
            assert!(!says(&session).is_empty());
        }
        assert!(twoeyes_sgf::parse(&words::sgf(&review, session.tree(), "")).is_ok());
    }
    assert!(moments >= 3, "{moments}");
}
