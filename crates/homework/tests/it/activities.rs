use twoeyes_homework::activity::Checklist;
use twoeyes_homework::assignment::Item;
use twoeyes_homework::work::Visit;

use super::support::*;

fn finished(item: usize, step: Option<&str>) -> Visit {
    Visit {
        finished: true,
        ..visit_of(item, step, vec![])
    }
}

#[test]
fn the_student_carries_on_at_the_first_part_that_is_not_finished() {
    let issued = everything();
    let visits = vec![
        finished(CAPTURE, None),
        visit(KILL, "A1"),
        finished(STATUS, None),
        finished(LESSON, Some("counting/look")),
    ];
    let list = Checklist::new(&looked_up(&issued), &work(&issued, "Ana", 1, visits));
    assert_eq!((list.done(), list.possible()), (2, 6));
    assert_eq!(list.resume(0), Some((KILL, 0)));
    assert_eq!(list.after(SHAPE, 0), Some((LESSON, 1)));
    assert_eq!(list.after(LESSON, 1), Some((LESSON, 2)));
    assert_eq!(list.after(LESSON, 2), Some((GAME, 0)));
    assert_eq!(list.after(GAME, 0), None);
}

#[test]
fn an_item_that_the_site_has_lost_is_passed_over() {
    let issued = issue("Old", vec![Item::puzzle("pack", "gone"), own("shape")]);
    let activities = looked_up(&issued);
    assert_eq!(activities[0].title, "Missing");
    let list = Checklist::new(&activities, &work(&issued, "Ana", 1, vec![]));
    assert_eq!((list.possible(), list.resume(0)), (1, Some((1, 0))));
}
