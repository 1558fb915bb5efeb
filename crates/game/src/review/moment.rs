//! A move that is worth stopping at, and the two lines that show why.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{ByColor, Color, Move, PointSet};
use twoeyes_search::opponent::{Outlook, lead_for};

use super::consequence::{self, Consequence};
use crate::adviser::after;
use crate::{Adviser, Comparison, Record};

/// More moves than this are hard to follow on one diagram.
const LONGEST_LINE: usize = 7;
/// A cost that does not show as this much at a glance rests on reading alone. That is often wrong,
/// and hard to learn from, so it must be of the second size.
const PLAIN_COST: f32 = 2.0;
const LEAST_READ_COST: f32 = 5.0;
/// Ownership above which a point is shaded as one side's.
const SHADED: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// How many moves came before it.
    pub at: usize,
    pub color: Color,
    /// The game's move is the better of the two. Otherwise it is the worse.
    pub is_find: bool,
    pub contrast: Contrast,
}

/// Two moves from one position. The better is always the hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contrast {
    /// An estimate of the points between them, on the low side.
    pub cost: f32,
    pub worse: Line,
    pub better: Line,
    /// Playouts are too rough to give one.
    pub consequence: Option<Consequence>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    pub first: Move,
    /// The play that is expected after it, or that proves a capture.
    pub rest: Vec<Move>,
    /// The points that each side is then likely to end up with.
    pub owned: ByColor<PointSet>,
}

impl Moment {
    /// The move of the game.
    pub const fn played(&self) -> Move {
        self.contrast.line(self.is_find).first
    }

    /// Whether the two would teach one thing: the same point, or the same stones.
    pub(super) fn repeats(&self, other: &Moment) -> bool {
        let is_same_point = self.contrast.better.first == other.contrast.better.first;
        self.color == other.color && (is_same_point || self.stones().intersects(other.stones()))
    }

    fn stones(&self) -> PointSet {
        self.contrast
            .consequence
            .map_or(PointSet::EMPTY, Consequence::stones)
    }
}

impl Contrast {
    pub const fn line(&self, is_better: bool) -> &Line {
        if is_better { &self.better } else { &self.worse }
    }

    /// `moves` are the worse and the better. `None` unless `least` points surely separate them.
    pub(super) fn of(
        adviser: &mut Adviser,
        record: &Record,
        moves: [Move; 2],
        least: f32,
    ) -> Option<Contrast> {
        let least = match adviser.cost_at_a_glance(record, moves) {
            Some(cost) if cost < PLAIN_COST => least.max(LEAST_READ_COST),
            _ => least,
        };
        let is_clear = |comparison: &Comparison| comparison.least_cost() >= least;
        let first = adviser
            .compare(record, moves[0], moves[1])
            .filter(is_clear)?;
        let comparison = adviser.second_opinion(record, moves).filter(is_clear)?;
        let mut lines = [0, 1].map(|which| Line::of(moves[which], &comparison.outlooks[which]));
        let games = [after(record, moves[0])?, after(record, moves[1])?];
        let found = (adviser.has_estimates_for(record))
            .then(|| consequence::find(record, &games, &comparison))
            .flatten();
        let consequence = found.map(|(consequence, proof)| {
            let is_better = matches!(consequence, Consequence::Spares { .. });
            if !proof.is_empty() {
                lines[usize::from(is_better)].rest = proof;
            }
            consequence
        });
        let [worse, better] = lines;
        Some(Contrast {
            cost: comparison.least_cost().min(first.least_cost()),
            worse,
            better,
            consequence,
        })
    }
}

impl Line {
    fn of(first: Move, outlook: &Outlook) -> Line {
        let stones = outlook
            .line
            .iter()
            .copied()
            .take_while(|&played| played != Move::Pass);
        let owned_by = |color| {
            let owned = outlook
                .ownership
                .iter()
                .filter(|it| lead_for(color, it.1) > SHADED);
            owned.map(|&(point, _)| point).collect()
        };
        Line {
            first,
            rest: stones.take(LONGEST_LINE - 1).collect(),
            owned: ByColor::from_fn(owned_by),
        }
    }

    /// Each move with its colour, if `color` plays the first.
    pub fn turns(&self, color: Color) -> impl Iterator<Item = (Color, Move)> {
        let moves = [self.first].into_iter().chain(self.rest.iter().copied());
        [color, color.opponent()].into_iter().cycle().zip(moves)
    }
}
