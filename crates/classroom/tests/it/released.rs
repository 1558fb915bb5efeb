//! What only the released names do.
#![allow(deprecated)]

use twoeyes_classroom::code::Fault;
use twoeyes_classroom::text;
use twoeyes_classroom::work::Work;
use twoeyes_text::homework::link_fault;

use super::support::*;

#[test]
fn the_exports_hold_the_grid_and_every_move() {
    let issued = everything();
    let late = Work {
        day: DUE.plus(1),
        ..thorough(&issued)
    };
    let (marker, sheet) = mark(&issued, &[late]);
    let grid = sheet.grid_csv(marker.activities(), Some(DUE));
    let helped = "\"solved after a miss or help\"";
    assert!(grid.starts_with("\u{feff}\"Student\",\"Last worked\""));
    assert_eq!(
        grid.lines().nth(1).unwrap(),
        format!(
            "\"Zoë 李\",\"2027-01-09\",\"yes\",5,2,70,\"solved at first try\",\"stuck\",{helped},{helped},{helped},\"won\""
        )
    );
    let details = sheet.details_csv(marker.activities());
    assert_eq!(
        details.lines().nth(1 + KILL).unwrap(),
        r#""Zoë 李",2,"straight-three","stuck",1,1,"yes",10,"A1 (wrong); hint; solution""#
    );
}

#[test]
fn a_sheet_and_a_replay_are_those_of_the_gradebook() {
    let issued = everything();
    let (marker, book) = grade_plain(&issued, &[thorough(&issued)]);
    let students = &book.sheet().students;
    assert_eq!(marker.sheet(students.clone()), *book.sheet());
    for item in [KILL, LESSON, GAME] {
        assert_eq!(
            marker.replay(&students[0], item),
            marker.frames(&book, 0, item)
        );
    }
}

#[test]
fn a_fault_completes_the_sentence_about_a_link() {
    let faults = [
        Fault::Absent,
        Fault::CutOff,
        Fault::Changed,
        Fault::Newer,
        Fault::TooLarge,
        Fault::Senseless,
    ];
    for fault in faults {
        assert_eq!(
            format!("The link {}", text::fault(fault)),
            link_fault(fault)
        );
    }
    assert!(matches!(Fault::Malformed, Fault::Senseless));
}
