//! A review at a screen: replaying the game, exploring variations, and studying its moments.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Color, GameTree, Move, NodeId, Point};
use twoeyes_scene::refusal::Refusal;

use super::question::Subject;
use super::{GameReview, Look, Moment, ReviewAnswer, ReviewQuestion, Verdict};
use crate::{Game, GameResult, Opponent, Record};

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewSession {
    review: GameReview,
    /// The game, and the variations that the learner has tried.
    tree: GameTree,
    /// The game's node after each number of moves.
    game_nodes: Vec<NodeId>,
    here: NodeId,
    /// Of the moment that starts here.
    study: Option<Study>,
    /// The search of a position in a variation.
    look: Option<(NodeId, Look)>,
    refusal: Option<Refusal>,
    is_stopped: bool,
}

/// How far the learner is with a moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Study {
    Asked,
    Judging(Move),
    Missed(Move, Verdict),
    /// One of the two lines is on the board. `found` is the learner's good try.
    Shown {
        is_better: bool,
        found: Option<Move>,
    },
}

/// Where the learner is, to return there after a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    at: usize,
    variation: Vec<Move>,
    study: Option<Study>,
}

/// How play can go on from the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    /// In a game of its own: see [`ReviewSession::branch`].
    PlayFromHere,
    /// The game itself was not finished, and this is its end.
    Continue,
    /// It was played out.
    Over,
}

impl ReviewSession {
    /// Opens at the end of the game.
    pub fn new(review: GameReview) -> ReviewSession {
        let tree = GameTree::from(&review.game().record.position);
        let game_nodes: Vec<NodeId> = tree.main_line().collect();
        ReviewSession {
            here: game_nodes[game_nodes.len() - 1],
            review,
            tree,
            game_nodes,
            study: None,
            look: None,
            refusal: None,
            is_stopped: false,
        }
    }

    pub const fn review(&self) -> &GameReview {
        &self.review
    }

    pub const fn record(&self) -> &Record {
        &self.review.game().record
    }

    /// The game is its main line, as far as the game goes.
    pub const fn tree(&self) -> &GameTree {
        &self.tree
    }

    pub const fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn set_side(&mut self, side: Option<Color>) {
        self.study = None;
        self.review.set_side(side);
    }

    pub const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Stops going through the game, or goes on from where it stopped.
    pub const fn set_stopped(&mut self, is_stopped: bool) {
        self.is_stopped = is_stopped;
    }

    /// How many of the game's moves are on the board.
    pub fn at(&self) -> usize {
        let line = self.tree.line_to(self.here);
        line.iter()
            .zip(&self.game_nodes)
            .filter(|(a, b)| a == b)
            .count()
            - 1
    }

    pub fn is_in_variation(&self) -> bool {
        self.game_nodes.get(self.tree.depth(self.here)) != Some(&self.here)
    }

    /// The game, or the variation, up to the position on the board.
    pub fn record_here(&self) -> Record {
        let mut record = self.review.game().after(self.at());
        for played in self.variation() {
            _ = record.position.make(record.to_play(), played);
        }
        record
    }

    fn variation(&self) -> Vec<Move> {
        let nodes = self.tree.line_to(self.here).into_iter().skip(self.at() + 1);
        nodes
            .filter_map(|node| Some(self.tree[node].turn()?.played))
            .collect()
    }

    /// The search of the position on the board, once there is one.
    pub fn look_here(&self) -> Option<Look> {
        match self.is_in_variation() {
            true => self.look.filter(|it| it.0 == self.here).map(|it| it.1),
            false => self.review.looks().get(self.at()).copied(),
        }
    }

    fn move_to(&mut self, node: NodeId) {
        (self.here, self.study, self.refusal) = (node, None, None);
    }

    pub fn go_to(&mut self, moves: usize) {
        self.move_to(self.game_nodes[moves.min(self.record().moves())]);
    }

    /// Onward leads along the game, or along the variation that is on the board.
    fn neighbour(&self, is_onward: bool) -> Option<NodeId> {
        match (is_onward, self.is_in_variation()) {
            (false, _) => self.tree.parent(self.here),
            (true, true) => self.tree.children(self.here).last().copied(),
            (true, false) => self.game_nodes.get(self.at() + 1).copied(),
        }
    }

    pub fn can_step(&self, is_onward: bool) -> bool {
        self.neighbour(is_onward).is_some()
    }

    pub fn step(&mut self, is_onward: bool) {
        self.move_to(self.neighbour(is_onward).unwrap_or(self.here));
    }

    /// The moment that is being studied.
    pub fn study(&self) -> Option<(&Moment, Study)> {
        let study = self.study?;
        Some((self.moment_at(self.at())?, study))
    }

    pub fn moment_at(&self, at: usize) -> Option<&Moment> {
        self.review.moments().iter().find(|moment| moment.at == at)
    }

    /// A mistake opens with its question, and a find with its line.
    pub fn open_moment(&mut self, at: usize) {
        self.go_to(at);
        self.study = self.moment_at(at).map(|moment| match moment.is_find {
            true => Study::Shown {
                is_better: true,
                found: None,
            },
            false => Study::Asked,
        });
    }

    /// The first moment after the one that is being studied.
    pub fn next_moment(&self) -> Option<usize> {
        let (here, mut all) = (self.at(), self.review.moments().iter().map(|it| it.at));
        all.find(|&at| at > here)
    }

    pub fn show_line(&mut self, is_better: bool) {
        let found = match self.study {
            Some(Study::Shown { found, .. }) => found,
            Some(_) => None,
            None => return,
        };
        (self.study, self.refusal) = (Some(Study::Shown { is_better, found }), None);
    }

    /// A try at the moment's question, or else one more move of a variation. Where a line is
    /// shown, the variation starts with that line.
    pub fn play(&mut self, played: Move) {
        let (mut node, mut color) = (self.here, self.record_here().to_play());
        if let Some((moment, Study::Shown { is_better, .. })) = self.study() {
            for (mover, step) in moment.shown_turns(is_better, self.tree[node].board()) {
                (node, color) = (
                    self.tree.play(node, mover, step).unwrap_or(node),
                    mover.opponent(),
                );
            }
        }
        let refused = |point: Point| {
            let why = self.tree.position(node).preview(color, point).err()?;
            Some(Refusal { color, point, why })
        };
        self.refusal = played.point().and_then(refused);
        if self.refusal.is_some() {
            return;
        }
        match self.study() {
            None | Some((_, Study::Shown { .. })) => {
                let next = self.tree.play(node, color, played);
                self.move_to(next.unwrap_or(node));
            }
            Some((moment, _)) if played == moment.played() => {
                self.take_verdict(played, Verdict::Same)
            }
            Some((moment, _)) if played == moment.contrast.better.first => {
                self.take_verdict(played, Verdict::Good)
            }
            Some(_) => self.study = Some(Study::Judging(played)),
        }
    }

    fn take_verdict(&mut self, tried: Move, verdict: Verdict) {
        self.study = Some(match verdict {
            Verdict::Good => Study::Shown {
                is_better: true,
                found: Some(tried),
            },
            _ => Study::Missed(tried, verdict),
        });
    }

    /// What the learner waits for comes before the rest of the game.
    pub fn question(&self) -> Option<ReviewQuestion> {
        let rest = || self.review.question().filter(|_| !self.is_stopped);
        self.question_here().or_else(rest)
    }

    fn question_here(&self) -> Option<ReviewQuestion> {
        let is_counted = self.record().spec.capture.is_none();
        let subject = match self.study() {
            Some((moment, Study::Judging(tried))) => Subject::Try {
                tried,
                better: moment.contrast.better.first,
                cost: moment.contrast.cost,
            },
            None if is_counted && self.is_in_variation() && self.look_here().is_none() => {
                Subject::Look
            }
            _ => return None,
        };
        let record = self.record_here();
        Some(ReviewQuestion { record, subject })
    }

    /// Takes the answer, unless its question is no longer asked.
    pub fn answer(&mut self, question: &ReviewQuestion, answer: ReviewAnswer) {
        if self.question_here().as_ref() != Some(question) {
            return self.review.answer(question, answer);
        }
        match (question.subject, answer) {
            (Subject::Try { tried, .. }, ReviewAnswer::Try(verdict)) => {
                self.take_verdict(tried, verdict)
            }
            (_, ReviewAnswer::Look(look)) => self.look = Some((self.here, look)),
            _ => {}
        }
    }

    pub fn place(&self) -> Place {
        Place {
            at: self.at(),
            variation: self.variation(),
            study: self.study,
        }
    }

    pub fn return_to(&mut self, place: &Place) {
        self.go_to(place.at);
        place.variation.iter().for_each(|&played| self.play(played));
        self.study = place.study.filter(|_| self.moment_at(place.at).is_some());
    }

    pub fn onward(&self) -> Onward {
        let is_at_end = !self.is_in_variation() && !self.can_step(true);
        match self.record().result {
            _ if !is_at_end || self.review.game().header.is_some() => Onward::PlayFromHere,
            None => Onward::Continue,
            Some(GameResult::Resigned { .. }) => Onward::PlayFromHere,
            Some(_) => Onward::Over,
        }
    }

    /// A game of its own from the position on the board. In a game from elsewhere, Hard stands in
    /// for the opponent.
    pub fn branch(&self) -> Game {
        let (game, mut record) = (self.review.game(), self.record_here());
        record.spec.coach = false;
        if game.header.is_some() {
            record.spec.learner = game.side.unwrap_or(record.to_play());
            record.spec.opponent = Opponent::Hard;
        }
        Game::continuing(record)
    }
}
