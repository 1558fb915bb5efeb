//! The review as it was released. [`GameReview`](crate::review::GameReview) has taken its place.

#![allow(deprecated)]

use twoeyes_rules::{Color, GameTree, NodeId, Turn};
use twoeyes_search::opponent::lead_for;

use super::scene::suggest;
use super::{Appraisal, Game, GameAnswer, GameQuestion, GameResult, Record, Topic};
use twoeyes_scene::{Mark, Scene};

/// The first estimates are rough, so this many of the largest drops get a closer look.
const CANDIDATES: usize = 7;
const COSTLIEST: usize = 3;
/// Two estimates of equal moves often differ by a point or two, so less than this is not blamed.
const LEAST_COST: f32 = 3.0;

#[deprecated = "use `GameReview`, or `ReviewSession` at a screen"]
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    record: Record,
    /// The game is its main line.
    tree: GameTree,
    /// The node on the board.
    here: NodeId,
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
        let tree = GameTree::from(&record.position);
        Review {
            here: tree.main_line().last().unwrap_or(NodeId::ROOT),
            tree,
            record,
            leads: Vec::new(),
            appraised: Vec::new(),
        }
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The game. Once the review is complete, each costly move has the better one as a variation.
    pub const fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// How many moves are on the board.
    pub const fn at(&self) -> usize {
        self.tree.depth(self.here)
    }

    pub fn go_to(&mut self, moves: usize) {
        self.here = self.node_after(moves);
    }

    /// Where going so many moves on, or back, would lead, if that is within the game.
    pub fn step(&self, by: isize) -> Option<usize> {
        let target = self.at().checked_add_signed(by);
        target.filter(|&moves| moves <= self.record.moves())
    }

    fn node_after(&self, moves: usize) -> NodeId {
        let node = self.tree.main_line().nth(moves.min(self.record.moves()));
        node.expect("the game is the main line")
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
            .find(|costly| costly.at == self.at())
    }

    /// Whether there is a game left to play from here.
    pub fn can_branch(&self) -> bool {
        let is_played_out = !matches!(self.record.result, None | Some(GameResult::Resigned { .. }));
        self.at() < self.record.moves() || !is_played_out
    }

    /// A game of its own from here: with the better move played, if one is shown.
    pub fn branch(&self) -> Game {
        let mut record = self.record.truncated(self.at());
        record.spec.coach = false;
        let mut game = Game::continuing(record);
        if let Some(costly) = self.costly_here() {
            game.play(costly.turn.color, costly.appraisal.better.played);
        }
        game
    }

    pub fn scene(&self) -> Scene {
        if self.at() == self.record.moves() {
            return self.record.scene();
        }
        let mut scene = Scene::of(&self.tree.position(self.here), None);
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
        for costly in self.costliest() {
            let (node, better) = (self.node_after(costly.at), costly.appraisal.better.played);
            // The engine suggests only legal moves.
            _ = self.tree.play(node, costly.turn.color, better);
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
                (
                    at,
                    lead_for(turn.color, self.leads[at] - self.leads[at + 1]),
                )
            })
            .collect();
        drops.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (at, _) = drops.iter().take(CANDIDATES).nth(self.appraised.len())?;
        Some((at + 1, Topic::Appraisal))
    }
}
