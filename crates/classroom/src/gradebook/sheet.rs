//! The grid of students against exercises.

use std::cmp::Reverse;

use twoeyes_homework::roster::Student;

use super::Note;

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

    /// How many students solved the item.
    pub fn solvers(&self, item: usize) -> usize {
        self.column(item).filter(|cell| cell.is_solved()).count()
    }

    /// How many items the student solved.
    pub fn solved_by(&self, student: usize) -> usize {
        self.rows[student]
            .iter()
            .filter(|it| it.is_solved())
            .count()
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
