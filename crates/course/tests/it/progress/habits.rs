use proptest::prelude::*;
use twoeyes_judge::theme::Theme;
use twoeyes_progress::habits::*;
use twoeyes_progress::{Archive, Progress, ProgressStore};
use twoeyes_rules::{Board, Color, Move, PointSet};
use twoeyes_text::habits as text;

use super::support::{Device, noon};

fn game(number: usize, moves: usize, slips: usize) -> HabitEvent {
    let slip = |at| Slip {
        habit: Habit::LeftInAtari,
        at,
        points: PointSet::EMPTY,
        better: Move::Pass,
    };
    HabitEvent::Game(GameSlips {
        id: number.to_string(),
        played_ms: number as u64,
        side: Color::Black,
        moves,
        counted: true,
        slips: (0..slips).map(slip).collect(),
    })
}

fn in_puzzle(id: &str) -> HabitEvent {
    HabitEvent::Exercise(ExerciseSlip {
        habit: Habit::OwnLiberty,
        source: Source::Puzzle(id.into()),
        board: Board::new(5).unwrap(),
        color: Color::Black,
        played: Move::Pass,
    })
}

fn counts(habits: &Habits) -> Vec<(Habit, usize)> {
    let tallies = habits.tallies().into_iter();
    tallies.map(|it| (it.habit, it.count())).collect()
}

/// After games of so many moves and slips.
fn trend(games: &[(usize, usize)]) -> Option<HabitTrend> {
    let mut tab = Device::default().tab();
    for (number, &(moves, slips)) in games.iter().enumerate().rev() {
        tab.record_habit(noon(0), &game(number, moves, slips));
    }
    tab.habits().tallies()[0].trend
}

#[test]
fn version_1_entries_are_read_and_a_later_habit_is_left_out() {
    let file = include_str!("../../fixtures/habits-1.json");
    let archive = Archive::from_bytes(file.as_bytes()).unwrap();
    let expected = [(Habit::LeftInAtari, 1), (Habit::OwnLiberty, 1)];
    assert_eq!(counts(&Habits::of(&archive.log)), expected);
    assert_eq!(archive.to_json(), file);
    assert!(Progress::of(&archive.log).is_new());
}

#[test]
fn a_slip_in_an_exercise_counts_once_a_day() {
    let mut tab = Device::default().tab();
    for (day, id) in [(0, "a"), (0, "a"), (0, "b"), (1, "a")] {
        tab.record_habit(noon(day), &in_puzzle(id));
    }
    tab.record_habit(noon(1), &game(1, 40, 1));
    let expected = [(Habit::OwnLiberty, 3), (Habit::LeftInAtari, 1)];
    assert_eq!(counts(&tab.habits()), expected);
}

#[test]
fn a_trend_needs_enough_games_and_a_change_beyond_chance() {
    let of = |slips: &[usize]| trend(&slips.iter().map(|&it| (40, it)).collect::<Vec<_>>());
    let direction = |slips: &[usize]| of(slips).map(|it| it.direction);
    assert_eq!(direction(&[9, 9, 0, 0, 0]), None);
    assert_eq!(direction(&[1, 1, 1, 0, 0, 0]), Some(Direction::Unclear));
    assert_eq!(direction(&[0, 0, 0, 2, 2, 2]), Some(Direction::Growing));
    assert_eq!(
        text::trend(of(&[3, 3, 2, 0, 1, 0]).unwrap()),
        "It is fading: 1 in your last three games, and 8 in the three before."
    );
    // Shorter games have fewer slips without any change of habit.
    let shorter = trend(&[(240, 4), (240, 4), (240, 4), (40, 1), (40, 0), (40, 1)]);
    assert_eq!(shorter.unwrap().direction, Direction::Unclear);
}

#[test]
fn every_habit_has_its_own_words_and_a_lesson_and_exercises_that_exist() {
    let lessons = concat!(env!("CARGO_MANIFEST_DIR"), "/../../lessons");
    let read = |file: std::io::Result<std::fs::DirEntry>| std::fs::read_to_string(file?.path());
    let files = std::fs::read_dir(lessons).unwrap().map(read);
    let lessons: String = files.flatten().collect();
    let exists = |id: &str| lessons.contains(&format!("[[lesson]]\nid = \"{id}\"\n"));
    for &habit in Habit::ALL {
        assert!(!text::name(habit).contains("another kind"), "{habit:?}");
        assert!(!text::tip(habit).contains("your examples"), "{habit:?}");
        assert!(exists(habit.lesson()), "{habit:?}");
        assert!(match habit.drill() {
            Drill::Theme(id) => Theme::from_id(id).is_some(),
            Drill::Lesson(id) => exists(id),
        });
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    /// Enough entries that some are moved into segments.
    #[test]
    fn a_game_counts_once_whichever_tabs_and_devices_went_through_it(
        scans in prop::collection::vec((0..3usize, 0..20usize), 1..250),
    ) {
        let (phone, tablet) = (Device::default(), Device::default());
        let mut tabs: [ProgressStore; 3] = [phone.tab(), phone.tab(), tablet.tab()];
        for &(tab, number) in &scans {
            tabs[tab].record_habit(noon(0), &game(number, 40, 2));
        }
        let (mut phone, mut tablet) = (phone.tab(), tablet.tab());
        phone.merge(&Archive::from_bytes(tablet.export().to_json().as_bytes()).unwrap());
        tablet.merge(&phone.export());
        let games: std::collections::BTreeSet<usize> = scans.iter().map(|it| it.1).collect();
        prop_assert_eq!(counts(&phone.habits()), [(Habit::LeftInAtari, 2 * games.len())]);
        prop_assert_eq!(phone.habits(), tablet.habits());
    }
}
