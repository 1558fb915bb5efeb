use super::*;

#[test]
fn hints_go_from_the_idea_to_the_area_to_the_move() {
    let mut table = Table::of("straight-three");
    assert_eq!(
        table.press(Action::Hint),
        "One point would divide the space in two. Take it first."
    );
    assert!(table.exercise.scene().shaded.is_empty());
    assert_eq!(
        table.press(Action::Hint),
        "Look at the shaded points: A1, B1 or C1."
    );
    assert_eq!(table.exercise.scene().shaded, points("A1 B1 C1"));
    assert_eq!(table.press(Action::Hint), "Play B1.");
    assert_eq!(table.marked(&Mark::Focus), points("B1"));
    assert_eq!(table.exercise.attempt().hints, 3);
    assert_eq!(
        table.exercise.actions(),
        [Action::Restart, Action::ShowSolution]
    );
}

#[test]
fn the_authors_hint_comes_first() {
    let idea = Some("Think of the middle.".into());
    let mut table = Table::with(
        &puzzle("straight-three"),
        Options {
            idea,
            ..Options::default()
        },
    );
    assert_eq!(table.press(Action::Hint), "Think of the middle.");
    table.press(Action::Hint);
    assert_eq!(*table.exercise.feedback(), Feedback::Area);
}

#[test]
fn the_solution_is_stepped_through_and_can_then_be_tried() {
    let mut table = Table::of("ladder");
    for _ in 0..3 {
        table.press(Action::Hint);
    }
    assert_eq!(table.press(Action::ShowSolution), "You give atari at E4.");
    assert_eq!(table.press(Action::StepForward), "White extends to D5.");
    table.press(Action::StepBack);
    assert_eq!(table.moves(), 1);
    assert!(!table.exercise.is_done());
    while table.exercise.can(Action::StepForward) {
        table.press(Action::StepForward);
    }
    assert!(
        table.settle().ends_with("in a ladder."),
        "{}",
        table.settle()
    );
    let attempt = table.exercise.attempt();
    assert!(table.exercise.is_done() && attempt.solution_seen && !attempt.solved);
    table.press(Action::TryIt);
    assert_eq!(table.moves(), 0);
}

#[test]
fn following_the_hints_solves_every_problem_and_ends_in_something_plain() {
    for puzzle in puzzles() {
        let mut table = Table::with(&puzzle, Options::default());
        let sentence = table.follow_hints();
        let explanation = table.exercise.feedback().explanation().unwrap();
        assert!(explanation.fact.is_specific(), "{}: {sentence}", puzzle.id);
        assert!(!table.exercise.attempt().missed(), "{}", puzzle.id);
    }
}

#[test]
fn without_help_nothing_gives_the_answer_away_until_it_is_solved() {
    let options = Options {
        help: false,
        ..Options::default()
    };
    let mut table = Table::with(&puzzle("bulky-five"), options);
    assert_eq!(table.exercise.actions(), [Action::Restart]);
    table.play("A2");
    assert_eq!(table.exercise.actions(), [Action::TakeBack, Action::PlayOn]);
    table.press(Action::PlayOn);
    assert_eq!(
        table.exercise.actions(),
        [Action::Undo, Action::Pass, Action::Return]
    );
}

#[test]
fn the_zone_is_shaded_on_request_until_the_next_move_and_counts_as_a_hint() {
    let mut table = Table::of("straight-three");
    table.exercise.toggle_zone();
    assert!(table.exercise.is_thinking());
    let said = table.settle();
    assert!(
        said.starts_with("These are the stones that matter:"),
        "{said}"
    );
    let scene = table.exercise.scene();
    assert!((table.exercise.stake() | points("A1 B1 C1")).is_subset(scene.shaded));
    assert!(scene.shaded.is_subset(scene.view.points()) && scene.shaded != scene.board.points());
    assert_eq!(table.exercise.attempt().hints, 1);

    table.exercise.toggle_zone();
    assert_eq!(
        (table.settle().as_str(), table.exercise.scene().shaded),
        ("", PointSet::EMPTY)
    );

    table.exercise.toggle_zone();
    let late = table.exercise.zone_question().unwrap();
    table.exercise.tap(at("A1"));
    table.exercise.receive_zone(&late, Some(Some(points("A1"))));
    assert_eq!(
        (table.exercise.zone(), table.exercise.attempt().hints),
        (None, 1)
    );
}

#[test]
fn the_zone_is_withheld_where_help_is_off_and_costs_nothing_without_a_proof() {
    let options = Options {
        help: false,
        ..Options::default()
    };
    let mut timed = Table::with(&puzzle("straight-three"), options);
    timed.exercise.toggle_zone();
    assert!(!timed.exercise.offers_zone() && timed.exercise.zone_question().is_none());

    let mut exercise = Table::of("straight-three").exercise;
    exercise.toggle_zone();
    exercise.receive_zone(&exercise.zone_question().unwrap(), Some(None));
    assert!(text::exercise_feedback(&exercise).contains("cannot tell which stones"));
    assert_eq!(exercise.attempt().hints, 0);
}
