//! Replays a finished game, charts the lead, and finds the moves that cost most.

use twoeyes_rules::{Color, Turn};

use super::scene::suggest;
use super::{Appraisal, Game, GameAnswer, GameQuestion, GameResult, Record, Topic};
use twoeyes_scene::{Mark, Scene};

/// The first estimates are rough, so this many of the largest drops get a closer look.
const CANDIDATES: usize = 7;
const COSTLIEST: usize = 3;
/// Two estimates of equal moves often differ by a point or two, so less than this is not blamed.
const LEAST_COST: f32 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    record: Record,
    /// How many moves are on the board.
    at: usize,
    /// Black's lead after each number of moves, as far as it is known.
    leads: Vec<f32>,
    /// By the number of moves before each.
    appraised: Vec<(usize, Option<Appraisal>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CostlyMove {
    /// How many moves came before it.
    pub at: usize,
    pub turn: Turn,
    pub appraisal: Appraisal,
}

impl Review {
    /// Opens at the end of the game.
    pub fn new(record: Record) -> Review {
        Review {
            at: record.moves(),
            record,
            leads: Vec::new(),
            appraised: Vec::new(),
        }
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub const fn at(&self) -> usize {
        self.at
    }

    pub fn go_to(&mut self, moves: usize) {
        self.at = moves.min(self.record.moves());
    }

    /// In the unit of [`GameAnswer::Lead`].
    pub fn leads(&self) -> &[f32] {
        &self.leads
    }

    pub fn is_complete(&self) -> bool {
        self.pending().is_none()
    }

    /// Worst first. Empty until the review is complete.
    pub fn costliest(&self) -> Vec<CostlyMove> {
        if !self.is_complete() {
            return Vec::new();
        }
        let turns = self.record.position.turns();
        let found = self.appraised.iter().filter_map(|&(at, appraisal)| {
            let appraisal =
                appraisal.filter(|it| it.cost >= LEAST_COST && it.matters_in(&self.record))?;
            let turn = turns[at];
            Some(CostlyMove {
                at,
                turn,
                appraisal,
            })
        });
        let mut found: Vec<CostlyMove> = found.collect();
        found.sort_by(|a, b| b.appraisal.cost.total_cmp(&a.appraisal.cost));
        // One point that was overlooked for several moves is one lesson.
        let mut costliest: Vec<CostlyMove> = Vec::new();
        for costly in found {
            let lesson = |one: &CostlyMove| (one.turn.color, one.appraisal.better.played);
            if !costliest
                .iter()
                .any(|known| lesson(known) == lesson(&costly))
            {
                costliest.push(costly);
            }
        }
        costliest.truncate(COSTLIEST);
        costliest
    }

    /// The costly move that is about to be played on the board.
    pub fn costly_here(&self) -> Option<CostlyMove> {
        self.costliest()
            .into_iter()
            .find(|costly| costly.at == self.at)
    }

    /// Whether there is a game left to play from here.
    pub fn can_branch(&self) -> bool {
        let is_played_out = !matches!(self.record.result, None | Some(GameResult::Resigned { .. }));
        self.at < self.record.moves() || !is_played_out
    }

    /// A game of its own from here: with the better move played, if one is shown.
    pub fn branch(&self) -> Game {
        let mut record = self.record.truncated(self.at);
        record.spec.coach = false;
        let mut game = Game::continuing(record);
        if let Some(costly) = self.costly_here() {
            game.play(costly.turn.color, costly.appraisal.better.played);
        }
        game
    }

    pub fn scene(&self) -> Scene {
        if self.at == self.record.moves() {
            return self.record.scene();
        }
        let mut scene = self.record.truncated(self.at).scene();
        if let Some(CostlyMove {
            turn, appraisal, ..
        }) = self.costly_here()
        {
            suggest(&mut scene, turn.color, turn.played, Mark::Wrong);
            suggest(&mut scene, turn.color, appraisal.better.played, Mark::Right);
        }
        scene
    }

    pub fn question(&self) -> Option<GameQuestion> {
        let (moves, topic) = self.pending()?;
        let record = self.record.truncated(moves);
        Some(GameQuestion { record, topic })
    }

    /// Takes the answer, unless it is to an earlier question.
    pub fn answer(&mut self, question: &GameQuestion, answer: GameAnswer) {
        let moves = question.record.moves();
        if self.pending() != Some((moves, question.topic)) {
            return;
        }
        match answer {
            GameAnswer::Lead(estimate) => {
                let is_counted = moves == self.record.moves() && self.record.spec.capture.is_none();
                let margin = self.record.margin().filter(|_| is_counted);
                self.leads
                    .push(margin.map_or(estimate, |margin| margin.lead(Color::Black)));
            }
            GameAnswer::Appraisal(appraisal) => self.appraised.push((moves - 1, appraisal)),
            _ => {}
        }
    }

    /// What to ask next, and about the position after how many moves.
    fn pending(&self) -> Option<(usize, Topic)> {
        if self.leads.len() <= self.record.moves() {
            return Some((self.leads.len(), Topic::Lead));
        }
        let computer = self.record.spec.computer();
        let turns = self.record.position.turns().iter().enumerate();
        let mut drops: Vec<(usize, f32)> = turns
            .filter(|(_, turn)| Some(turn.color) != computer)
            .map(|(at, turn)| {
                let drop = self.leads[at] - self.leads[at + 1];
                (
                    at,
                    if turn.color == Color::Black {
                        drop
                    } else {
                        -drop
                    },
                )
            })
            .collect();
        drops.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (at, _) = drops.iter().take(CANDIDATES).nth(self.appraised.len())?;
        Some((at + 1, Topic::Appraisal))
    }
}
