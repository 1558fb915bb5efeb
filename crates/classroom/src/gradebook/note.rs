//! What the marker made of one act.

use twoeyes_game::Record;
use twoeyes_rules::Move;
use twoeyes_tutor::lesson::Event;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// `line` ends with the student's move, and `sequel` is what follows from it.
    Try {
        line: Vec<Move>,
        judged: Judged,
        sequel: Vec<Move>,
    },
    Answer {
        event: Event,
        judged: Judged,
    },
    Hint,
    Solution,
    Game(Box<Record>),
    /// This could not have happened in Two Eyes. It counts for nothing.
    Impossible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judged {
    /// Nothing is amiss, and there is more to do.
    GoesOn,
    Solves,
    /// A ko or a seki, where better was to be had.
    Lesser,
    Wrong,
    /// Not in the author's answer.
    Unlisted,
    /// Nothing was proved. It never counts against the student.
    Unknown,
}

impl Judged {
    pub const fn is_miss(self) -> bool {
        matches!(self, Judged::Lesser | Judged::Wrong | Judged::Unlisted)
    }
}

impl Note {
    pub const fn judged(&self) -> Option<Judged> {
        match self {
            Note::Try { judged, .. } | Note::Answer { judged, .. } => Some(*judged),
            _ => None,
        }
    }

    /// Whether it is the success after which nothing counts.
    pub fn finishes(&self) -> bool {
        self.judged() == Some(Judged::Solves)
            || matches!(self, Note::Game(record) if record.result.is_some() && !record.is_forfeit())
    }
}
