//! Eyes as a learner sees them. Nothing here decides life or death: the solver does that, and
//! this finds what to point at.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Point, PointSet};

/// A larger enclosed area is open ground to a beginner, not an eye.
const LARGEST_EYE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FalseEye {
    pub point: Point,
    /// The enemy stones on its diagonals.
    pub spoilers: PointSet,
    /// Whether it is enclosed already, or would be false once its owner closed it.
    pub closed: bool,
}

/// The areas that one group encloses.
pub struct Eyes {
    board: Board,
    owner: Color,
    stake: PointSet,
    /// Each with any enemy stones in it.
    spaces: Vec<PointSet>,
}

impl Eyes {
    pub fn of(board: &Board, owner: Color, stake: PointSet) -> Eyes {
        let others = board.points() - board.stones(owner);
        let spaces = board.beside(stake).flood(others).components();
        Eyes {
            board: *board,
            owner,
            stake,
            spaces: spaces.filter(|space| space.len() <= LARGEST_EYE).collect(),
        }
    }

    fn enclosed(&self) -> PointSet {
        self.spaces.iter().copied().collect()
    }

    /// Enclosed areas other than false eyes.
    pub fn real(&self) -> Vec<PointSet> {
        let false_points: PointSet = self.false_eyes().map(|eye| eye.point).collect();
        let spaces = self.spaces.iter().copied();
        spaces
            .filter(|space| !space.intersects(false_points))
            .collect()
    }

    /// Enclosed areas that no further enemy move makes false.
    pub fn firm(&self) -> Vec<PointSet> {
        let unowned = self.board.points() - self.board.stones(self.owner) - self.enclosed();
        let is_firm = |space: &PointSet| {
            let border = self.board.beside(*space);
            let walls: Vec<_> = self.board.groups_in(self.owner, border).collect();
            let guarded = |point| self.spoilers(point, unowned).is_none();
            walls.iter().all(|wall| !wall.in_atari())
                && (walls.len() == 1 || space.iter().any(guarded))
        };
        self.spaces.iter().copied().filter(is_firm).collect()
    }

    /// Eyes that are false, or will be as soon as the owner spends one move on closing them.
    pub fn false_eyes(&self) -> impl Iterator<Item = FalseEye> + '_ {
        let points = self.board.beside(self.stake).iter();
        points.filter_map(|point| self.false_eye(point))
    }

    fn false_eye(&self, point: Point) -> Option<FalseEye> {
        let spoilers = self.spoilers(point, self.firm_enemies())?;
        let beside = self.board.beside(point.into());
        let gaps = beside - self.board.stones(self.owner);
        let board = match gaps.only() {
            None if gaps.is_empty() => self.board,
            None => return None,
            // A real eye of two points is not spoilt by the diagonals of one of them.
            Some(_) if self.board.get(point).is_none() && self.enclosed().contains(point) => {
                return None;
            }
            Some(gap) => self.board.after(self.owner, gap).ok()?.0,
        };
        let is_split = board.groups_in(self.owner, beside).count() > 1;
        (is_split && spoilers.is_subset(board.occupied())).then_some(FalseEye {
            point,
            spoilers,
            closed: gaps.is_empty(),
        })
    }

    /// Liberties outside the enclosed areas where an eye might yet be hoped for.
    pub fn open_room(&self) -> PointSet {
        let enemies = self.firm_enemies();
        let open = self.board.liberties(self.stake) - self.enclosed() - self.board.beside(enemies);
        open.iter()
            .filter(|&point| self.spoilers(point, enemies).is_none())
            .collect()
    }

    /// Enemy stones that are neither shut in nor about to be captured.
    fn firm_enemies(&self) -> PointSet {
        let enemy = self.owner.opponent();
        let outside = self.board.stones(enemy) - self.enclosed();
        let in_atari = |stones: &PointSet| self.board.liberties(*stones).len() == 1;
        outside
            .components()
            .filter(|stones| !in_atari(stones))
            .collect()
    }

    /// The diagonals of `point` among `held`, if they are enough to make an eye there false.
    fn spoilers(&self, point: Point, held: PointSet) -> Option<PointSet> {
        let size = self.board.size();
        let spoilers = point.diagonals(size).collect::<PointSet>() & held;
        let needed = if point.line(size) == 1 { 1 } else { 2 };
        (spoilers.len() >= needed).then_some(spoilers)
    }
}
