use twoeyes_game::{Counting, DeadStoneInquiry, Dispute, SavedGame};
use twoeyes_rules::Color;
use twoeyes_search::ending::Ending;
use twoeyes_search::solver::Outcome;

use super::*;

fn counted(spec: GameSpec) -> Game {
    let mut game = start(spec);
    force(&mut game, "pass pass");
    settle(&mut game);
    game
}

fn counting(game: &Game) -> &Counting {
    match game.phase() {
        Phase::Counting(counting) => counting,
        other => panic!("not counting: {other:?}"),
    }
}

#[test]
fn two_passes_start_a_count_that_is_shown_both_ways() {
    let game = counted(on_board(FINISHED, Opponent::Person));
    assert_eq!(game.record().result, None);
    let (scene, tally) = (game.scene(), counting(&game).tally(game.record()));
    assert_eq!(scene.dead, points("A1"));
    assert_eq!(
        (scene.territory.black.len(), scene.territory.white.len()),
        (19, 14)
    );
    assert_eq!(tally.area.margin().to_string(), "W+0.5");
    assert_eq!(tally.territory.territory_margin().to_string(), "W+1.5");
}

#[test]
fn a_tap_toggles_a_whole_group_and_withdraws_acceptance() {
    let mut game = counted(on_board(FINISHED, Opponent::Person));
    game.handle(Action::Accept(Color::Black));
    game.handle(tap("B1"));
    assert_eq!(game.scene().dead, points("A1 B1 B2"));
    game.handle(tap("B2"));
    game.handle(Action::Accept(Color::White));
    assert_eq!(
        game.record().result,
        None,
        "Black's acceptance was withdrawn"
    );
    game.handle(Action::Accept(Color::Black));
    assert_eq!(said(&game), "White won by 0.5 points.");
}

#[test]
fn after_resume_it_takes_two_new_passes() {
    let mut game = counted(on_board(FINISHED, Opponent::Person));
    game.handle(Action::Resume);
    act(&mut game, Action::Pass);
    assert_eq!(game.mover(), Some(Color::White));
    act(&mut game, Action::Pass);
    assert_eq!(counting(&game).marking.dead, points("A1"));
}

#[test]
fn the_computer_names_the_group_that_it_disputes() {
    let mut game = counted(on_board(FINISHED, Opponent::Easy));
    game.handle(tap("E4"));
    game.handle(Action::Accept(Color::Black));
    let stones = points("E1 E2 E3 E4 E5 E6 E7");
    assert_eq!(
        counting(&game).dispute,
        Some(Dispute {
            stones,
            is_dead: false
        })
    );
    game.handle(Action::Accept(Color::White));
    assert_eq!(
        game.record().result,
        None,
        "nobody accepts for the computer"
    );
    game.handle(tap("E4"));
    game.handle(Action::Accept(Color::Black));
    assert_eq!(game.record().winner(), Some(Color::White));
}

#[test]
fn the_computer_accepts_a_difference_that_leaves_the_result_unchanged() {
    // Each side has a dead stone in the same place, so calling both alive costs both the same.
    let mut game = counted(on_board(
        ". . . X O . . .
         . . . X O . . .
         . . . X O . . .
         . . . X O . . .
         . . . X O . . .
         . . . X O . . .
         . X . X O . O .
         O X . X O . O X",
        Opponent::Easy,
    ));
    assert_eq!(game.scene().dead, points("A1 H1"));
    for action in [tap("A1"), tap("H1"), Action::Accept(Color::Black)] {
        game.handle(action);
    }
    assert_eq!(said(&game), "White won by 7.5 points.");
}

#[test]
fn playing_it_out_makes_the_computer_capture_what_it_calls_dead() {
    let mut game = counted(GameSpec {
        learner: Color::White,
        first: Some(Color::White),
        coach: false,
        ..on_board(FINISHED, Opponent::Easy)
    });
    for action in [tap("A1"), Action::Accept(Color::White), Action::Resume] {
        game.handle(action);
    }
    assert!(said(&game).contains("whether Black can capture the stone at A1"));
    for _ in 0..8 {
        act(&mut game, Action::Pass);
    }
    assert_eq!(game.scene().board.get("A1".parse().unwrap()), None);
    game.handle(Action::Accept(Color::White));
    assert_eq!(said(&game), "You won by 0.5 points!");
}

#[test]
fn seki_lives_and_its_eyes_count_by_area_only() {
    let game = counted(on_board(
        ". X . O . O X
         X X X O O O X
         O O O X X X X
         O O O X X . X
         . O O X X X X
         O O O X . X X
         . O O X X X X",
        Opponent::Person,
    ));
    assert_eq!(game.scene().dead, PointSet::EMPTY);
    assert!(said(&game).contains("seki"), "{}", said(&game));
    let tally = counting(&game).tally(game.record());
    assert_eq!(tally.area.territory.black, points("A7 E2 F4"));
    assert_eq!(tally.territory.territory.black, points("E2 F4"));
    assert_eq!(tally.territory.territory.white, points("A1 A3"));
}

#[test]
fn why_is_this_dead_is_proved_and_leaves_the_game_alone() {
    let mut game = counted(on_board(FINISHED, Opponent::Easy));
    let before = game.clone();
    act(&mut game, Action::AskWhy);
    let Some(DeadStoneInquiry::Proved(problem, outcome)) = counting(&game).inquiry else {
        panic!("no proof: {:?}", counting(&game).inquiry);
    };
    assert_eq!(
        (problem.to_play, problem.target.into()),
        (Color::White, points("A1"))
    );
    assert_eq!(outcome, Outcome::Fails);
    game.handle(Action::CloseInquiry);
    assert_eq!(game, before);
}

#[test]
fn among_several_dead_groups_a_tap_chooses_instead_of_toggling() {
    let mut game = counted(on_board(FINISHED, Opponent::Person));
    for action in [tap("B1"), Action::AskWhy, tap("E4"), tap("A1")] {
        game.handle(action);
    }
    assert_eq!(
        counting(&game).inquiry,
        Some(DeadStoneInquiry::Solving("A1".parse().unwrap()))
    );
    assert_eq!(game.scene().dead, points("A1 B1 B2"));
}

#[test]
fn in_a_trial_the_computer_captures_the_group() {
    let game = counted(on_board(FINISHED, Opponent::Easy));
    let mut trial = game.trial("A1".parse().unwrap()).unwrap();
    assert_eq!(trial.mover(), Some(Color::White));
    for _ in 0..4 {
        act(&mut trial, Action::Pass);
    }
    assert_eq!(trial.record().position.captures().black, 1);
}

fn reloaded(game: &Game) -> Game {
    let mut game = Game::from(SavedGame::from(game));
    settle(&mut game);
    game
}

#[test]
fn stones_that_were_judged_dead_still_look_dead_after_a_reload() {
    let mut game = counted(on_board(FINISHED, Opponent::Easy));
    game.handle(tap("A1"));
    let said = said(&reloaded(&game));
    assert!(
        said.contains("The stone at A1 looks dead, but is marked alive"),
        "{said}"
    );
}

fn invitation(diagram: &str, stone: &str) -> String {
    let mut game = counted(on_board(diagram, Opponent::Person));
    if !game.scene().dead.contains(stone.parse().unwrap()) {
        game.handle(tap(stone));
    }
    game.handle(Action::AskWhy);
    act(&mut game, tap(stone));
    text::game::invitation(game.record(), counting(&game).inquiry.unwrap())
}

#[test]
fn a_living_group_is_not_said_to_need_a_move() {
    let wall = invitation(FINISHED, "E4");
    assert!(
        wall.contains("are alive, even if Black moves first. Try it as Black"),
        "{wall}"
    );
    let unsettled = invitation(STRAIGHT_THREE, "A2");
    assert!(
        unsettled.contains("can live if White plays well. Try it as White"),
        "{unsettled}"
    );
}

#[test]
fn nobody_is_told_to_play_on_a_stone() {
    let mut game = start(on_board(STRAIGHT_THREE, Opponent::Person));
    game.handle(Action::Pass);
    let ending = Ending {
        unclear: points("A2 B2 C2 D2 D1"),
        ..Ending::default()
    };
    game.answer(&game.question().unwrap(), GameAnswer::Ending(ending.into()));
    let said = said(&game);
    assert!(
        said.contains("not settled yet. Play on to settle them, or press Pass"),
        "{said}"
    );
}

const BENT_FOUR: &str = "
    . . . . . X O . .
    . . . . . X O . .
    . . . . . X O . .
    . . . . . X O . .
    X X X . . X O . .
    O O X X . X O . .
    . O X X X X O . .
    X O O O X X O . .
    X X . O X X O . .";

const BENT_FOUR_AND_SEKI: &str = "
    . O O O . X O . .
    X X X X X X O . .
    O O O O O O O . .
    X X X X X X O . .
    X X X . . X O . .
    O O X X . X O . .
    . O X X X X O . .
    X O O O X X O . .
    X X . O X X O . .";

fn explained(diagram: &str, opponent: Opponent) -> Game {
    let mut game = counted(on_board(diagram, opponent));
    let question = game.play_out_question().unwrap();
    game.take_play_out(&question, question.answer());
    assert_eq!(game.play_out_question(), None);
    game
}

fn show_line(game: &mut Game) {
    game.handle(Action::ShowNext);
    while game.line_in_progress().is_some() {
        game.handle(Action::ShowNext);
    }
}

#[test]
fn an_unsettled_group_is_pointed_out_with_the_move_that_decides_it() {
    let mut game = explained(STRAIGHT_THREE, Opponent::Person);
    let before = game.clone();
    assert!(
        said(&game).contains("Black can kill the outlined stones, starting at B1. Resume"),
        "{}",
        said(&game)
    );
    assert_eq!(game.scene().dead, PointSet::EMPTY);
    show_line(&mut game);
    assert_eq!(
        game.scene().board.get("B1".parse().unwrap()),
        Some(Color::Black)
    );
    game.handle(tap("A2"));
    game.handle(Action::CloseInquiry);
    assert_eq!(game, before);
}

#[test]
fn bent_four_is_dead_and_the_count_shows_why() {
    let mut game = explained(BENT_FOUR, Opponent::Easy);
    assert_eq!(game.scene().dead, points("A4 B4 B3 B2 C2 D2 D1"));
    assert!(
        said(&game).contains("are dead: this is bent four"),
        "{}",
        said(&game)
    );
    show_line(&mut game);
    assert!(said(&game).contains("Black removes every ko threat beforehand"));
    assert_eq!(
        game.scene().board.get("A2".parse().unwrap()),
        Some(Color::Black)
    );
}

#[test]
fn bent_four_beside_a_seki_has_to_be_played_out() {
    let game = explained(BENT_FOUR_AND_SEKI, Opponent::Person);
    assert_eq!(game.scene().dead, PointSet::EMPTY);
    assert!(
        said(&game).contains("a threat that cannot be removed"),
        "{}",
        said(&game)
    );
}

/// A count against the computer, which has misjudged the board as `ending`.
fn misjudged(diagram: &str, ending: Ending) -> Game {
    let mut game = start(on_board(diagram, Opponent::Easy));
    force(&mut game, "pass pass");
    game.answer(&game.question().unwrap(), GameAnswer::Ending(ending.into()));
    game
}

#[test]
fn the_computer_gives_way_to_a_proof_and_to_nothing_else() {
    let mut game = misjudged(BENT_FOUR, Ending::default());
    game.handle(tap("A4"));
    game.handle(Action::Accept(Color::Black));
    assert_eq!(said(&game), "Checking the stones that you marked…");
    settle(&mut game);
    assert_eq!(game.record().winner(), Some(Color::Black));

    let mut game = misjudged(BENT_FOUR, Ending::default());
    game.handle(tap("G5"));
    act(&mut game, Action::Accept(Color::Black));
    assert!(said(&game).contains("disagrees"), "{}", said(&game));
}

#[test]
fn what_the_learner_has_seen_proved_binds_the_computer() {
    let mut game = misjudged(BENT_FOUR, Ending::default());
    game.handle(tap("A4"));
    act(&mut game, Action::AskWhy);
    for action in [
        Action::CloseInquiry,
        tap("A4"),
        Action::Accept(Color::Black),
    ] {
        act(&mut game, action);
    }
    assert!(counting(&game).dispute.is_some_and(|it| it.is_dead));
}
