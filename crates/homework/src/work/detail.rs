//! What version 2 of the result code adds to each go: its day, and a game's terms and help.

use serde::{Deserialize, Serialize};
use twoeyes_progress::Day;

use super::{GameDetail, Go, Sealed, Work};
use crate::code::{self, Fault, Kind};

const VERSION: u8 = 2;

/// Work with a [`Detail`] for each go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DetailedWork {
    pub(super) work: Work,
    pub(super) details: Vec<Detail>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Detail {
    /// Of the go's last act, or of the one that finished it.
    pub when: When,
    /// `None` also for a game that version 1 recorded.
    pub game: Option<GameDetail>,
}

/// By the student's calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    On(Day),
    /// On this day or earlier.
    By(Day),
}

impl When {
    pub const fn day(self) -> Day {
        let (When::On(day) | When::By(day)) = self;
        day
    }
}

impl Detail {
    /// Version 1 knows only the `last` day of work, which is that of the last go with an act.
    pub fn inferred(goes: &[Go], last: Day) -> Vec<Detail> {
        let latest = goes.iter().rposition(|go| !go.acts.is_empty());
        let detail = |place| Detail {
            when: match Some(place) == latest {
                true => When::On(last),
                false => When::By(last),
            },
            game: None,
        };
        (0..goes.len()).map(detail).collect()
    }

    fn amount_of_help(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.help.entries.len())
    }
}

impl From<Work> for DetailedWork {
    fn from(work: Work) -> DetailedWork {
        let details = Detail::inferred(&work.goes, work.day);
        DetailedWork { work, details }
    }
}

impl DetailedWork {
    pub const fn work(&self) -> &Work {
        &self.work
    }

    pub fn details(&self) -> &[Detail] {
        &self.details
    }

    pub(super) fn into_work(self) -> Work {
        self.work
    }

    /// Puts `go` in its `place`, or at the end if it has none yet, and says where it is.
    pub fn note(&mut self, place: Option<usize>, go: Go, today: Day) -> usize {
        self.done_by(today);
        let old = place.and_then(|place| self.work.goes.get(place));
        let is_news = old.is_none_or(|old| !old.finished && old.acts != go.acts);
        let place = self.work.note(place, go, today);
        let when = When::On(today);
        match self.details.get_mut(place) {
            Some(detail) if is_news => detail.when = when,
            Some(_) => {}
            None => self.details.push(Detail { when, game: None }),
        }
        place
    }

    /// All of it was done by this day, so a later date came from a clock that was wrong.
    pub fn done_by(&mut self, day: Day) {
        self.work.day = self.work.day.min(day);
        for detail in &mut self.details {
            if detail.when.day() > day {
                detail.when = When::By(day);
            }
        }
    }

    /// `None` if it is past the limits.
    pub fn seal(self) -> Option<Sealed> {
        let code = code::seal(Kind::Result, VERSION, &self).filter(|_| self.is_within_limits())?;
        let work = self.work;
        Some(Sealed { code, work })
    }

    pub(super) fn unpack(version: u8, plain: &[u8]) -> Result<DetailedWork, Fault> {
        let read: DetailedWork = match version {
            VERSION => code::parse(plain)?,
            _ => code::parse::<Work>(plain)?.into(),
        };
        if read.details.len() != read.work.goes.len() {
            Err(Fault::Senseless)
        } else if !read.is_within_limits() {
            Err(Fault::TooLarge)
        } else {
            Ok(read)
        }
    }

    fn is_within_limits(&self) -> bool {
        let help: usize = self.details.iter().map(Detail::amount_of_help).sum();
        self.work.is_within_limits() && help <= Work::MAX_ACTS
    }
}

/// One student's hand-ins put together. Where two disagree about a go, both versions are kept. So
/// a result that has been tidied up, or restored from an old backup, takes away nothing that the
/// teacher already has.
pub fn merge<'a>(works: impl IntoIterator<Item = &'a DetailedWork>) -> Vec<(Go, Detail)> {
    let mut kept: Vec<(Go, Detail)> = Vec::new();
    let mut at_place: Vec<Vec<usize>> = Vec::new();
    for DetailedWork { work, details } in works {
        at_place.resize(at_place.len().max(work.goes.len()), Vec::new());
        for (versions, (go, detail)) in at_place.iter_mut().zip(work.goes.iter().zip(details)) {
            let is_same = |&&old: &&usize| kept[old].0.continues(go) || go.continues(&kept[old].0);
            match versions.iter().find(is_same) {
                Some(&old) => absorb(&mut kept[old], go, detail),
                None => {
                    versions.push(kept.len());
                    kept.push((go.clone(), detail.clone()));
                }
            }
        }
    }
    kept
}

/// Keeps the further of two versions of a go, and the earliest day by which it had got that far.
fn absorb((old, old_detail): &mut (Go, Detail), go: &Go, detail: &Detail) {
    let is_as_far = go.acts == old.acts || (go.finished && old.finished);
    let earliest = std::cmp::min_by_key(old_detail.when, detail.when, |when| when.day());
    let has_more_help = detail.amount_of_help() > old_detail.amount_of_help();
    if go.continues(old) && (has_more_help || !old.continues(go)) {
        (*old, *old_detail) = (go.clone(), detail.clone());
    }
    if is_as_far {
        old_detail.when = earliest;
    }
}
