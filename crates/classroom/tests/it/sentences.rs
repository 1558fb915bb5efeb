//! The messages with the most variants.

use twoeyes_classroom::sentences::sheet::{column, details};
use twoeyes_homework::assignment::Practice;
use twoeyes_text::homework::{follow_up, practice};

use super::support::*;

#[test]
fn a_cell_tells_only_what_happened() {
    let issued = everything();
    let cases = [
        ("B1", "Solved at first try: 10 s."),
        ("hint, B1", "Solved after a miss or help: 1 hint, 10 s."),
        ("A1", "Stuck: 1 miss, 10 s."),
        (
            "A1, C1, hint, hint, solution",
            "Stuck: 2 misses, 2 hints, saw the solution, 10 s.",
        ),
    ];
    let works = (0..)
        .zip(cases)
        .map(|(id, (acts, _))| work(&issued, "Ana", id, vec![visit(KILL, acts)]));
    let (_, book) = grade_plain(&issued, &Vec::from_iter(works));
    for (student, (_, expected)) in cases.into_iter().enumerate() {
        assert_eq!(details(book.mark(student, KILL)), expected);
    }
    assert_eq!(details(book.mark(0, GAME)), "Not started.");
    assert_eq!(
        column(book.sheet().column(KILL)),
        "1 solved at first try, 1 solved after a miss or help, 2 stuck."
    );
}

#[test]
fn a_game_is_named_by_its_terms() {
    let usual = Practice::default();
    assert_eq!(practice(usual), "Game on 9×9 against Easy");
    assert_eq!(
        practice(Practice {
            handicap: 2,
            first_capture: true,
            ..usual
        }),
        "First capture on 9×9 against Easy, 2 handicap stones"
    );
}

#[test]
fn a_follow_up_of_a_follow_up_says_so_once() {
    let first = follow_up("Week 1", None);
    assert_eq!(first, "Follow-up: Week 1");
    assert_eq!(follow_up(&first, None), first);
    assert_eq!(follow_up(&first, Some("Ana")), "Follow-up for Ana: Week 1");
}
