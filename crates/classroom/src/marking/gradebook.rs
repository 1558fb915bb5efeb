//! The sheet, with what its cells leave out: each student's games, and when the work was done.

use twoeyes_progress::Day;

use super::{Cell, Frame, Marker, PlayedGame, Roll, Sheet, Standing, games};
use twoeyes_homework::work::When;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gradebook {
    sheet: Sheet,
    /// As the sheet's rows.
    games: Vec<Vec<Vec<PlayedGame>>>,
    /// For each student, the days of the goes that count.
    days: Vec<Vec<When>>,
}

/// One student and one exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark<'a> {
    pub cell: &'a Cell,
    pub games: &'a [PlayedGame],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeliness {
    OnTime,
    Late,
    /// The result is of version 1, or the student's clock was wrong.
    Unknown,
}

impl Marker {
    /// Whatever the engine has not been asked yet stands as unknown.
    pub fn gradebook(&self, Roll { students, details }: Roll) -> Gradebook {
        let mut book = Gradebook::default();
        for (student, details) in students.iter().zip(&details) {
            let mut counted = Vec::new();
            let mark = |item| match self.games(student, details, item) {
                Some(played) => {
                    counted.extend(games::counted(&played).iter().map(|game| game.go));
                    (games::cell(student, item, &played), played)
                }
                None => {
                    let (cell, goes) = self.cell(student, item);
                    counted.extend(goes);
                    (cell, Vec::new())
                }
            };
            let (cells, played) = (0..self.entries.len()).map(mark).unzip();
            book.sheet.rows.push(cells);
            book.games.push(played);
            // A mere look is not work.
            counted.retain(|&go| !student.goes[go].acts.is_empty());
            book.days
                .push(counted.iter().map(|&go| details[go].when).collect());
        }
        book.sheet.students = students;
        book
    }
}

/// It takes each student's last day for that of work that counts.
impl From<Sheet> for Gradebook {
    fn from(sheet: Sheet) -> Gradebook {
        let (rows, students) = (sheet.rows.iter(), sheet.students.iter());
        Gradebook {
            games: rows.map(|row| vec![Vec::new(); row.len()]).collect(),
            days: students.map(|it| vec![When::On(it.day)]).collect(),
            sheet,
        }
    }
}

impl Gradebook {
    pub const fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn into_sheet(self) -> Sheet {
        self.sheet
    }

    pub fn mark(&self, student: usize, item: usize) -> Mark<'_> {
        Mark {
            cell: &self.sheet.rows[student][item],
            games: &self.games[student][item],
        }
    }

    pub fn row(&self, student: usize) -> impl Iterator<Item = Mark<'_>> {
        (0..self.games[student].len()).map(move |item| self.mark(student, item))
    }

    /// As in the cells, nothing after the first success counts.
    pub fn timeliness(&self, student: usize, due: Option<Day>) -> Timeliness {
        let is_after = |when: &&When| due.is_some_and(|due| when.day() > due);
        let mut after = self.days[student].iter().filter(is_after).peekable();
        if after.peek().is_none() {
            Timeliness::OnTime
        } else if after.any(|when| matches!(when, When::On(_))) {
            Timeliness::Late
        } else {
            Timeliness::Unknown
        }
    }

    /// As [`Marker::replay`], with each game on its own terms and with its help.
    pub fn replay(&self, marker: &Marker, student: usize, item: usize) -> Vec<Frame> {
        match self.mark(student, item).games {
            [] => marker.replay(&self.sheet.students[student], item),
            games => marker.replay_games(item, games),
        }
    }
}

impl<'a> Mark<'a> {
    /// Up to the first that was finished.
    pub fn counted_games(self) -> &'a [PlayedGame] {
        games::counted(self.games)
    }

    pub fn undos(self) -> usize {
        let games = self.counted_games().iter();
        games.map(|game| game.help.undos()).sum()
    }

    /// Version 1 of the result code leaves out the help in a game.
    pub fn is_help_known(self) -> bool {
        let mut games = self.counted_games().iter();
        games.all(|game| game.help.is_complete)
    }

    pub fn is_at_first_try(self) -> bool {
        self.cell.standing == Standing::Solved && self.is_help_known()
    }
}
