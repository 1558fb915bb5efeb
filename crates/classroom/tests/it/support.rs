use twoeyes_classroom::gradebook::{Gradebook, Sheet};
use twoeyes_classroom::marker::Marker;
use twoeyes_course::jobs::Engine;
use twoeyes_homework::assignment::IssuedAssignment;
use twoeyes_homework::roster::Roster;
use twoeyes_homework::work::{DetailedWork, Work};

pub use super::samples::*;

pub fn grade(issued: &IssuedAssignment, works: &[DetailedWork]) -> (Marker, Gradebook) {
    let (mut marker, roster) = (Marker::new(looked_up(issued)), Roster::of(works));
    marker.settle(roster.students(), &mut Engine::new(|| 0.0));
    let book = marker.gradebook(roster);
    (marker, book)
}

/// As [`grade`], for work of version 1.
pub fn grade_plain(issued: &IssuedAssignment, works: &[Work]) -> (Marker, Gradebook) {
    grade(
        issued,
        &Vec::from_iter(works.iter().cloned().map(Into::into)),
    )
}

pub fn mark(issued: &IssuedAssignment, works: &[Work]) -> (Marker, Sheet) {
    let (marker, book) = grade_plain(issued, works);
    (marker, book.into_sheet())
}
