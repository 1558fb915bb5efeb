use twoeyes_homework::recorder::{Change, Full, Recorder};
use twoeyes_homework::work::{Act, EncodedWork, Visit, Work};
use twoeyes_progress::Moment;
use twoeyes_tutor::exercise::Attempt;
use twoeyes_tutor::lesson::Event;

use super::support::*;

const ANSWER: Change = Change::Answer(Event::Confirm);

fn at(ms: u64) -> Moment {
    Moment { ms, day: DUE }
}

fn stored(visits: Vec<Visit>) -> EncodedWork {
    work(&everything(), "Ana", 1, visits).encode().unwrap()
}

/// The visits after these changes to one item, each at its time in milliseconds.
fn recorded(item: usize, changes: &[(u64, Change)]) -> Vec<Visit> {
    let (mut recorder, mut work) = (Recorder::new(item, None, at(0)), stored(vec![]));
    for &(ms, change) in changes {
        work = recorder
            .record(change, &work, at(ms))
            .unwrap()
            .unwrap_or(work);
    }
    work.work.goes
}

fn seconds(item: usize, changes: &[(u64, Change)]) -> Vec<u32> {
    recorded(item, changes)
        .iter()
        .map(|it| it.seconds)
        .collect()
}

#[test]
fn passing_by_leaves_no_trace_but_a_longer_look_does() {
    assert_eq!(recorded(KILL, &[(4999, Change::Left)]), []);
    assert_eq!(seconds(KILL, &[(5000, Change::Left)]), [5]);
    assert_eq!(seconds(KILL, &[(0, Change::Finished)]), [0]);
}

#[test]
fn an_attempt_is_one_visit_however_often_it_is_reported() {
    let [one, two] = [1, 2].map(|hints| Attempt {
        hints,
        ..Attempt::default()
    });
    let changes = [&one, &one, &two].map(|it| (10_000, Change::Attempt(it)));
    assert_eq!(recorded(KILL, &changes), [visit(KILL, "hint, hint")]);
}

#[test]
fn parts_of_seconds_add_up_and_a_break_counts_as_five_minutes() {
    assert_eq!(
        seconds(STATUS, &[700, 1400, 2100].map(|ms| (ms, ANSWER))),
        [2]
    );
    assert_eq!(seconds(STATUS, &[(3_600_000, ANSWER)]), [300]);
}

#[test]
fn a_clock_that_is_put_back_adds_no_time() {
    assert_eq!(
        seconds(STATUS, &[9000, 2000, 3000].map(|ms| (ms, ANSWER))),
        [10]
    );
}

#[test]
fn the_time_ends_with_the_finish() {
    let changes = [(3000, Change::Finished), (60_000, Change::Left)];
    assert_eq!(seconds(KILL, &changes), [3]);
}

#[test]
fn a_game_counts_from_its_first_move_and_ends_with_its_last() {
    let [fresh, begun] = ["", "C3 D3"].map(|script| played(first_capture(), 1, script));
    let unplayed = [(0, Change::Game(&fresh)), (60_000, Change::Left)];
    assert_eq!(recorded(GAME, &unplayed), []);
    let changes = [unplayed[0], (8000, Change::Game(&begun)), unplayed[1]];
    assert_eq!(seconds(GAME, &changes), [8]);
    assert!(recorded(GAME, &changes)[0].is_open_game());
}

#[test]
fn what_another_tab_has_added_is_kept() {
    let mut recorder = Recorder::new(STATUS, None, at(0));
    let ours = recorder.record(ANSWER, &stored(vec![]), at(0));
    let mut both = ours.unwrap().unwrap().detailed();
    both.note(None, visit(KILL, "B1"), DUE);
    let last = recorder.record(ANSWER, &both.encode().unwrap(), at(0));
    let visits = last.unwrap().unwrap().work.goes;
    assert_eq!(visits[0].acts.len(), 2);
    assert_eq!(visits[1..], [visit(KILL, "B1")]);
}

#[test]
fn full_work_takes_no_more() {
    let full = stored(vec![visit_of(
        KILL,
        None,
        vec![Act::Hint; Work::MAX_ACTS - 1],
    )]);
    let mut recorder = Recorder::new(STATUS, None, at(0));
    assert_eq!(recorder.record(ANSWER, &full, at(0)), Err(Full));
}
