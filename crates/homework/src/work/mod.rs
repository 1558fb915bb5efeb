//! What one student did with one assignment. It holds no verdicts: the teacher's side works those
//! out. The field order of these types is the result format: see `docs/formats.md`.

mod detail;
mod game;

use serde::{Deserialize, Serialize};
use twoeyes_content::library::one_line;
use twoeyes_progress::{Day, Document};
use twoeyes_rules::{Move, Point};
use twoeyes_tutor::exercise::Attempt;
use twoeyes_tutor::lesson::Event;

pub(crate) use detail::merge;
pub use detail::{Detail, DetailedWork, When};
pub use game::GameDetail;

use crate::assignment::{Assignment, AssignmentId, IssuedAssignment, Tag};
use crate::code::{self, Fault, Kind, digest, wire};

/// It only ever grows, so a later hand-in contains every earlier one. It is all that version 1 of
/// the result code holds; version 2 holds a [`DetailedWork`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// First, so that a code that was cut off still says whose it is.
    pub name: String,
    /// Drawn at random when the name is given. It keeps two students of one name apart.
    pub student: u64,
    pub assignment: AssignmentId,
    /// For a teacher who does not have the assignment.
    pub title: String,
    /// When the student last worked on it, by their own calendar.
    pub day: Day,
    /// The visits, in the order in which they began.
    pub goes: Vec<Visit>,
}

/// One visit to an exercise, or to one step of a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub item: usize,
    pub step: Option<Tag>,
    pub seconds: u32,
    /// The student's device saw it through to the end. Marking does not rely on this.
    pub finished: bool,
    pub acts: Vec<Act>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// Both sides' moves from the start, ending with the one that the student tried.
    Try(#[serde(with = "wire")] Vec<Move>),
    Hint,
    Solution,
    /// Anything done in a step that has no goal.
    Answer(#[serde(with = "wire")] Event),
    Game {
        #[serde(with = "wire")]
        moves: Vec<Move>,
        ending: Option<Ending>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// With these stones marked dead.
    Counted(#[serde(with = "wire")] Vec<Point>),
    StudentResigned,
    ComputerResigned,
    /// A capture game that the moves themselves decide.
    Decided,
}

/// Work with its result code. It is stored as that code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct EncodedWork {
    pub code: String,
    pub work: Work,
}

/// An assignment on a student's device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework(pub IssuedAssignment);

impl Document for Homework {
    const KIND: &'static str = "homework";
    const VERSION: u32 = 1;
}

/// On the student's device, under [`Work::key`].
impl Document for EncodedWork {
    const KIND: &'static str = "work";
    const VERSION: u32 = 1;
}

impl Work {
    pub const MAX_NAME: usize = 40;
    /// Visits and acts together.
    pub const MAX_ACTS: usize = 10_000;
    pub const MAX_LINE: usize = 200;
    pub const MAX_GAME: usize = 2000;

    /// `None` if the name is blank.
    pub fn begin(issued: &IssuedAssignment, name: &str, student: u64, today: Day) -> Option<Work> {
        let name: String = one_line(name).chars().take(Self::MAX_NAME).collect();
        (!name.is_empty()).then(|| Work {
            name: name.trim_end().to_owned(),
            student,
            assignment: issued.id,
            title: issued.assignment.title.clone(),
            day: today,
            goes: Vec::new(),
        })
    }

    /// The same for every hand-in of one student for one assignment.
    pub fn key(&self) -> String {
        format!("{}-{:x}", self.assignment, self.student)
    }

    /// As a code of version 1. `None` if it is past the limits.
    pub fn encode(self) -> Option<EncodedWork> {
        let code = code::encode(Kind::Result, 1, &self).filter(|_| self.is_within_limits())?;
        Some(EncodedWork { code, work: self })
    }

    /// Puts `visit` in its `place`, or at the end if it has none yet, and says where it is.
    pub fn note(&mut self, place: Option<usize>, visit: Visit, today: Day) -> usize {
        let is_its = |old: &Visit| (old.item, old.step) == (visit.item, visit.step);
        let place = place.filter(|&place| self.goes.get(place).is_some_and(is_its));
        // A mere look after the due date does not make the work late.
        if place.map_or(&[][..], |place| &self.goes[place].acts) != visit.acts {
            self.day = self.day.max(today);
        }
        match place {
            Some(place) => self.goes[place] = visit,
            None => self.goes.push(visit),
        }
        place.unwrap_or(self.goes.len() - 1)
    }

    pub fn visits_to(&self, item: usize, step: Option<Tag>) -> impl Iterator<Item = &Visit> {
        let visits = self.goes.iter();
        visits.filter(move |visit| visit.item == item && visit.step == step)
    }

    fn is_within_limits(&self) -> bool {
        let mut acts = self.goes.iter().flat_map(|visit| &visit.acts);
        self.name.chars().count() <= Self::MAX_NAME
            && self.title.chars().count() <= Assignment::MAX_TITLE
            && self.goes.len() + acts.clone().count() <= Self::MAX_ACTS
            && acts.all(|act| match act {
                Act::Try(line) => line.len() <= Self::MAX_LINE,
                Act::Game { moves, .. } => moves.len() <= Self::MAX_GAME,
                _ => true,
            })
    }
}

impl Visit {
    pub fn new(item: usize, step: Option<Tag>) -> Visit {
        Visit {
            item,
            step,
            seconds: 0,
            finished: false,
            acts: Vec::new(),
        }
    }

    /// Adds whatever is new in the attempt.
    pub fn follow(&mut self, attempt: &Attempt) {
        let count = |is: fn(&Act) -> bool| self.acts.iter().filter(|act| is(act)).count();
        let tries = count(|act| matches!(act, Act::Try(_)));
        let hints = count(|act| *act == Act::Hint);
        let has_seen = self.acts.contains(&Act::Solution);
        self.acts
            .extend((hints..attempt.hints.into()).map(|_| Act::Hint));
        self.acts
            .extend((attempt.solution_seen && !has_seen).then_some(Act::Solution));
        for tried in attempt.tried.iter().skip(tries) {
            let line = [&tried.before[..], &[tried.played]].concat();
            self.acts.push(Act::Try(line));
        }
        self.finished |= attempt.solved;
    }

    /// Whether this is `earlier`, perhaps carried further. Moves of a game can be taken back, so
    /// there only the clock tells.
    pub(crate) fn continues(&self, earlier: &Visit) -> bool {
        (self.item, self.step) == (earlier.item, earlier.step)
            && self.seconds >= earlier.seconds
            && (self.acts.starts_with(&earlier.acts) || earlier.is_open_game())
    }
}

impl EncodedWork {
    /// Reads the first result in `text`, which may be a code, a link or a whole message.
    pub fn read(text: &str) -> Result<EncodedWork, Fault> {
        code::first(text, Kind::Result, EncodedWork::unpack)
    }

    pub(crate) fn unpack(code: &str, plain: &[u8]) -> Result<EncodedWork, Fault> {
        let mut work = DetailedWork::unpack(code::version(code), plain)?.into_work();
        work.name = one_line(&work.name);
        work.title = one_line(&work.title);
        if work.name.is_empty() {
            return Err(Fault::Malformed);
        }
        let code = code.to_owned();
        Ok(EncodedWork { code, work })
    }

    /// The work with all else that its code holds.
    pub fn detailed(&self) -> DetailedWork {
        let plain = code::unwrap(&self.code, Kind::Result);
        let read = plain.and_then(|plain| DetailedWork::unpack(code::version(&self.code), &plain));
        let details = read.ok().map(|read| read.details);
        match details.filter(|details| details.len() == self.work.goes.len()) {
            Some(details) => DetailedWork {
                work: self.work.clone(),
                details,
            },
            None => self.work.clone().into(),
        }
    }

    /// With the dates mended by [`DetailedWork::done_by`].
    pub fn done_by(&self, day: Day) -> EncodedWork {
        let mut work = self.detailed();
        work.done_by(day);
        work.encode().unwrap_or_else(|| self.clone())
    }

    /// Different for each hand-in.
    pub fn key(&self) -> String {
        format!("{}-{:x}", self.work.key(), digest(self.code.as_bytes()))
    }
}

impl TryFrom<String> for EncodedWork {
    type Error = Fault;

    fn try_from(code: String) -> Result<EncodedWork, Fault> {
        EncodedWork::read(&code)
    }
}

impl From<EncodedWork> for String {
    fn from(encoded: EncodedWork) -> String {
        encoded.code
    }
}
