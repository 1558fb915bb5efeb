use twoeyes_game::{Aids, Loss, Notice};
use twoeyes_progress::MistakeKind;
use twoeyes_rules::Color;
use twoeyes_search::opponent::Tactic;
use twoeyes_search::solver::{Budget, Goal, Outcome, Solver};

use super::*;

/// Black's two stones are in atari, and get out at E4.
pub const ATARI: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . . O X O . . .
    . . . O X O . . .
    . . . . . . . . .
    . . X . . . X . .
    . . . . . . . . .
    . . . . . . . . .";

/// Black's stone has two liberties, and White could chase it in a ladder.
pub const LADDER: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . X . .
    . . . . O . . . .
    . . . O X . . . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .";

/// The same ladder, already under way.
const RUNNING: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . . O X O . . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .";

fn coached(diagram: &str) -> GameSpec {
    on_board(diagram, Opponent::Easy)
}

fn until_capturing(stones: u32, diagram: &str) -> GameSpec {
    GameSpec {
        capture: Some(stones),
        ..coached(diagram)
    }
}

/// Plays a move and lets the coach, but not the opponent, answer.
fn try_move(game: &mut Game, point: &str) -> Vec<Mistake> {
    game.handle(tap(point));
    assert_eq!(*game.phase(), Phase::Checking);
    let question = game.question().unwrap();
    game.answer(&question, advise(&question))
}

fn warning(game: &Game) -> Option<Loss> {
    match game.phase() {
        Phase::Warned { loss, .. } => Some(loss.clone()),
        _ => None,
    }
}

fn warning_after(spec: GameSpec, point: &str) -> Option<Loss> {
    let mut game = start(spec);
    try_move(&mut game, point);
    warning(&game)
}

fn assert_is_puzzle(mistake: &Mistake, kind: MistakeKind, goal: Goal) {
    let problem = &mistake.problem;
    assert_eq!(
        (mistake.kind, problem.goal, problem.to_play),
        (kind, goal, Color::Black)
    );
    let mut solver = Solver::new(problem, Solver::TABLE_BYTES).unwrap();
    let solution = solver.solve(&mut Budget::nodes(2_000_000));
    assert_eq!(solution.outcome, Outcome::Clean);
    assert!(!solution.right.contains(&mistake.played) && !solution.right.contains(&Move::Pass));
}

#[test]
fn groups_in_atari_are_shown_only_when_asked_for() {
    let mut game = start(coached(ATARI));
    assert_eq!(game.scene().liberties, points("E4"));
    assert!(said(&game).ends_with("Your two stones at E5 are in atari."));
    game.handle(Action::Set(Aids {
        warnings: true,
        atari: false,
    }));
    assert!(game.scene().outlines.is_empty() && !said(&game).contains("atari"));
}

#[test]
fn an_ignored_atari_is_warned_of_and_becomes_a_puzzle() {
    let mut game = start(coached(ATARI));
    let mistakes = try_move(&mut game, "A9");
    assert_eq!(warning(&game).unwrap().stones, points("E5 E6"));
    assert_eq!(game.question(), None, "the opponent waits");
    assert_is_puzzle(&mistakes[0], MistakeKind::ForcedLoss, Goal::Escape);
    game.handle(Action::Undo);
    assert_eq!(try_move(&mut game, "E4"), []);
    assert_eq!(warning(&game), None);
}

#[test]
fn with_warnings_off_the_mistake_is_still_kept() {
    let mut game = start(GameSpec {
        coach: false,
        ..coached(ATARI)
    });
    assert_eq!(try_move(&mut game, "A9").len(), 1);
    assert_eq!(warning(&game), None);
}

#[test]
fn two_people_are_warned_but_nothing_is_kept() {
    let mut game = start(on_board(ATARI, Opponent::Person));
    assert_eq!(try_move(&mut game, "A9"), []);
    assert!(warning(&game).is_some());
}

#[test]
fn the_line_is_shown_to_the_capture_without_changing_the_game() {
    let mut game = start(coached(LADDER));
    try_move(&mut game, "A9");
    let line = warning(&game).unwrap().line;
    assert!(line.len() >= 3);
    for _ in &line {
        assert_eq!(game.scene().captures.unwrap().white, 0);
        game.handle(Action::ShowNext);
    }
    assert!(game.scene().captures.unwrap().white > 0);
    assert_eq!(game.record().moves(), 1);
}

#[test]
fn stones_are_spoken_of_once() {
    let mut game = start(coached(ATARI));
    try_move(&mut game, "A9");
    game.handle(Action::PlayOn);
    force(&mut game, "G8");
    assert_eq!(try_move(&mut game, "C7"), []);
    assert_eq!(warning(&game), None);
}

#[test]
fn stones_that_were_already_lost_are_left_alone_unless_more_are_added() {
    assert_eq!(warning_after(coached(RUNNING), "C7"), None);
    assert_eq!(warning_after(until_capturing(5, RUNNING), "C7"), None);
    let loss = warning_after(coached(RUNNING), "E4").unwrap();
    assert!(loss.doomed && loss.rescue.is_none());
}

#[test]
fn tactics_not_yet_taught_are_not_warned_of() {
    assert!(warning_after(until_capturing(1, LADDER), "A5").is_some());
    let withheld = Tactic::ALL.to_vec();
    assert_eq!(
        warning_after(
            GameSpec {
                withheld,
                ..until_capturing(1, LADDER)
            },
            "A5"
        ),
        None
    );
}

#[test]
fn a_double_atari_is_seen_coming() {
    let board = "
        . . . . . . .
        . . . . . . .
        . . . O . . .
        . . O X . . .
        . O X . . . .
        . . . . . . .
        . . . . . . .";
    let withheld = vec![Tactic::Net];
    let mut spec = GameSpec {
        withheld,
        ..until_capturing(1, board)
    };
    // Supporting stones stop either from being caught alone.
    for point in ["F4", "F3", "C1", "D1", "E2"] {
        spec.board
            .as_mut()
            .unwrap()
            .set(point.parse().unwrap(), Some(Color::Black));
    }
    let loss = warning_after(spec, "F6").unwrap();
    assert_eq!((loss.either, loss.stones), (true, points("C3 D4")));
}

#[test]
fn a_snapback_is_no_loss_unless_the_first_capture_wins() {
    let board = "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X X X . . . .
        X X X O O . .
        O O X O . . .
        . . O O . . .";
    assert_eq!(warning_after(coached(board), "B1"), None);
    assert_eq!(warning_after(until_capturing(3, board), "B1"), None);
    assert!(warning_after(until_capturing(1, board), "B1").is_some());
}

#[test]
fn a_sacrifice_on_the_vital_point_is_no_loss() {
    assert_eq!(warning_after(coached(STRAIGHT_THREE), "B1"), None);
}

#[test]
fn saving_one_group_from_a_double_atari_is_not_blamed_for_the_other() {
    let board = "
        . . . . . . .
        . . . . . . .
        . . . O . . .
        . . O X . X .
        . O X O . . .
        . . . . . . .
        . . X X . . .";
    assert_eq!(warning_after(until_capturing(3, board), "E4"), None);
}

#[test]
fn a_missed_capture_is_mentioned_after_the_reply_and_becomes_a_puzzle() {
    let mut spec = coached(ATARI);
    spec.board = spec.board.map(|board| board.colors_swapped());
    let mut game = start(spec);
    let mistakes = try_move(&mut game, "B8");
    assert_is_puzzle(&mistakes[0], MistakeKind::MissedCapture, Goal::Capture);
    force(&mut game, "E4");
    assert!(matches!(game.notice(), Some(Notice::Missed(_))));
    assert!(said(&game).contains("E4 would have caught the two stones at E5"));
}

#[test]
fn a_hint_shows_a_move_and_says_what_it_does() {
    let mut spec = until_capturing(1, ATARI);
    spec.board = spec.board.map(|board| board.colors_swapped());
    let mut game = start(spec);
    act(&mut game, Action::Hint);
    assert_eq!(said(&game), "Try E4. It captures two stones.");
    assert!(game.scene().ghosts.contains_key(&"E4".parse().unwrap()));
}
