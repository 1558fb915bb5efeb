use twoeyes_progress::Outcome::*;
use twoeyes_progress::*;

use super::support::*;

fn item() -> RevisionItem {
    RevisionItem::Puzzle("p".into())
}

fn due_after(attempts: &[(u16, Outcome)]) -> Option<u16> {
    let events = attempts
        .iter()
        .map(|&(day, outcome)| (day, puzzle("p", outcome, Mode::Review)));
    progress_of(events)
        .queue()
        .due_day(&item())
        .map(|due| due.since(START))
}

#[test]
fn a_miss_or_a_hint_returns_the_next_day() {
    assert_eq!(due_after(&[(0, Solved)]), None);
    assert_eq!(due_after(&[(0, Missed)]), Some(1));
    assert_eq!(due_after(&[(0, Helped)]), Some(1));
    assert_eq!(due_after(&[(0, Missed), (0, Solved)]), Some(1));

    let progress = progress_of([(0, step("a/1", Missed)), (0, step("a/1", Helped))]);
    assert_eq!(progress.queue().due(START), []);
    assert_eq!(
        progress.queue().due(START.plus(1)),
        [RevisionItem::Step("a/1".into())]
    );
}

#[test]
fn gaps_grow_until_it_is_mastered() {
    let mut attempts = vec![(0, Missed)];
    while let Some(due) = due_after(&attempts) {
        attempts.push((due, Solved));
    }
    assert_eq!(
        attempts.iter().map(|(day, _)| *day).collect::<Vec<_>>(),
        [0, 1, 4, 12, 34]
    );
}

#[test]
fn a_second_miss_starts_it_again() {
    assert_eq!(
        due_after(&[(0, Missed), (1, Solved), (3, Solved), (10, Missed)]),
        Some(11)
    );
}

#[test]
fn a_miss_under_a_wrong_clock_is_not_hidden_for_years() {
    let progress = progress_of([(4000, puzzle("p", Missed, Mode::Rated))]);
    assert_eq!(progress.queue().due(START), [item()]);
}
