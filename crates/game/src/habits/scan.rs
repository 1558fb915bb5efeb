//! Goes through the learner's moves in one game.

use twoeyes_progress::habits::{GameSlips, HabitEvent, Slip};
use twoeyes_progress::{Event, Mistake};
use twoeyes_rules::PointSet;

use super::{HabitAnswer, HabitQuestion};
use crate::review::Transcript;

#[derive(Clone, Debug, PartialEq)]
pub struct HabitScan {
    game: Transcript,
    found: GameSlips,
    revision: Vec<Mistake>,
    /// How many moves have been dealt with.
    at: usize,
    excused: PointSet,
}

impl HabitScan {
    /// `found` names the game, and has no slips yet.
    pub(super) fn new(game: Transcript, found: GameSlips) -> HabitScan {
        let mut scan = HabitScan {
            game,
            found,
            revision: Vec::new(),
            at: 0,
            excused: PointSet::EMPTY,
        };
        scan.go_to_next_choice();
        scan
    }

    pub const fn found(&self) -> &GameSlips {
        &self.found
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.at as f32 / self.found.moves.max(1) as f32
    }

    /// `None` once all is found.
    pub fn question(&self) -> Option<HabitQuestion> {
        Some(HabitQuestion {
            played: self.game.record.position.turns().get(self.at)?.played,
            record: self.game.after(self.at),
            excused: self.excused,
        })
    }

    /// Takes the answer, unless it is to another question.
    pub fn answer(&mut self, question: &HabitQuestion, answer: HabitAnswer) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        let at = self.at;
        if let Some(slip) = answer.slip {
            self.excused |= slip.points;
            self.found.slips.push(Slip { at, ..slip });
        }
        if let Some(mistake) = answer.revision {
            self.excused.insert(mistake.problem.target);
            self.revision.push(mistake);
        }
        self.step();
        self.go_to_next_choice();
    }

    /// Of several moves in a row, such as free handicap stones, only the last is looked at.
    fn go_to_next_choice(&mut self) {
        let is_own = |scan: &HabitScan, at: usize| {
            let turn = scan.game.record.position.turns().get(at);
            turn.is_some_and(|turn| turn.color == scan.found.side)
        };
        while self.at < self.found.moves && (!is_own(self, self.at) || is_own(self, self.at + 1)) {
            self.step();
        }
    }

    fn step(&mut self) {
        self.excused -= self.game.record.position.turns()[self.at].captured;
        self.at += 1;
    }

    /// What is to be logged. The coach has logged the problems of a game that was played here.
    pub fn into_events(self) -> (Vec<Event>, HabitEvent) {
        let is_opened = self.game.header.is_some();
        let revision = self.revision.into_iter().filter(|_| is_opened);
        (
            revision.map(Event::Mistake).collect(),
            HabitEvent::Game(self.found),
        )
    }
}
