//! Who owns what, by playing a position out many times.

use twoeyes_rules::{Color, Point};

use super::Objective;
use super::fast::{Bits, Cell, FastBoard, Grid, PASS};
use super::playout::Policy;
use super::search::lead_for;

/// The ends of many playouts, added up.
pub struct Survey<const W: usize> {
    playouts: u32,
    /// Times that Black owned each cell, less times that White did.
    balance: Grid<i32, W>,
    /// Times that neither did, which only a seki brings about.
    shared: Grid<u32, W>,
}

impl<const W: usize> Survey<W> {
    pub fn new() -> Self {
        Survey {
            playouts: 0,
            balance: Grid::filled(0),
            shared: Grid::filled(0),
        }
    }

    /// Plays the board out, with each colour starting in turn.
    pub fn of(board: &FastBoard<W>, playouts: u32, seed: u64) -> Self {
        let mut survey = Survey::new();
        let mut policy = Policy::new(Objective::Area, seed);
        let mut record = Vec::new();
        for round in 0..playouts {
            let mut end = *board;
            if round % 2 == 1 {
                end.play(PASS);
            }
            record.clear();
            policy.play_out(&mut end, &mut record);
            survey.add(&end);
        }
        survey
    }

    pub fn add(&mut self, end: &FastBoard<W>) {
        let (black, white) = (end.area(Color::Black), end.area(Color::White));
        black.into_iter().for_each(|cell| self.balance[cell] += 1);
        white.into_iter().for_each(|cell| self.balance[cell] -= 1);
        for cell in end.points - black - white {
            self.shared[cell] += 1;
        }
        self.playouts += 1;
    }

    /// From 1 for a cell that always ends as `color`'s to -1 for one that is always the opponent's.
    pub fn ownership(&self, cell: Cell, color: Color) -> f32 {
        lead_for(
            color,
            self.balance[cell] as f32 / self.playouts.max(1) as f32,
        )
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
        self.shared[cell] as f32 / self.playouts.max(1) as f32
    }

    pub fn black_ownership(&self, cells: Bits<W>) -> Vec<(Point, f32)> {
        let entry = |cell| (Bits::<W>::point(cell), self.ownership(cell, Color::Black));
        cells.into_iter().map(entry).collect()
    }
}
