//! Each kind of habit on a board that shows it, and what is logged of a game.

use twoeyes_game::habits::{Example, HabitScan, OwnGames};
use twoeyes_game::review::Transcript;
use twoeyes_game::{Adviser, GameResult, GameSpec, Opponent, Record};
use twoeyes_progress::ProgressStore;
use twoeyes_progress::habits::Habit;
use twoeyes_rules::Color;
use twoeyes_text as text;

use super::{network, on_board};
use crate::progress::support::{Device, noon};

/// Black leaves E5 in atari twice, and White does not take it.
const CARELESS: &str = "(;SZ[9];B[ee];W[ef];B[cc];W[de];B[gc];W[fe];B[cg];W[gg];B[bf];W[ed])";

fn finish(mut scan: HabitScan) -> HabitScan {
    let network = Some(network());
    let mut adviser = Adviser { network };
    while let Some(question) = scan.question() {
        scan.answer(&question, question.answer(&mut adviser));
    }
    scan
}

fn scanned(game: &Transcript) -> HabitScan {
    let games = OwnGames::from_iter([game.clone()]);
    finish(games.scan(&OwnGames::id_of(&game.record)).unwrap())
}

fn played(spec: GameSpec, moves: &str) -> Record {
    let mut record = Record::new(spec, 1).unwrap();
    for played in moves.split_whitespace() {
        let (color, played) = (record.to_play(), played.parse().unwrap());
        record.position.make(color, played).unwrap();
    }
    record
}

/// What is said of Black's moves.
fn slips(diagram: &str, komi: f32, moves: &str) -> Vec<(Habit, String)> {
    let spec = GameSpec {
        komi: twoeyes_rules::Komi::from_points(komi).unwrap(),
        ..on_board(diagram, Opponent::Easy)
    };
    let record = played(spec, moves);
    let scan = scanned(&record.clone().into());
    let slips = scan.found().slips.iter().map(|slip| {
        let example = Example::in_game(&record, slip).unwrap();
        (slip.habit, text::habits::example(slip.habit, &example))
    });
    slips.collect()
}

#[track_caller]
fn assert_slip(found: &[(Habit, String)], habit: Habit, words: &str) {
    let is_right = matches!(found, [(only, said)] if *only == habit && said.contains(words));
    assert!(is_right, "{found:?}");
}

fn open(store: &mut ProgressStore, sgf: &str, side: Color, name: u64) {
    let mut game = Transcript::read(sgf, name).unwrap();
    game.side = Some(side);
    store.save(&game.record.name(), Some(&game), noon(0));
}

fn save(scan: HabitScan, store: &mut ProgressStore) {
    let (revision, habits) = scan.into_events();
    revision.iter().for_each(|it| store.record(noon(0), it));
    store.record_habit(noon(0), &habits);
}

/// Gives how many games there were to go through.
fn catch_up(store: &mut ProgressStore) -> usize {
    let games = OwnGames::of(store);
    let unscanned = games.unscanned(&store.habits());
    for id in &unscanned {
        save(finish(games.scan(id).unwrap()), store);
    }
    unscanned.len()
}

fn count(store: &ProgressStore, habit: Habit) -> usize {
    let tallies = store.habits().tallies();
    let tally = tallies.iter().find(|tally| tally.habit == habit);
    tally.map_or(0, |tally| tally.count())
}

#[test]
fn one_mistake_is_one_slip_and_one_revision_item_however_often_its_game_is_met() {
    let (mut phone, mut tablet) = (Device::default().tab(), Device::default().tab());
    open(&mut phone, CARELESS, Color::Black, 1);
    assert_eq!([catch_up(&mut phone), catch_up(&mut phone)], [1, 0]);
    open(&mut tablet, CARELESS, Color::Black, 2);
    catch_up(&mut tablet);
    phone.merge(&tablet.export());
    assert_eq!(catch_up(&mut phone), 0);
    assert_eq!(count(&phone, Habit::LeftInAtari), 1);
    assert_eq!(phone.progress().queue().due(noon(0).day).len(), 1);

    // The learner was White after all.
    open(&mut tablet, CARELESS, Color::White, 2);
    catch_up(&mut tablet);
    let counts = [Habit::LeftInAtari, Habit::MissedCapture].map(|it| count(&tablet, it));
    assert_eq!(counts, [0, 1]);
}

#[test]
fn a_game_played_here_counts_once_it_is_over_and_needs_no_network_if_it_is_for_captures() {
    let spec = GameSpec {
        capture: Some(1),
        ..GameSpec::default()
    };
    let mut record = played(spec, "E5 E4 C7 D5 G7 F5 C3 E6");
    let mut store = Device::default().tab();
    store.save("1", Some(&record), noon(0));
    assert_eq!(OwnGames::of(&store), OwnGames::default());
    record.result = Some(GameResult::Captured {
        winner: Color::White,
    });
    store.save("1", Some(&record), noon(0));
    let mut scan = (OwnGames::of(&store).scan(&OwnGames::id_of(&record))).unwrap();
    while let Some(question) = scan.question() {
        scan.answer(&question, question.answer(&mut Adviser::default()));
    }
    save(scan, &mut store);
    assert_eq!(count(&store, Habit::LeftInAtari), 1);
    let due = store.progress().queue().due(noon(0).day);
    assert_eq!(due, [], "the coach logs those during the game");
}

#[test]
fn a_ladder_is_misread_by_chasing_into_a_breaker_or_by_running_without_one() {
    let chase = "
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . O . .
        . . . . . . . . .
        . . . . . . . . .
        . X O . . . . . .
        . . X X . . X . .
        . . . . . . . . .
        . . . . . . . . .";
    let found = slips(chase, 7.5, "C5 D4 E4 D5 D6 E5 F5 E6 E7 F6 G6 F7");
    assert_slip(&found, Habit::FailedLadder, "the ladder does not work");
    let run = "
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . O . . . . . .
        . O X . . . . . .
        . . O O . . X . .
        . . . . . . . . .
        . . . . . . . . .";
    let found = slips(run, 0.5, "D4 E4 D5 D6 E5 F5");
    assert_slip(
        &found,
        Habit::FailedLadder,
        "a ladder catches your stone at C4",
    );
}

#[test]
fn the_first_line_is_blamed_early_and_a_sound_opening_is_not() {
    let empty = ". . . . . . . . .\n".repeat(9);
    let found = slips(&empty, 7.5, "E5 G5 A3");
    assert_slip(&found, Habit::FirstLine, "You played A3 on the edge");
    assert_eq!(slips(&empty, 7.5, "E5 G5 F3 D7 C6"), []);
}

#[test]
fn a_small_move_is_blamed_while_a_group_is_unsettled() {
    let corner = "
        . . . . X O . . .
        . . . . X O . . .
        . . . . X O . O .
        . . X . X O . . .
        . . . . X O . . .
        . X . X X . O . .
        X X X X X X O O .
        O O O O X O O . .
        . . . O X O . . .";
    let found = slips(corner, 5.5, "F4");
    assert_slip(
        &found,
        Habit::UnsettledGroup,
        "After B1 they are likely to die",
    );
}

/// The border at E1 and E2 is open, and Black's stones at H7 are dead.
const ALMOST_OVER: &str = "
    . . . . X O . . .
    . . . . X O . O .
    . . . . X O . X .
    . . X . X O . X O
    . . . . X O . O .
    . . X . X O O . .
    . . . X X O . O .
    . . . . . . O . .
    . . . . . . . . .";

#[test]
fn idle_moves_are_blamed_while_a_border_is_open() {
    let of = |played| slips(ALMOST_OVER, 0.5, played);
    let found = [of("B8"), of("J7"), of("pass")];
    assert_slip(&found[0], Habit::OwnTerritory, "B8 looked like yours");
    assert_slip(&found[1], Habit::SavingDeadStones, "You added J7");
    assert_slip(&found[2], Habit::OpenBorders, "was still open");
}

#[test]
fn a_pass_or_a_spare_move_is_not_blamed_once_the_game_is_over() {
    assert_eq!(slips(super::FINISHED, 0.5, "pass"), []);
    assert_eq!(slips(super::FINISHED, 0.5, "B6"), []);
}
