//! Who owns what, by playing a position out many times.

use twoeyes_rules::{Color, Point};

use super::Player;
use crate::fast::{Bits, Cell, FastBoard, Grid, PASS};
use crate::random::Random;
use crate::situation::{Objective, lead_for};

/// Many guesses at who will own each point, added up.
pub struct Survey<const W: usize> {
    guesses: u32,
    /// Times that Black owned each cell, less times that White did.
    balance: Grid<f32, W>,
    /// Times that neither did, which only a seki brings about.
    shared: Grid<u32, W>,
}

impl<const W: usize> Survey<W> {
    pub fn new() -> Self {
        Survey {
            guesses: 0,
            balance: Grid::filled(0.0),
            shared: Grid::filled(0),
        }
    }

    /// Plays the board out, with each colour starting in turn.
    pub fn of(board: &FastBoard<W>, playouts: u32, seed: u64) -> Self {
        let mut survey = Survey::new();
        let mut random = Random::new(seed);
        let mut player = Player::new(Objective::Area, &mut random);
        let mut record = Vec::new();
        for round in 0..playouts {
            let mut end = *board;
            if round % 2 == 1 {
                end.play(PASS);
            }
            record.clear();
            player.play_out(&mut end, &mut record);
            survey.add(&end);
        }
        survey
    }

    /// Adds the board on which a playout ended.
    pub fn add(&mut self, end: &FastBoard<W>) {
        let (black, white) = (end.area(Color::Black), end.area(Color::White));
        black.into_iter().for_each(|cell| self.balance[cell] += 1.0);
        white.into_iter().for_each(|cell| self.balance[cell] -= 1.0);
        for cell in end.points - black - white {
            self.shared[cell] += 1;
        }
        self.guesses += 1;
    }

    /// Adds an estimate, from 1 for Black's points to -1 for White's.
    pub fn add_estimate(&mut self, ownership: &[(Point, f32)]) {
        for &(point, owner) in ownership {
            self.balance[Bits::<W>::cell(point)] += owner;
        }
        self.guesses += 1;
    }

    /// From 1 for a cell that always ends as `color`'s to -1 for one that is always the opponent's.
    pub fn ownership(&self, cell: Cell, color: Color) -> f32 {
        lead_for(color, self.balance[cell] / self.guesses.max(1) as f32)
    }

    pub fn mean_ownership(&self, cells: Bits<W>, color: Color) -> f32 {
        let each = cells.into_iter().map(|cell| self.ownership(cell, color));
        each.sum::<f32>() / cells.len().max(1) as f32
    }

    /// The cells among `cells` whose ownership for `color` is above `level`.
    pub fn owned(&self, cells: Bits<W>, color: Color, level: f32) -> Bits<W> {
        let is_owned = |&cell: &Cell| self.ownership(cell, color) > level;
        cells.into_iter().filter(is_owned).collect()
    }

    /// The share of playouts in which a cell ends as nobody's.
    pub fn shared_rate(&self, cell: Cell) -> f32 {
        self.shared[cell] as f32 / self.guesses.max(1) as f32
    }

    pub fn black_ownership(&self, cells: Bits<W>) -> Vec<(Point, f32)> {
        let entry = |cell| (Bits::<W>::point(cell), self.ownership(cell, Color::Black));
        cells.into_iter().map(entry).collect()
    }
}
