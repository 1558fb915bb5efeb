//! What the search needs to know about the chaser's aim.

use twoeyes_rules::Point;

use super::Horizon;
use super::bits::Bits;
use super::grid::{Grid, Played};

/// How far the chaser is from its aim in one position.
pub trait Aim<S: Bits>: Copy {
    /// `named` holds a stone of each group at stake, or the same one twice.
    fn survey(grid: &Grid<S>, named: [Point; 2]) -> Self;
    /// Once it is achieved: the points that show it, beyond those of the last move.
    fn reached(&self) -> Option<S>;
    /// If no search within this horizon is tried: the points that show why.
    fn out_of_reach(&self, grid: &Grid<S>, horizon: Horizon) -> Option<S>;
    fn list_tries(&self, grid: &Grid<S>, tries: &mut Tries<S>);
    /// The replies that usually suffice.
    fn natural_replies(&self, grid: &Grid<S>) -> BestTwo;
    /// The other replies to read first, and those to read next.
    fn urgent_points(&self, grid: &Grid<S>) -> [S; 2];
    /// The highest order at which the chaser's last move counts as a threat.
    fn threat_order(&self) -> u8;
    /// The patience that a reply, which leads to `after`, costs the chaser.
    fn toll(&self, reply: &Played<S>, after: &Self) -> u8;
}

/// The two points with the highest scores above zero.
#[derive(Default)]
pub struct BestTwo([(usize, Option<Point>); 2]);

impl BestTwo {
    #[inline]
    pub fn offer(&mut self, point: Point, score: usize) {
        let [first, second] = &mut self.0;
        if score > first.0 {
            *second = std::mem::replace(first, (score, Some(point)));
        } else if score > second.0 {
            *second = (score, Some(point));
        }
    }

    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.0.into_iter().filter_map(|(_, point)| point)
    }
}

/// The chaser's moves in the order in which to read them, each with its cost in patience.
pub struct Tries<S> {
    pub horizon: Horizon,
    pub moves: Vec<(Point, u8)>,
    pub listed: S,
    /// Points that bear on the choice of moves.
    pub looked_at: S,
}

impl<S: Bits> Tries<S> {
    /// `moves` is only there to be reused.
    pub fn new(horizon: Horizon, mut moves: Vec<(Point, u8)>) -> Tries<S> {
        moves.clear();
        Tries {
            horizon,
            moves,
            listed: S::EMPTY,
            looked_at: S::EMPTY,
        }
    }

    pub fn can_afford(&self, cost: u8) -> bool {
        cost <= self.horizon.patience
    }

    /// A point that is added twice keeps its first place and its lowest cost.
    pub fn add(&mut self, points: S, cost: u8) {
        if !self.can_afford(cost) {
            return;
        }
        if points.intersects(self.listed) {
            for (point, listed) in &mut self.moves {
                if cost < *listed && points.contains(*point) {
                    *listed = cost;
                }
            }
        }
        let fresh = (points - self.listed).points();
        self.moves.extend(fresh.map(|point| (point, cost)));
        self.listed |= points;
    }
}
