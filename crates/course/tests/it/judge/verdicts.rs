use twoeyes_judge::{Fact, Grade, Judgement};
use twoeyes_rules::Color;

use super::*;

#[test]
fn each_kind_of_refutation_gets_its_own_sentence() {
    let cases = [
        (
            "ladder",
            "D5",
            "White extends to E4 and is safe, with three liberties.",
        ),
        (
            "snapback",
            "C1",
            "White connects at D1 and is safe, with six liberties.",
        ),
        (
            "straight-three",
            "A4",
            "White plays B1 and has two eyes, at A1 and C1.",
        ),
        (
            "throw-in",
            "C1",
            "White captures your stone with D1 and has two eyes, at A1 and C1.",
        ),
        (
            "bulky-five",
            "A5",
            "White plays B1, and you cannot divide the space into two eyes: the white stone at B1 is in the way.",
        ),
        (
            "save-the-eye",
            "A7",
            "White gives atari at D2, and you have only one real eye: the one at C1 is false, because White holds D2.",
        ),
        (
            "connect",
            "B2",
            "White cuts at D4, and you cannot connect: five white stones stand in between.",
        ),
        ("cut", "B2", "Black joins the two groups at D4."),
    ];
    for (id, moves, sentence) in cases {
        let said = Table::of(id).play(moves);
        assert!(
            said.starts_with("Not quite. ") && said.ends_with(sentence),
            "{id} {moves}: {said}"
        );
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_can_be_taken_back() {
    let mut table = Table::of("one-liberty");
    table.exercise.tap(at("A1"));
    let question = table.exercise.question().unwrap();
    table
        .exercise
        .receive(&question, Some(table.judge.answer(&question)));
    assert_eq!(table.exercise.scene().board.get(at("E4")), None);
    table.exercise.advance();
    let scene = table.exercise.scene();
    assert_eq!(scene.board.get(at("E4")), Some(Color::White));
    assert_eq!(scene.liberties, points("D4 F4 E3"));
    table.press(Action::TakeBack);
    assert_eq!(table.play("E4"), "Right! You capture the white stone.");
    let attempt = table.exercise.attempt();
    assert!(attempt.solved && attempt.missed() && table.exercise.is_done());
}

#[test]
fn a_broken_ladder_is_played_out_as_far_as_its_breaker() {
    let mut table = Table::of("broken-ladder");
    let sentence = table.play("D3");
    assert_eq!(
        sentence,
        "Not quite. The ladder fails because of White’s stone at G7."
    );
    let fact = &table.exercise.feedback().explanation().unwrap().fact;
    assert!(matches!(fact, Fact::Breaker { breaker, .. } if *breaker == at("G7")));
    assert!(table.moves() > 4);
}

#[test]
fn a_second_right_answer_is_right() {
    for point in ["C1", "J1"] {
        let mut table = Table::of("seven-on-the-second-line");
        assert!(table.play(point).starts_with("Good."));
    }
}

#[test]
fn solving_again_meets_another_defence() {
    let mut table = Table::of("net");
    let first = table.play("D4");
    table.press(Action::Restart);
    let second = table.play("D4");
    assert!(first.starts_with("Good.") && second.starts_with("Good."));
    assert_ne!(first, second);
}

#[test]
fn a_lesser_success_is_named_as_one() {
    let mut table = Table::of("rectangular-six");
    let sentence = table.play("B1");
    assert!(
        sentence.starts_with("This kills only through ko. There is a clean way."),
        "{sentence}"
    );
    assert_eq!(table.exercise.attempt().tried[0].grade, Grade::Lesser);
}

#[test]
fn an_unknown_verdict_costs_nothing() {
    for (answer, start) in [
        (Some(Judgement::Unknown), "The computer cannot read"),
        (None, "The computer could not"),
    ] {
        let mut table = Table::of("one-liberty");
        table.exercise.tap(at("A1"));
        let question = table.exercise.question().unwrap();
        table.exercise.receive(&question, answer);
        assert!(table.settle().starts_with(start));
        table.play("E4");
        assert!(table.exercise.attempt().first_try());
    }
}

#[test]
fn reading_ahead_ends_and_gives_way_to_a_move() {
    let problem = puzzle("net").problem;
    let mut exercise = Exercise::new(problem, Options::default()).unwrap();
    let warming = exercise.question().unwrap();
    let warmed = |unfinished| {
        Some(Judgement::Warmed {
            stake: PointSet::EMPTY,
            unfinished,
        })
    };
    exercise.receive(&warming, warmed(true));
    assert_eq!(exercise.question().as_ref(), Some(&warming));
    let mut finished = exercise.clone();
    finished.receive(&warming, warmed(false));
    assert_eq!(finished.question(), None);
    exercise.tap(at("D4"));
    exercise.receive(&warming, warmed(true));
    assert!(exercise.is_thinking());
}

#[test]
fn a_late_answer_is_dropped() {
    let mut table = Table::of("one-liberty");
    table.exercise.tap(at("A1"));
    let question = table.exercise.question().unwrap();
    table.exercise.act(Action::Restart);
    table
        .exercise
        .receive(&question, Some(table.judge.answer(&question)));
    assert_eq!(
        (table.moves(), table.exercise.attempt().missed()),
        (0, false)
    );
}

#[test]
fn an_illegal_move_is_refused_and_not_counted() {
    let mut table = Table::of("false-eye");
    table.play("A1");
    assert!(matches!(table.exercise.feedback(), Feedback::Refused(_)));
    assert_eq!(table.exercise.attempt().tried, []);
}
