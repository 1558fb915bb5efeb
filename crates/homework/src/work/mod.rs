//! What one student did with one assignment. It holds no verdicts: the teacher's side works those
//! out. The field order of these types is the result format: see `docs/formats.md`.

mod detail;
mod game;

use serde::{Deserialize, Serialize};
use twoeyes_game::{GameResult, Record};
use twoeyes_progress::{Day, Document};
use twoeyes_rules::{Move, Point};
use twoeyes_tutor::exercise::Attempt;
use twoeyes_tutor::lesson::Event;

pub use detail::merge;
pub use detail::{Detail, DetailedWork, When};
pub use game::GameDetail;

use crate::assignment::{Assignment, AssignmentId, Issued, Tag, digest};
use crate::code::{self, Fault, Kind, wire};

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
    pub goes: Vec<Go>,
}

/// One visit to an exercise, or to one step of a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Go {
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
pub struct Sealed {
    pub code: String,
    pub work: Work,
}

/// An assignment on a student's device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework(pub Issued);

impl Document for Homework {
    const KIND: &'static str = "homework";
    const VERSION: u32 = 1;
}

/// On the student's device, under [`Work::key`].
impl Document for Sealed {
    const KIND: &'static str = "work";
    const VERSION: u32 = 1;
}

impl Work {
    pub const MAX_NAME: usize = 40;
    /// Goes and acts together.
    pub const MAX_ACTS: usize = 10_000;
    pub const MAX_LINE: usize = 200;
    pub const MAX_GAME: usize = 2000;

    /// `None` if the name is blank.
    pub fn begin(issued: &Issued, name: &str, student: u64, today: Day) -> Option<Work> {
        let name: String = twoeyes_content::library::one_line(name)
            .chars()
            .take(Self::MAX_NAME)
            .collect();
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
    pub fn seal(self) -> Option<Sealed> {
        let code = code::seal(Kind::Result, 1, &self).filter(|_| self.is_within_limits())?;
        Some(Sealed { code, work: self })
    }

    /// Puts `go` in its `place`, or at the end if it has none yet, and says where it is.
    pub fn note(&mut self, place: Option<usize>, go: Go, today: Day) -> usize {
        let is_its = |old: &Go| (old.item, old.step) == (go.item, go.step);
        let place = place.filter(|&place| self.goes.get(place).is_some_and(is_its));
        // A mere look after the due date does not make the work late.
        if place.map_or(&[][..], |place| &self.goes[place].acts) != go.acts {
            self.day = self.day.max(today);
        }
        match place {
            Some(place) => self.goes[place] = go,
            None => self.goes.push(go),
        }
        place.unwrap_or(self.goes.len() - 1)
    }

    pub fn goes_at(&self, item: usize, step: Option<Tag>) -> impl Iterator<Item = &Go> {
        let goes = self.goes.iter();
        goes.filter(move |go| go.item == item && go.step == step)
    }

    fn is_within_limits(&self) -> bool {
        let mut acts = self.goes.iter().flat_map(|go| &go.acts);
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

impl Go {
    pub fn new(item: usize, step: Option<Tag>) -> Go {
        Go {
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

    /// Takes the game as it stands.
    pub fn follow_game(&mut self, record: &Record) {
        let ending = record.result.map(|result| match result {
            GameResult::Counted { dead, .. } => Ending::Counted(dead.iter().collect()),
            GameResult::Resigned { loser } if loser == record.spec.learner => {
                Ending::StudentResigned
            }
            GameResult::Resigned { .. } => Ending::ComputerResigned,
            GameResult::Captured { .. } | GameResult::Stalled => Ending::Decided,
        });
        let turns = record.position.turns().iter();
        let moves = turns.map(|turn| turn.played).collect();
        self.finished = ending.is_some() && !record.is_forfeit();
        self.acts = vec![Act::Game { moves, ending }];
    }

    pub fn is_open_game(&self) -> bool {
        matches!(self.acts[..], [Act::Game { ending: None, .. }])
    }

    /// Whether this is `earlier`, perhaps carried further. Moves of a game can be taken back, so
    /// there only the clock tells.
    pub(crate) fn continues(&self, earlier: &Go) -> bool {
        (self.item, self.step) == (earlier.item, earlier.step)
            && self.seconds >= earlier.seconds
            && (self.acts.starts_with(&earlier.acts) || earlier.is_open_game())
    }
}

impl Sealed {
    /// Reads the first result in `text`, which may be a code, a link or a whole message.
    pub fn read(text: &str) -> Result<Sealed, Fault> {
        code::first(text, Kind::Result, Sealed::unpack)
    }

    pub(crate) fn unpack(code: &str, plain: &[u8]) -> Result<Sealed, Fault> {
        let mut work = DetailedWork::unpack(code::version(code), plain)?.into_work();
        work.name = twoeyes_content::library::one_line(&work.name);
        work.title = twoeyes_content::library::one_line(&work.title);
        if work.name.is_empty() {
            return Err(Fault::Senseless);
        }
        let code = code.to_owned();
        Ok(Sealed { code, work })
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

    /// Different for each hand-in.
    pub fn key(&self) -> String {
        format!("{}-{:x}", self.work.key(), digest(self.code.as_bytes()))
    }
}

impl TryFrom<String> for Sealed {
    type Error = Fault;

    fn try_from(code: String) -> Result<Sealed, Fault> {
        Sealed::read(&code)
    }
}

impl From<Sealed> for String {
    fn from(sealed: Sealed) -> String {
        sealed.code
    }
}
