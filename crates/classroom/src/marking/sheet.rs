//! The grid of students against exercises.

use std::cmp::Reverse;

use super::{Judged, Marker, Note, Place, Student};
use twoeyes_homework::work::Go;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Untouched,
    /// Opened, with nothing wrong so far.
    Started,
    /// Not solved, after a miss, a look at the solution, or resigning without a move.
    Stuck,
    /// Solved after a miss or with help.
    Helped,
    /// Solved at the first try, unaided. A game that was finished unaided is too.
    Solved,
}

/// One student and one exercise. Apart from the time, nothing after the first success counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub standing: Standing,
    /// How many of its marked parts are solved, and how many it has.
    pub solved: usize,
    pub of: usize,
    pub misses: usize,
    pub hints: usize,
    pub solution_seen: bool,
    pub seconds: u64,
    /// Of a game that was finished.
    pub won: Option<bool>,
    /// The student's device calls something solved that the moves do not bear out.
    pub doubted: bool,
    /// For the export: the notes that count, or every game.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub students: Vec<Student>,
    /// A row for each student, and in it a cell for each item.
    pub rows: Vec<Vec<Cell>>,
}

impl Marker {
    /// Whatever the engine has not been asked yet stands as unknown.
    pub fn sheet(&self, students: Vec<Student>) -> Sheet {
        self.gradebook(students.into()).into_sheet()
    }

    /// A student's goes at each marked part of an item.
    pub(super) fn parts<'a>(
        &'a self,
        student: &'a Student,
        item: usize,
    ) -> impl Iterator<Item = (Place, Vec<&'a Go>)> {
        let parts = self.entries[item].parts.iter().enumerate();
        parts
            .filter(|(_, it)| it.is_marked())
            .map(move |(part, it)| {
                let is_there = |go: &&Go| go.item == item && go.step == it.step;
                let goes = student.goes.iter().filter(is_there).collect();
                (Place { item, part }, goes)
            })
    }

    /// The cell of anything but a game, and which of the student's goes count in it.
    pub(super) fn cell(&self, student: &Student, item: usize) -> (Cell, Vec<usize>) {
        let (mut cell, mut counted) = (Cell::default(), Vec::new());
        for (place, goes) in self.parts(student, item) {
            let mut notes = Vec::new();
            'goes: for &go in &goes {
                counted.extend(student.goes.element_offset(go));
                for note in self.notes(place, go) {
                    notes.push(note);
                    if notes.last().is_some_and(Note::finishes) {
                        break 'goes;
                    }
                }
            }
            let is_solved = notes.last().is_some_and(Note::finishes);
            let judged = notes.iter().filter_map(Note::judged);
            let has_seen = notes.contains(&Note::Solution);
            let is_unsure = |note: &Note| note.judged() == Some(Judged::Unknown);
            let is_claimed = goes.iter().any(|go| go.finished) && !has_seen;
            cell.of += 1;
            cell.solved += usize::from(is_solved);
            cell.misses += judged.filter(|judged| judged.is_miss()).count();
            cell.hints += notes.iter().filter(|&note| *note == Note::Hint).count();
            cell.solution_seen |= has_seen;
            cell.doubted |= is_claimed && !is_solved && !notes.last().is_some_and(is_unsure);
            cell.notes.extend(notes);
        }
        let mut goes = student.goes.iter().filter(|go| go.item == item);
        cell.seconds = goes.clone().map(|go| u64::from(go.seconds)).sum();
        let is_solved = cell.solved == cell.of && !self.entries[item].parts.is_empty();
        cell.standing = match (is_solved, cell.is_missed()) {
            _ if goes.next().is_none() => Standing::Untouched,
            (false, true) => Standing::Stuck,
            (false, false) => Standing::Started,
            (true, false) if cell.hints == 0 => Standing::Solved,
            (true, _) => Standing::Helped,
        };
        (cell, counted)
    }
}

impl Cell {
    pub const fn is_solved(&self) -> bool {
        matches!(self.standing, Standing::Solved | Standing::Helped)
    }

    /// Whether it is worth setting again.
    pub const fn is_missed(&self) -> bool {
        self.misses > 0 || self.solution_seen || matches!(self.standing, Standing::Stuck)
    }

    /// Whether the student worked on something that the marker does not have.
    pub const fn is_unmarked(&self) -> bool {
        self.of == 0 && matches!(self.standing, Standing::Started)
    }
}

impl Sheet {
    pub fn column(&self, item: usize) -> impl Iterator<Item = &Cell> + Clone {
        self.rows.iter().map(move |row| &row[item])
    }

    /// The items that anyone missed, with how many did, the most missed first.
    pub fn missed(&self) -> Vec<(usize, usize)> {
        let items = 0..self.rows.first().map_or(0, Vec::len);
        let count = |item| self.column(item).filter(|cell| cell.is_missed()).count();
        let counted = items.map(|item| (item, count(item)));
        let mut missed: Vec<_> = counted.filter(|&(_, count)| count > 0).collect();
        missed.sort_by_key(|&(_, count)| Reverse(count));
        missed
    }

    pub fn missed_by(&self, student: usize) -> Vec<usize> {
        let row = &self.rows[student];
        (0..row.len()).filter(|&it| row[it].is_missed()).collect()
    }
}
