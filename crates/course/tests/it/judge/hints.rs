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
