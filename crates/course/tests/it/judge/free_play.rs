use twoeyes_rules::Color;

use super::*;

#[test]
fn the_map_shows_the_outcome_of_every_legal_move() {
    let mut table = Table::of("straight-three");
    table.play("A1");
    assert!(table.press(Action::Map).starts_with("Best: B1."));
    let legal = table.exercise.position().legal_points(Color::Black);
    assert_eq!(table.marked(&Mark::Right), points("B1"));
    assert_eq!(table.marked(&Mark::Wrong), legal - points("B1"));
    assert!(table.exercise.attempt().solution_seen);
    assert!(table.play("C1").contains("White"));
    assert!(table.marked(&Mark::Right).is_empty());
}

#[test]
fn the_map_tells_a_ko_from_a_clean_kill() {
    let mut table = Table::of("rectangular-six");
    table.play("G7");
    assert!(table.press(Action::Map).contains("“ko” makes a ko"));
    assert_eq!(table.marked(&Mark::Right), points("B2"));
    assert!(table.marked(&Mark::Label("ko".into())).contains(at("B1")));
}

#[test]
fn after_a_success_the_learner_can_defend_until_the_stones_come_off() {
    let mut table = Table::of("straight-three");
    table.follow_hints();
    let solved = table.exercise.clone();
    table.press(Action::PlayOn);
    assert_eq!(table.exercise.side(), Color::White);
    for _ in 0..10 {
        if table.exercise.can(Action::Pass) {
            table.press(Action::Pass);
        }
    }
    assert!(
        table.settle().ends_with("Undo to try something else."),
        "{}",
        table.settle()
    );
    assert_eq!(table.exercise.position().board().get(at("B2")), None);
    table.press(Action::Undo);
    assert!(table.exercise.can(Action::Pass));
    table.press(Action::Return);
    assert_eq!(table.exercise.scene(), solved.scene());
    assert_eq!(table.exercise.attempt(), solved.attempt());
}

#[test]
fn a_capture_ends_free_play_even_if_the_loser_has_played_elsewhere() {
    let mut table = Table::of("straight-three");
    table.exercise = table.exercise.in_free_play();
    table.play("B1");
    table.press(Action::Undo);
    table.press(Action::SwapSides);
    table.play("G7 G5 E7 C7 A7");
    assert!(table.exercise.feedback().tells_of_capture());
    assert_eq!(table.exercise.scene().to_play, None);
}

#[test]
fn the_learners_own_capture_ends_free_play_with_no_reply() {
    let mut table = Table::of("one-liberty");
    table.exercise = table.exercise.in_free_play();
    assert_eq!(
        table.play("E4"),
        "You capture the white stone. Undo to try something else."
    );
    assert_eq!(table.moves(), 1);
    table.press(Action::Undo);
    assert_eq!((table.moves(), table.exercise.side()), (0, Color::Black));
}

#[test]
fn swapping_sides_before_solving_counts_as_seeing_the_solution() {
    let mut table = Table::of("straight-three");
    table.play("A1");
    table.press(Action::PlayOn);
    table.press(Action::Undo);
    assert!(!table.exercise.attempt().solution_seen);
    assert!(table.press(Action::SwapSides).starts_with("Black plays B1"));
    assert!(table.exercise.attempt().solution_seen);
    assert_eq!(table.exercise.attempt().tried.len(), 1);
}
