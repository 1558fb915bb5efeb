//! Monte Carlo tree search with RAVE: one descent, playout and update at a time.

use std::cmp::Reverse;

use twoeyes_rules::Color;

use super::fast::{Bits, Cell, FastBoard, Grid, PASS, SMALL};
use super::playout::Policy;
use super::tree::{Node, ROOT, Tree};
use super::tuning::*;
use super::{Objective, Situation};

/// What this search's playouts through one first move came to, for the side to play.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub playouts: u32,
    wins: f32,
    leads: f32,
}

impl Tally {
    pub fn win_rate(&self) -> f32 {
        (self.wins + 0.5) / (self.playouts + 1) as f32
    }

    pub fn lead(&self) -> f32 {
        self.leads / self.playouts.max(1) as f32
    }
}

pub struct Search<'a, const W: usize> {
    pub root: &'a FastBoard<W>,
    pub policy: Policy<W>,
    pub tallies: Grid<Tally, W>,
    pub playouts: u32,
    tree: &'a mut Tree,
    komi: f32,
    objective: Objective,
    /// The first playouts' leads for the side to play, from which the aim is chosen.
    leads: Option<Vec<f32>>,
    path: Vec<usize>,
    record: Vec<u16>,
}

/// Picks the value for this size of board from a pair in the tuning table.
pub const fn by_size<T: Copy, const W: usize>(pair: [T; 2]) -> T {
    pair[(W != SMALL) as usize]
}

/// Turns a lead for Black into a lead for `color`, and back.
pub fn lead_for(color: Color, lead: f32) -> f32 {
    match color {
        Color::Black => lead,
        Color::White => -lead,
    }
}

/// One for a win, a half for a draw.
fn win(lead: f32) -> f32 {
    0.5 + (2.0 * lead).clamp(-0.5, 0.5)
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(
        root: &'a FastBoard<W>,
        situation: &Situation,
        tree: &'a mut Tree,
        seed: u64,
    ) -> Self {
        if tree.nodes.is_empty() || tree.root_moves().is_empty() {
            tree.clear();
            tree.expand(ROOT, root);
        }
        Search {
            root,
            policy: Policy::new(situation.objective, seed),
            tallies: Grid::filled(Tally::default()),
            playouts: 0,
            tree,
            komi: situation.komi.points(),
            objective: situation.objective,
            leads: (situation.objective == Objective::Area).then(Vec::new),
            path: Vec::new(),
            record: Vec::new(),
        }
    }

    /// The first moves among `cells`, most visited first.
    pub fn ranked(&self, cells: Bits<W>) -> Vec<Node> {
        let moves = self.tree.root_moves().iter();
        let mut ranked: Vec<Node> = moves
            .filter(|node| cells.has(node.cell()))
            .copied()
            .collect();
        ranked.sort_by_key(|node| Reverse((node.visits, (node.promise() * 1e4) as i32)));
        ranked
    }

    /// Runs one playout that starts with one of `first_moves`, and returns its last board.
    pub fn simulate(&mut self, first_moves: Bits<W>) -> FastBoard<W> {
        let mut board = *self.root;
        self.descend(&mut board, first_moves);
        self.policy.play_out(&mut board, &mut self.record);
        let mover = self.root.to_play;
        let lead = lead_for(mover, self.black_lead(&board));
        self.update(self.reward(lead));
        let tally = &mut self.tallies[self.record[0].into()];
        tally.playouts += 1;
        tally.wins += win(lead);
        tally.leads += lead;
        if let Some(leads) = &mut self.leads {
            leads.push(lead);
        }
        self.playouts += 1;
        board
    }

    fn descend(&mut self, board: &mut FastBoard<W>, first_moves: Bits<W>) {
        self.path.clear();
        self.record.clear();
        self.path.push(ROOT);
        let mut node = self.tree.most_promising(ROOT, |cell| first_moves.has(cell));
        loop {
            let reached = self.tree.nodes[node];
            board.play(reached.cell());
            self.path.push(node);
            self.record.push(reached.cell() as u16);
            if board.passes >= 2 || self.objective.winner(board).is_some() {
                return;
            }
            if reached.children().is_empty() && reached.visits >= by_size::<_, W>(EXPAND_AFTER) {
                self.tree.expand(node, board);
            }
            if self.tree.nodes[node].children().is_empty() {
                return;
            }
            node = self.tree.most_promising(node, |_| true);
        }
    }

    fn black_lead(&self, board: &FastBoard<W>) -> f32 {
        let area = |color| board.area(color).len() as f32;
        let by_area = || area(Color::Black) - area(Color::White) - self.komi;
        match self.objective.winner(board) {
            Some(winner) => lead_for(winner, 1.0),
            None => by_area(),
        }
    }

    /// What a playout is worth to the side to play, from 0 to 1.
    fn reward(&self, lead: f32) -> f32 {
        if self.objective != Objective::Area {
            // A quick win is better than a slow one, and a slow loss than a quick one.
            let certainty = 0.8 + 0.2 / (1.0 + self.record.len() as f32 / 8.0);
            return 0.5 + (win(lead) - 0.5) * certainty;
        }
        let beyond_aim = lead - lead_for(self.root.to_play, self.tree.aim);
        let size = 0.5 + 0.5 * beyond_aim / (beyond_aim.abs() + f32::from(self.root.size));
        let won =
            WIN_SHARE_WHILE_AIMING * win(lead) + (1.0 - WIN_SHARE_WHILE_AIMING) * win(beyond_aim);
        SCORE_SHARE * size + (1.0 - SCORE_SHARE) * won
    }

    fn update(&mut self, reward: f32) {
        // For each colour and cell, how much it counts that this colour was next to play there.
        let mut credits = [Grid::<f32, W>::filled(0.0); 2];
        let rewards = [reward, 1.0 - reward];
        let fade = 1.0 / self.record.len() as f32;
        for (turn, &cell) in self.record.iter().enumerate().rev() {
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
        for (turn, &node) in self.path[1..].iter().enumerate() {
            self.tree.nodes[node].record(rewards[turn % 2]);
        }
    }

    /// Once in a search: if nearly every playout is won, or lost, starts again with a margin that is
    /// in doubt. That keeps a winner from giving points away, and a loser or a giver of handicap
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
            self.tree.clear();
            self.tree.aim = lead_for(self.root.to_play, aim);
            self.tree.expand(ROOT, self.root);
        }
    }

    pub fn tally(&self, cell: Cell) -> Tally {
        self.tallies[cell]
    }
}
