//! Adds up each student's notes into the gradebook.

use twoeyes_homework::roster::{Roster, Student};
use twoeyes_homework::work::Visit;

use super::{Marker, Place, games};
use crate::gradebook::{Cell, Gradebook, Judged, Note, Standing, counted_games};

impl Marker {
    /// Whatever the engine has not been asked yet stands as unknown.
    pub fn gradebook(&self, roster: Roster) -> Gradebook {
        let mut book = Gradebook::default();
        for (index, student) in roster.students().iter().enumerate() {
            let (details, mut counted) = (roster.details(index), Vec::new());
            let mark = |item| match self.games(student, details, item) {
                Some(played) => {
                    counted.extend(counted_games(&played).iter().map(|game| game.visit));
                    (games::cell(student, item, &played), played)
                }
                None => {
                    let (cell, visits) = self.cell(student, item);
                    counted.extend(visits);
                    (cell, Vec::new())
                }
            };
            let (cells, played) = (0..self.activities.len()).map(mark).unzip();
            book.sheet.rows.push(cells);
            book.games.push(played);
            // A mere look is not work.
            counted.retain(|&visit| !student.goes[visit].acts.is_empty());
            let days = counted.iter().map(|&visit| details[visit].when);
            book.days.push(days.collect());
        }
        book.sheet.students = roster.into_students();
        book
    }

    /// A student's visits to each marked part of an item.
    pub(super) fn parts<'a>(
        &'a self,
        student: &'a Student,
        item: usize,
    ) -> impl Iterator<Item = (Place, Vec<&'a Visit>)> {
        let parts = self.activities[item].parts.iter().enumerate();
        parts
            .filter(|(_, it)| it.is_marked())
            .map(move |(part, it)| {
                let is_there = |visit: &&Visit| visit.item == item && visit.step == it.step;
                let visits = student.goes.iter().filter(is_there).collect();
                (Place { item, part }, visits)
            })
    }

    /// The cell of anything but a game, and which of the student's visits count in it.
    fn cell(&self, student: &Student, item: usize) -> (Cell, Vec<usize>) {
        let (mut cell, mut counted) = (Cell::default(), Vec::new());
        for (place, visits) in self.parts(student, item) {
            let mut notes = Vec::new();
            'visits: for &visit in &visits {
                counted.extend(student.goes.element_offset(visit));
                for note in self.notes(place, visit) {
                    notes.push(note);
                    if notes.last().is_some_and(Note::finishes) {
                        break 'visits;
                    }
                }
            }
            let is_solved = notes.last().is_some_and(Note::finishes);
            let judged = notes.iter().filter_map(Note::judged);
            let has_seen = notes.contains(&Note::Solution);
            let is_unsure = |note: &Note| note.judged() == Some(Judged::Unknown);
            let is_claimed = visits.iter().any(|visit| visit.finished) && !has_seen;
            cell.of += 1;
            cell.solved += usize::from(is_solved);
            cell.misses += judged.filter(|judged| judged.is_miss()).count();
            cell.hints += notes.iter().filter(|&note| *note == Note::Hint).count();
            cell.solution_seen |= has_seen;
            cell.doubted |= is_claimed && !is_solved && !notes.last().is_some_and(is_unsure);
            cell.notes.extend(notes);
        }
        let mut visits = student.goes.iter().filter(|visit| visit.item == item);
        cell.seconds = visits.clone().map(|visit| u64::from(visit.seconds)).sum();
        let is_solved = cell.solved == cell.of && !self.activities[item].parts.is_empty();
        cell.standing = match (is_solved, cell.is_missed()) {
            _ if visits.next().is_none() => Standing::Untouched,
            (false, true) => Standing::Stuck,
            (false, false) => Standing::Started,
            (true, false) if cell.hints == 0 => Standing::Solved,
            (true, _) => Standing::Helped,
        };
        (cell, counted)
    }
}
