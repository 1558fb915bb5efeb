//! The review as it was released, and the next game.

#![allow(deprecated)]

use twoeyes_game::{GameResult, Record, Review, rematch};
use twoeyes_rules::{Board, Color, Position};

use super::*;

#[test]
fn the_review_finds_the_move_that_lost_a_group_and_lets_the_learner_try_the_better_one() {
    let mut game = start(on_board(STRAIGHT_THREE, Opponent::Easy));
    force(&mut game, "C7 B1 pass pass");
    settle(&mut game);
    game.handle(Action::Accept(Color::Black));
    let mut review = Review::new(game.record().clone());
    let first = review.question().unwrap();
    while let Some(question) = review.question() {
        assert_eq!(review.costliest(), []);
        review.answer(&question, advise(&question));
    }
    review.answer(&first, GameAnswer::Lead(99.0));
    assert_eq!(review.leads().len(), 5, "a late answer is dropped");
    assert_eq!(
        review.leads()[4],
        game.record().margin().unwrap().lead(Color::Black)
    );

    // Eight points change hands.
    let worst = review.costliest()[0];
    assert_eq!(
        (worst.at, worst.appraisal.better.played.to_string()),
        (0, "B1".into())
    );
    assert!((10.0..24.0).contains(&worst.appraisal.cost), "{worst:?}");
    review.go_to(worst.at);
    assert_eq!(review.scene().ghosts.len(), 2);
    assert_eq!(review.costly_here(), Some(worst));
    let file = twoeyes_sgf::write_game(review.tree(), &Default::default());
    assert!(file.ends_with("\n(\n;B[bg]))\n"), "a variation: {file}");
    let branch = review.branch();
    assert_eq!(branch.record().position.last_stone(), "B1".parse().ok());
    assert!(branch.question().is_some(), "the opponent answers it");
}

/// What is offered after a 9x9 game in which Black led by about `lead` points.
fn offer(spec: GameSpec, lead: i16) -> Option<String> {
    // Black's stones fill the board from the bottom and White's from the top; the rest is dame.
    let mut board = Board::new(9).unwrap();
    let all: Vec<_> = board.points().iter().collect();
    let surplus = lead + spec.komi.halves() / 2;
    let count = |surplus: i16| surplus.max(0) as usize + 1;
    let (black, white) = (&all[..count(surplus)], &all[81 - count(-surplus)..]);
    for (color, stones) in [(Color::Black, black), (Color::White, white)] {
        stones
            .iter()
            .for_each(|&point| board.set(point, Some(color)));
    }
    let record = Record {
        spec,
        started_ms: 1,
        position: Position::new(board).unwrap(),
        result: Some(GameResult::Counted {
            dead: PointSet::EMPTY,
            seki: PointSet::EMPTY,
        }),
    };
    let next = rematch(&record);
    assert!(next.start().is_ok());
    text::game::offer(&record.spec, &next)
}

#[test]
fn the_next_game_is_made_even() {
    use Opponent::{Easy, Hard, Normal, Person, Sleepy};
    let terms = |opponent, handicap| {
        let mut spec = GameSpec {
            opponent,
            ..GameSpec::default()
        };
        spec.set_handicap(handicap);
        spec
    };
    let as_white = GameSpec {
        learner: Color::White,
        ..terms(Sleepy, 0)
    };
    for (spec, lead, advice) in [
        (terms(Easy, 0), 5, ""),
        (terms(Easy, 0), -15, "try Sleepy"),
        (terms(Sleepy, 0), -15, "try Sleepy with komi 0.5"),
        (
            terms(Sleepy, 0),
            -60,
            "try Sleepy with three handicap stones",
        ),
        (terms(Easy, 3), 15, "try Easy with two handicap stones"),
        (terms(Sleepy, 5), -60, ""),
        (terms(Sleepy, 9), -60, ""),
        (terms(Normal, 9), -15, "try Bouncy"),
        (terms(Easy, 0), 15, "try Bouncy"),
        (terms(Easy, 0), 60, "try Normal"),
        (terms(Normal, 2), 60, "try Curious with no handicap"),
        (terms(Normal, 5), -35, "try Easy"),
        (
            terms(Hard, 0),
            35,
            "change to White against Hard, with two handicap stones",
        ),
        (
            as_white,
            35,
            "change to Black against Sleepy, with two handicap stones",
        ),
        (terms(Person, 0), -35, "play with two handicap stones"),
        (
            terms(Person, 0),
            35,
            "swap colours and play with two handicap stones",
        ),
    ] {
        let expected = (!advice.is_empty()).then(|| format!("For an even game, {advice}."));
        assert_eq!(offer(spec, lead), expected);
    }
}

#[test]
fn a_capture_game_moves_a_level_and_an_early_resignation_nothing() {
    let mut game = start(GameSpec {
        capture: Some(1),
        ..GameSpec::default()
    });
    force(&mut game, "A2 A1");
    let mut resigned = game.clone();
    resigned.handle(Action::Resign);
    assert_eq!(rematch(resigned.record()), game.record().spec);
    force(&mut game, "B1");
    assert_eq!(rematch(game.record()).opponent, Opponent::Normal);
}
