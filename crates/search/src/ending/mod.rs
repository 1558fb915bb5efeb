//! Judges a board on which both players have passed: what is dead, and whether it is finished.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, PointSet};

use crate::opponent::fast::{Bits, FastBoard, LARGE, SMALL, fits_small};
use crate::opponent::survey::Survey;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// Whole groups.
    pub dead: PointSet,
    /// Stones that live only because neither side can fill the liberties they share.
    pub seki: PointSet,
    /// Stones whose fate hangs on further play. `dead` holds the likelier guess about them.
    pub unclear: PointSet,
    /// Empty points at which a territory is not yet closed.
    pub open_borders: PointSet,
    /// Other empty points between the colours, which either side could still fill.
    pub dame: PointSet,
}

impl Ending {
    /// Whether nothing but dame is left to play.
    pub fn is_finished(&self) -> bool {
        self.unclear.is_empty() && self.open_borders.is_empty()
    }
}

pub fn judge(board: &Board, seed: u64) -> Ending {
    if fits_small(board.size()) {
        judge_on::<SMALL>(board, seed)
    } else {
        judge_on::<LARGE>(board, seed)
    }
}

fn judge_on<const W: usize>(board: &Board, seed: u64) -> Ending {
    let fast = FastBoard::<W>::new(board, Color::Black);
    let survey = Survey::of(&fast, 800, seed);
    let mut ending = Ending::default();
    let shared = board
        .empty()
        .iter()
        .filter(|&point| survey.shared_rate(Bits::<W>::cell(point)) > 0.5);
    let shared: PointSet = shared.collect();
    for group in board.groups() {
        let life = survey.mean_ownership(Bits::from_points(group.stones), group.color);
        if life < -0.2 {
            ending.dead |= group.stones;
        } else if group.liberties.intersects(shared) {
            ending.seki |= group.stones;
        }
        if life.abs() < 0.4 {
            ending.unclear |= group.stones;
        }
    }
    let living = board.without(ending.dead);
    for region in living.empty().components() {
        let walls = living.beside(region);
        if Color::BOTH
            .iter()
            .filter(|&&color| walls.intersects(living.stones(color)))
            .count()
            == 1
        {
            continue;
        }
        let inside: PointSet = Color::BOTH
            .into_iter()
            .map(|color| {
                let owned = survey.owned(Bits::from_points(region), color, 0.7).points();
                owned - living.beside(living.stones(color.opponent()))
            })
            .collect();
        if inside.len() > 1 || !region.is_subset(living.beside(living.occupied())) {
            ending.open_borders |= (region - inside - shared) & board.empty();
        } else {
            ending.dame |= region - shared;
        }
    }
    ending
}
