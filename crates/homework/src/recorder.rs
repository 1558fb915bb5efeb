//! Writes one visit to an exercise into the student's work as it happens.

use twoeyes_game::Game;
use twoeyes_progress::Moment;
use twoeyes_tutor::exercise::Attempt;
use twoeyes_tutor::lesson::Event;

use crate::assignment::Tag;
use crate::work::{Act, EncodedWork, Visit};

/// A longer silence is taken for a break, and counts only as this much.
const LONGEST_THOUGHT_MS: u64 = 5 * 60 * 1000;
/// A shorter look, with nothing tried, is the student passing by.
const SHORTEST_LOOK_SECONDS: u32 = 5;

/// It keeps no copy of the work, since another tab may add to that at any time.
#[derive(Clone, Debug)]
pub struct Recorder {
    visit: Visit,
    /// Where the visit stands in the work, once it does.
    place: Option<usize>,
    /// A game is written down apart from `visit`, since it may outlast the page.
    has_played: bool,
    /// The moment up to which the time has been counted.
    counted_ms: u64,
}

/// What the student has just done.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Change<'a> {
    /// The attempt at an exercise now stands so.
    Attempt(&'a Attempt),
    /// Anything done in a step that has no goal.
    Answer(Event),
    /// The game now stands so.
    Game(&'a Game),
    Finished,
    Left,
}

/// The work has reached the limits of a result code, and takes no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the result is full")]
pub struct Full;

impl Recorder {
    pub fn new(item: usize, step: Option<Tag>, now: Moment) -> Recorder {
        Recorder {
            visit: Visit::new(item, step),
            place: None,
            has_played: false,
            counted_ms: now.ms,
        }
    }

    /// The work that is to replace `stored`, or `None` if there is nothing to write down.
    pub fn record(
        &mut self,
        change: Change,
        stored: &EncodedWork,
        now: Moment,
    ) -> Result<Option<EncodedWork>, Full> {
        let seconds = self.lap(now.ms);
        let visit = &mut self.visit;
        if !visit.finished {
            visit.seconds += seconds;
        }
        match change {
            Change::Attempt(attempt) => visit.follow(attempt),
            Change::Answer(event) => visit.acts.push(Act::Answer(event)),
            Change::Game(game) => return self.record_game(game, seconds, stored, now),
            Change::Finished => visit.finished = true,
            // A game's time ends with its last move.
            Change::Left if self.has_played => return Ok(None),
            Change::Left => {}
        }
        if visit.acts.is_empty() && !visit.finished && visit.seconds < SHORTEST_LOOK_SECONDS {
            return Ok(None);
        }
        let mut work = stored.detailed();
        let place = work.note(self.place, visit.clone(), now.day);
        let encoded = work.encode().ok_or(Full)?;
        self.place = Some(place);
        Ok(Some(encoded))
    }

    fn record_game(
        &mut self,
        game: &Game,
        seconds: u32,
        stored: &EncodedWork,
        now: Moment,
    ) -> Result<Option<EncodedWork>, Full> {
        self.has_played = true;
        let record = game.record();
        // Pressing Play again is not yet another game.
        if record.moves() == 0 && record.result.is_none() && game.help().entries.is_empty() {
            return Ok(None);
        }
        let mut work = stored.detailed();
        work.note_game(self.visit.item, game, seconds, now.day);
        work.encode().map(Some).ok_or(Full)
    }

    /// The whole seconds since the last call.
    fn lap(&mut self, now_ms: u64) -> u32 {
        let passed = now_ms.saturating_sub(self.counted_ms);
        self.counted_ms = now_ms - passed % 1000;
        (passed.min(LONGEST_THOUGHT_MS) / 1000) as u32
    }
}
