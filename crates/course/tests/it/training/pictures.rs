use proptest::prelude::*;
use twoeyes_judge::theme::Theme;
use twoeyes_progress::Outcome::*;
use twoeyes_progress::{Event, Mode, Outcome, Progress, PuzzleAttempt};
use twoeyes_text::training as text;
use twoeyes_tutor::training::{Advice, Scale, Trend, advice, calendar, standings};

use super::bank::Bank;
use crate::progress::support::{START, progress_of, puzzle, seeded, step};

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_scale_holds_its_ratings_between_a_few_ticks(ratings in prop::collection::vec(100..3000u16, 1..6)) {
        let scale = Scale::around(ratings.iter().copied());
        prop_assert!(ratings.iter().all(|&r| scale.place(r) > 0.0 && scale.place(r) <= 1.0));
        prop_assert!((3..=6).contains(&scale.ticks().count()));
    }
}

fn solving_on(days: &[u16]) -> Progress {
    progress_of(
        days.iter()
            .enumerate()
            .map(|(id, &day)| (day, puzzle(id, Solved, Mode::Rated))),
    )
}

#[test]
fn the_trend_goes_by_puzzle_at_first_and_then_by_day() {
    let places = |trend: &Trend| {
        trend
            .points
            .iter()
            .map(|(place, _)| *place)
            .collect::<Vec<_>>()
    };
    assert_eq!(Trend::of(&Progress::default()), None);
    let early = Trend::of(&solving_on(&[0, 0])).unwrap();
    assert_eq!(
        (places(&early), early.days, early.points[0].1),
        (vec![0.0, 0.5, 1.0], None, 800)
    );
    let later = Trend::of(&solving_on(&[0, 0, 1, 2, 4, 8])).unwrap();
    assert_eq!(places(&later), [0.0, 0.125, 0.25, 0.5, 1.0]);
    assert_eq!(later.days, Some((START, START.plus(8))));
}

#[test]
fn the_calendar_runs_from_a_monday_to_today() {
    let squares = calendar(&solving_on(&[0, 0, 2]), START.plus(2), 3);
    assert_eq!((squares[0].day.weekday(), squares[0].week), (0, 0));
    let end: Vec<_> = squares
        .iter()
        .rev()
        .take(3)
        .map(|s| (s.week, s.finished))
        .collect();
    assert_eq!(end, [(2, Some(1)), (2, None), (2, Some(2))]);
}

#[test]
fn advice_follows_what_the_learner_has_done() {
    let index = Bank::small().index;
    let advise = |progress: &Progress, due| {
        advice(progress, &standings(progress, &index), START, due, false)
    };
    assert_eq!(
        advise(&Progress::default(), 0),
        [Advice::StartCourse, Advice::Daily, Advice::Rated]
    );

    let pupil = progress_of([(0, step("net/first", Solved))]);
    let expected = [
        Advice::Review { due: 2 },
        Advice::ContinueCourse,
        Advice::NewTheme(Theme::Net),
    ];
    assert_eq!(advise(&pupil, 2), expected);

    let attempt = |n: u16, theme: &str, outcome: Outcome| {
        let (id, theme) = (format!("{theme}-{n}"), theme.into());
        (
            0,
            Event::Puzzle(PuzzleAttempt {
                id,
                theme,
                rating: 900,
                outcome,
                mode: Mode::Rated,
            }),
        )
    };
    let rounds = (0..8).flat_map(|n| {
        [
            attempt(n, "net", Solved),
            attempt(n, "cut", Missed),
            attempt(n, "gone", Missed),
        ]
    });
    assert_eq!(
        advise(&progress_of(rounds), 0)[0],
        Advice::WeakTheme(Theme::Cut)
    );
}

#[test]
fn a_theme_without_a_miss_is_not_the_weakest() {
    let solved = |theme: &'static str, rating| {
        (0..8).map(move |n| {
            let attempt = PuzzleAttempt {
                id: format!("{theme}-{n}"),
                theme: theme.into(),
                rating,
                outcome: Solved,
                mode: Mode::Rated,
            };
            (0, Event::Puzzle(attempt))
        })
    };
    let progress = progress_of(solved("cut", 400).chain(solved("net", 1600)));
    let standings = standings(&progress, &Bank::small().index);
    let cut = standings.iter().find(|it| it.theme == Theme::Cut).unwrap();
    assert!(cut.is_flawless() && cut.strength().unwrap() + 200 < progress.rating().points());
    let advice = advice(&progress, &standings, START, 0, true);
    assert!(!advice.contains(&Advice::WeakTheme(Theme::Cut)));
}

#[test]
fn the_trend_ends_at_the_rating_that_is_shown() {
    let progress = solving_on(&[0, 0]);
    let (_, last) = *Trend::of(&progress).unwrap().points.last().unwrap();
    assert_eq!(text::rating(&progress), Some(format!("≈{last}")));
}

#[test]
fn the_result_of_a_revision_counts_what_was_skipped() {
    let said = text::sitting_result(&[Some(Solved), None, Some(Solved), None, None]);
    assert!(said.starts_with("You got 2 of 5 at the first try, and skipped 3."));
    assert!(text::sitting_result(&[Some(Helped), None]).ends_with("returns tomorrow."));
    assert!(text::sitting_result(&[Some(Solved); 2]).starts_with("All two were"));
    assert!(text::sitting_result(&[None]).starts_with("What you skipped"));
}
