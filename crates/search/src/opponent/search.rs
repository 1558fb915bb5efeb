//! Tree search: one descent, evaluation and update at a time.

use std::cmp::Reverse;

use twoeyes_rules::{Color, Move};

use super::tree::{Node, ROOT, Selection, Tree};
use crate::evaluator::{Evaluation, Evaluator, Leaf};
use crate::fast::{Bits, Cell, FastBoard, Grid, PASS, by_size};
use crate::playout::{Survey, prior};
use crate::random::Random;
use crate::situation::{Objective, Situation, lead_for, win};
use crate::tuning::*;

/// What this search's evaluations after one first move came to, for the side to play.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub visits: u32,
    wins: f32,
    leads: f32,
}

impl Tally {
    pub fn win_rate(&self) -> f32 {
        (self.wins + 0.5) / (self.visits + 1) as f32
    }

    pub fn lead(&self) -> f32 {
        self.leads / self.visits.max(1) as f32
    }
}

pub struct Search<'a, const W: usize> {
    pub root: &'a FastBoard<W>,
    pub tree: &'a mut Tree,
    pub random: Random,
    /// How many descents this search has made.
    pub visits: u32,
    /// The ownership that the evaluations foresee, while a caller wants it.
    pub survey: Option<Survey<W>>,
    /// With a policy: the part of the reward that comes from winning, and not from points.
    pub win_share: f32,
    situation: &'a Situation,
    evaluator: &'a mut dyn Evaluator,
    tallies: Grid<Tally, W>,
    /// The first playouts' leads for the side to play, from which the aim is chosen.
    leads: Option<Vec<f32>>,
    /// The nodes of this descent.
    path: Vec<usize>,
    /// Its cells, and then those of its playout if it has one.
    line: Vec<u16>,
}

/// Turns a win rate for Black into one for `color`, and back.
pub fn win_rate_for(color: Color, win_rate: f32) -> f32 {
    match color {
        Color::Black => win_rate,
        Color::White => 1.0 - win_rate,
    }
}

impl<'a, const W: usize> Search<'a, W> {
    /// Carries on with `tree`, unless it is empty or its rewards are for a lead that is out of date.
    pub fn new(
        evaluator: &'a mut dyn Evaluator,
        root: &'a FastBoard<W>,
        situation: &'a Situation,
        tree: &'a mut Tree,
        seed: u64,
    ) -> Self {
        let mut search = Search {
            root,
            tree,
            random: Random::new(seed),
            visits: 0,
            survey: None,
            win_share: 0.0,
            situation,
            evaluator,
            tallies: Grid::filled(Tally::default()),
            leads: None,
            path: Vec::new(),
            line: Vec::new(),
        };
        let selection = search.tree.selection;
        let is_empty = search.tree.nodes.is_empty() || search.tree.root_moves().is_empty();
        if is_empty || (selection == Selection::Puct && search.is_aim_stale()) {
            search.restart();
        }
        let can_aim = selection == Selection::Rave && situation.objective == Objective::Area;
        search.leads = can_aim.then(Vec::new);
        search
    }

    fn is_aim_stale(&mut self) -> bool {
        let lead = self.evaluate(&mut { *self.root }).lead;
        (lead - self.tree.aim).abs() > STALE_AIM * f32::from(self.root.size)
    }

    /// Leaves the tree with nothing but the first moves.
    fn restart(&mut self) {
        let mut board = *self.root;
        self.tree.clear();
        self.line.clear();
        match self.tree.selection {
            Selection::Rave => self.expand_by_priors(ROOT, &mut board),
            Selection::Puct => {
                let evaluation = self.evaluate(&mut board);
                self.expand_by_policy(ROOT, &mut board, &evaluation.policy);
                self.tree.aim = evaluation.lead;
            }
        }
    }

    /// The evaluator, and what it sees of `board`, to which the line leads.
    fn leaf<'l>(&'l mut self, board: &'l mut FastBoard<W>) -> (&'l mut dyn Evaluator, Leaf<'l>) {
        let leaf = Leaf {
            root: self.situation,
            line: &mut self.line,
            board: board.into(),
            random: &mut self.random,
        };
        (self.evaluator, leaf)
    }

    fn evaluate(&mut self, board: &mut FastBoard<W>) -> Evaluation {
        if self.situation.objective.winner(board).is_some() {
            return Evaluation::counted(board, self.situation);
        }
        let (evaluator, leaf) = self.leaf(board);
        let mut evaluation = evaluator.evaluate(leaf);
        // One figure that is not a number would spoil every mean above it.
        if !(evaluation.win_rate + evaluation.lead).is_finite() {
            (evaluation.win_rate, evaluation.lead) = (0.5, 0.0);
        }
        evaluation
    }

    fn expand_by_priors(&mut self, node: usize, board: &mut FastBoard<W>) {
        if self.tree.has_room(board.vacant_count() + 1) {
            let child = |(cell, prior)| Node::with_prior(cell, prior);
            self.tree
                .expand(node, prior::of_moves(board).into_iter().map(child));
        }
    }

    fn expand_by_policy(&mut self, node: usize, board: &mut FastBoard<W>, policy: &[(Move, f32)]) {
        let game = self.leaf(board).1.situation();
        let legal = Bits::<W>::from_points(game.position.legal_points(game.to_play));
        let cells: Vec<Cell> = legal.into_iter().chain([PASS]).collect();
        let mut weights = Grid::<f32, W>::filled(0.0);
        for &(mv, weight) in policy {
            if weight.is_finite() && mv.point().is_none_or(|point| point.is_on(board.size)) {
                weights[Bits::<W>::cell_of_move(mv)] = weight.max(0.0);
            }
        }
        let total: f32 = cells.iter().map(|&cell| weights[cell]).sum();
        let child = |&cell: &Cell| match total > 0.0 {
            true => Node::with_probability(cell, weights[cell] / total),
            false => Node::with_probability(cell, 1.0 / cells.len() as f32),
        };
        self.tree.expand(node, cells.iter().map(child));
    }

    /// The first moves among `cells`, most visited first.
    pub fn ranked(&self, cells: Bits<W>) -> Vec<Node> {
        let moves = self.tree.root_moves().iter();
        let mut ranked: Vec<Node> = moves
            .filter(|node| cells.has(node.cell()))
            .copied()
            .collect();
        ranked.sort_by_key(|node| Reverse((node.visits, (self.tree.worth(node) * 1e4) as i32)));
        ranked
    }

    /// Descends through one of `first_moves`, evaluates the position reached, and records that.
    pub fn visit(&mut self, first_moves: Bits<W>) {
        let mut board = *self.root;
        let node = self.descend(&mut board, first_moves);
        let evaluation = self.evaluate(&mut board);
        let mover = self.root.to_play;
        let win_rate = win_rate_for(mover, evaluation.win_rate);
        let lead = lead_for(mover, evaluation.lead);
        let reward = self.reward(win_rate, lead);
        let rewards = [reward, 1.0 - reward];
        for (turn, &node) in self.path.iter().enumerate() {
            self.tree.nodes[node].record(rewards[1 - turn % 2]);
        }
        match self.tree.selection {
            Selection::Rave => self.update_rave(rewards),
            Selection::Puct if self.is_over(&board) => {}
            Selection::Puct => self.expand_by_policy(node, &mut board, &evaluation.policy),
        }

        let tally = &mut self.tallies[self.line[0].into()];
        tally.visits += 1;
        tally.wins += win_rate;
        tally.leads += lead;
        if let Some(leads) = &mut self.leads {
            leads.push(lead);
        }
        match &mut self.survey {
            Some(survey) if evaluation.ownership.is_empty() => survey.add(&board),
            Some(survey) => survey.add_estimate(&evaluation.ownership),
            None => {}
        }
        self.visits += 1;
    }

    fn is_over(&self, board: &FastBoard<W>) -> bool {
        board.passes >= 2 || self.situation.objective.winner(board).is_some()
    }

    /// Plays the most promising moves on `board` until the tree ends, and returns the last of them.
    fn descend(&mut self, board: &mut FastBoard<W>, first_moves: Bits<W>) -> usize {
        self.path.clear();
        self.line.clear();
        self.path.push(ROOT);
        let mut node = self.tree.most_promising(ROOT, |cell| first_moves.has(cell));
        loop {
            let reached = self.tree.nodes[node];
            board.play(reached.cell());
            self.path.push(node);
            self.line.push(reached.cell() as u16);
            if self.is_over(board) {
                return node;
            }
            if self.tree.selection == Selection::Rave
                && reached.children().is_empty()
                && reached.visits >= by_size::<_, W>(EXPAND_AFTER)
            {
                self.expand_by_priors(node, board);
            }
            if self.tree.nodes[node].children().is_empty() {
                return node;
            }
            node = self.tree.most_promising(node, |_| true);
        }
    }

    /// What an evaluation is worth to the side to play, from 0 to 1.
    fn reward(&self, win_rate: f32, lead: f32) -> f32 {
        if self.situation.objective != Objective::Area {
            // A quick win is better than a slow one, and a slow loss than a quick one.
            let certainty = 0.8 + 0.2 / (1.0 + self.line.len() as f32 / 8.0);
            return 0.5 + (win_rate - 0.5) * certainty;
        }
        let aim = lead_for(self.root.to_play, self.tree.aim);
        let beyond_aim = lead - aim;
        if self.tree.selection == Selection::Puct {
            // A policy's lead is precise enough to play for points, however the game stands.
            let scale = POINTS_SCALE * f32::from(self.root.size);
            let points = 0.5 + 0.5 * beyond_aim / (beyond_aim.abs() + scale);
            return self.win_share * win_rate + (1.0 - self.win_share) * points;
        }
        let reached = if aim == 0.0 {
            win_rate
        } else {
            win(beyond_aim)
        };
        let size = 0.5 + 0.5 * beyond_aim / (beyond_aim.abs() + f32::from(self.root.size));
        let won = WIN_SHARE_WHILE_AIMING * win_rate + (1.0 - WIN_SHARE_WHILE_AIMING) * reached;
        SCORE_SHARE * size + (1.0 - SCORE_SHARE) * won
    }

    /// Credits each move of the line wherever along the path it could have been played sooner.
    fn update_rave(&mut self, rewards: [f32; 2]) {
        // For each colour and cell, how much it counts that this colour was next to play there.
        let mut credits = [Grid::<f32, W>::filled(0.0); 2];
        let fade = 1.0 / self.line.len() as f32;
        for (turn, &cell) in self.line.iter().enumerate().rev() {
            let side = turn % 2;
            if usize::from(cell) != PASS {
                credits[side][cell.into()] = 1.5 - fade * turn as f32;
                credits[1 - side][cell.into()] = 0.0;
            }
            if let Some(&parent) = self.path.get(turn) {
                let children = self.tree.nodes[parent].children();
                for child in &mut self.tree.nodes[children] {
                    child.record_rave(rewards[side], credits[side][child.cell()]);
                }
            }
        }
        for &node in &self.path[1..] {
            self.tree.nodes[node].fade_bias();
        }
    }

    /// Once in a search by playouts: if nearly all are won, or lost, starts again with a margin that
    /// is in doubt. That keeps a winner from giving points away, and a loser or a giver of handicap
    /// from playing wildly.
    pub fn take_aim(&mut self) {
        const FEWEST_SAMPLES: usize = 48;
        let Some(mut leads) = self.leads.take_if(|leads| leads.len() >= FEWEST_SAMPLES) else {
            return;
        };
        leads.sort_by(|a, b| b.total_cmp(a));
        let rate_above =
            |margin| leads.partition_point(|&lead| lead > margin) as f32 / leads.len() as f32;
        let reached_in = |share: f32| leads[(share * leads.len() as f32) as usize] - 0.5;
        let (behind, ahead) = by_size::<_, W>(CONTESTED);
        let old = lead_for(self.root.to_play, self.tree.aim);
        let aim = match rate_above(0.0) {
            rate if (behind..=ahead).contains(&rate) => 0.0,
            _ if (behind..=ahead).contains(&rate_above(old)) => old,
            rate if rate < behind => reached_in(AIM_REACHED.0).min(0.0),
            _ => reached_in(AIM_REACHED.1).max(0.0),
        };
        if aim != old {
            self.restart();
            self.tree.aim = lead_for(self.root.to_play, aim);
        }
    }

    pub fn tally(&self, cell: Cell) -> Tally {
        self.tallies[cell]
    }
}
