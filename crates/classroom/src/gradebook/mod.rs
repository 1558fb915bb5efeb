//! What marking comes to.

mod game;
mod note;
mod sheet;

use twoeyes_homework::work::When;
use twoeyes_progress::Day;

pub use game::PlayedGame;
pub(crate) use game::counted_games;
pub use note::{Judged, Note};
pub use sheet::{Cell, Sheet, Standing};

/// The sheet, with what its cells leave out: each student's games, and when the work was done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gradebook {
    pub(crate) sheet: Sheet,
    /// As the sheet's rows.
    pub(crate) games: Vec<Vec<Vec<PlayedGame>>>,
    /// For each student, the days of the visits that count.
    pub(crate) days: Vec<Vec<When>>,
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
}

impl<'a> Mark<'a> {
    /// Up to the first that was finished.
    pub fn counted_games(self) -> &'a [PlayedGame] {
        counted_games(self.games)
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
