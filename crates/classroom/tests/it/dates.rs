use twoeyes_classroom::gradebook::Timeliness::{self, *};
use twoeyes_homework::inbox::{Arrival, HandIn, Inbox, Received};
use twoeyes_homework::work::{DetailedWork, Work};
use twoeyes_progress::Day;

use super::support::*;

const EARLY: Day = Day(DUE.0 - 2);
const LATER: Day = Day(DUE.0 + 2);
const WRONG: Day = Day(DUE.0 + 1000);

fn done(visits: &[(usize, &str, Day)]) -> DetailedWork {
    let mut work = DetailedWork::from(Work::begin(&everything(), "Ana", 1, EARLY).unwrap());
    for &(item, acts, day) in visits {
        work.note(None, visit(item, acts), day);
    }
    sent(&work)
}

fn timeliness(works: &[DetailedWork]) -> Timeliness {
    grade(&everything(), works).1.timeliness(0, Some(DUE))
}

#[test]
fn only_work_that_counts_can_be_late() {
    for (first, second, expected) in [
        ("B1", "A1, B1", OnTime),
        ("A1", "", OnTime),
        ("A1", "B1", Late),
        ("", "A1", Late),
    ] {
        let work = done(&[(KILL, first, DUE), (KILL, second, LATER)]);
        assert_eq!(timeliness(&[work]), expected, "{first}; {second}");
    }
}

#[test]
fn a_second_game_is_not_late() {
    let mut work = done(&[]);
    work.note_game(GAME, &played(first_capture(), 1, "A2 A1 B1"), 9, DUE);
    work.note_game(GAME, &played(first_capture(), 2, "A2 A1 B1"), 9, LATER);
    assert_eq!(timeliness(&[sent(&work)]), OnTime);
}

#[test]
fn a_clock_that_is_put_right_mends_the_dates_also_after_a_hand_in() {
    let wrong = done(&[(KILL, "B1", WRONG)]);
    assert_eq!(
        timeliness(&[done(&[(KILL, "B1", WRONG), (CAPTURE, "C2", DUE)])]),
        OnTime
    );

    let mut mended = wrong.clone();
    mended.done_by(DUE);
    let codes = [&wrong, &mended].map(|work| work.clone().encode().unwrap().code);
    let arrivals = Inbox::new([everything().id], [])
        .take(&codes.join(" "))
        .unwrap();
    assert!(matches!(arrivals[1], Arrival::Result { again: true, .. }));
    assert_eq!(timeliness(&[wrong, mended]), OnTime);
}

#[test]
fn no_work_is_dated_after_it_arrived() {
    let result = done(&[(KILL, "B1", WRONG)]).encode().unwrap();
    let received = Received { order: 0, result };
    let arriving = |day| timeliness(&[HandIn::new(received.clone(), day).work()]);
    assert_eq!((arriving(DUE), arriving(LATER)), (OnTime, Unknown));

    let undated = serde_json::to_string(&received).unwrap();
    let undated: HandIn = serde_json::from_str(&undated).unwrap();
    assert_eq!(undated.work(), received.result.detailed());
}

#[test]
fn version_1_is_only_called_late_if_its_last_day_was_spent_on_work_that_counts() {
    let old = |day, tries: &[&str]| {
        let visits = tries.iter().map(|acts| visit(KILL, acts)).collect();
        DetailedWork::from(Work {
            day,
            ..work(&everything(), "Ana", 1, visits)
        })
    };
    assert_eq!(timeliness(&[old(LATER, &["A1", "B1"])]), Late);
    assert_eq!(timeliness(&[old(LATER, &["B1", "B1"])]), Unknown);
    assert_eq!(
        timeliness(&[old(DUE, &["B1"]), old(LATER, &["B1", "B1"])]),
        OnTime
    );
    assert_eq!(
        timeliness(&[old(LATER, &["B1", "B1"]), old(DUE, &["B1"])]),
        OnTime
    );
}
