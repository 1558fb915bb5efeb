//! Fights that range over the whole board: capturing a group, and joining two.

mod aim;
mod bits;
mod capture;
mod children;
mod connect;
mod fight;
mod gap;
mod grid;
mod horizon;
mod ladder;
mod proof;
mod question;
mod runner;
mod search;
mod state;
mod zone;

pub use horizon::Horizon;
pub use ladder::{Ladder, ladder};
use twoeyes_rules::{Color, Point, PointSet, Position};

use self::gap::Gap;
use self::grid::{Grid, Group};
use self::question::{Memory, Question};
pub use self::question::{Rigour, escape_zone};
use super::budget::{Meter, Unfinished};
use super::standing::{Proof, Standing};
use super::{Finish, Goal, Problem};
use crate::benson;

enum Tables {
    Narrow(Memory<bits::Narrow>),
    Wide(Memory<PointSet>),
}

pub struct ChaseReader {
    /// The stones that the problem names: the target twice, if it names no other.
    named: [Point; 2],
    defender: Color,
    /// Whether the defender is the chaser, trying to connect.
    connects: bool,
    /// How many moves of a position were played before the problem began.
    prelude: usize,
    pub horizon: Horizon,
    pub rigour: Rigour,
    tables: Tables,
}

impl ChaseReader {
    pub fn new(problem: &Problem, prelude: usize, table_bytes: usize) -> ChaseReader {
        ChaseReader {
            named: [problem.target, problem.other.unwrap_or(problem.target)],
            defender: problem.defender(),
            connects: matches!(problem.goal, Goal::Connect | Goal::Cut),
            prelude,
            horizon: Horizon::STANDARD,
            rigour: Rigour::Proved,
            tables: if problem.board.size() <= bits::Narrow::LARGEST_BOARD {
                Tables::Narrow(Memory::new(table_bytes))
            } else {
                Tables::Wide(Memory::new(table_bytes))
            },
        }
    }

    fn named(&self) -> PointSet {
        self.named.into_iter().collect()
    }

    /// The stones that were taken along with a named one.
    fn lost(&self, position: &Position) -> Option<PointSet> {
        let mut captures = position
            .turns()
            .iter()
            .skip(self.prelude)
            .map(|turn| turn.captured);
        captures.find(|captured| captured.intersects(self.named()))
    }

    fn read(
        &mut self,
        position: &Position,
        mover: Color,
        standing: Standing,
        horizon: Horizon,
        rigour: Rigour,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        if let Some(stones) = self.lost(position) {
            return Ok(Proof::evident(false, stones));
        }
        let (chaser, threats) = if self.connects {
            (self.defender, standing.threats())
        } else {
            (self.defender.opponent(), -standing.threats())
        };
        let question = Question {
            position,
            mover,
            chaser,
            named: self.named,
            connects: self.connects,
            threats,
            horizon,
            rigour,
        };
        let proof = match &mut self.tables {
            Tables::Narrow(memory) => question.answer(memory, meter),
            Tables::Wide(memory) => question.answer(memory, meter),
        }?;
        Ok(Proof {
            holds: proof.holds == self.connects,
            ..proof
        })
    }

    pub fn test(
        &mut self,
        position: &Position,
        mover: Color,
        standing: Standing,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        self.read(position, mover, standing, self.horizon, self.rigour, meter)
    }

    /// The lowest order at which the chaser wins with the ko threats on its side.
    pub fn order(&mut self, position: &Position, mover: Color, meter: &mut Meter) -> Option<u8> {
        let connects = self.connects;
        let standing = if connects {
            Standing::Ko
        } else {
            Standing::Safe
        };
        for order in 0..=self.horizon.order {
            let horizon = Horizon {
                order,
                ..self.horizon
            };
            let proof = self
                .read(position, mover, standing, horizon, Rigour::Likely, meter)
                .ok()?;
            if proof.holds == connects {
                return Some(order);
            }
        }
        None
    }

    pub fn stake(&self, position: &Position) -> PointSet {
        let left = self.named() - self.lost(position).unwrap_or_default();
        left.flood(position.board().stones(self.defender))
    }

    pub fn region(&self, position: &Position) -> PointSet {
        let (board, stake) = (position.board(), self.stake(position));
        stake | board.liberties(stake).grown(board.empty())
    }

    /// What lies within the horizon also depends on the room beyond the points that were read, and
    /// on the liberties of the weak groups round them.
    pub fn widened(position: &Position, zone: PointSet) -> PointSet {
        let board = position.board();
        let near = zone | board.liberties(zone);
        let groups = Color::BOTH
            .into_iter()
            .flat_map(|color| board.groups_in(color, near.grown(board.points())));
        let weak = groups.filter(|group| group.liberties.len() <= 4);
        near | weak.map(|group| group.stones | group.liberties).collect()
    }

    /// How the fight looks to have ended, and whether that is certain without reading.
    pub fn finish(&self, position: &Position) -> Option<(Finish, bool)> {
        if let Some(stones) = self.lost(position) {
            return Some((Finish::Captured { stones }, true));
        }
        let (board, stake) = (position.board(), self.stake(position));
        if !self.connects {
            let life = benson::life(board, self.defender).around(stake);
            if stake.is_subset(life.stones) {
                return Some((Finish::TwoEyes(life), true));
            }
            let groups = board.groups_in(self.defender, stake);
            let liberties = groups
                .map(|group| group.liberties)
                .min_by_key(|set| set.len())?;
            return (liberties.len() >= 3).then_some((Finish::Escaped { liberties }, false));
        }
        if stake.components().count() == 1 {
            return Some((Finish::Connected, true));
        }
        let grid = Grid::<PointSet>::new(board, self.defender);
        let (gap, attacker) = (Gap::new(&grid, self.named), self.defender.opponent());
        let is_guarded = |point| {
            board
                .after(attacker, point)
                .map_or(true, |(_, effect)| effect.group.in_atari())
        };
        if gap.is_tied() || gap.paths(1).iter().any(is_guarded) {
            return Some((Finish::Connected, false));
        }
        let is_firm = |(cutter, misses): (Group<_>, u8)| misses > 0 || cutter.count >= 3;
        let is_cut = gap.paths(1).is_empty() && gap.cutters(&grid).all(is_firm);
        is_cut.then_some((Finish::Cut, false))
    }
}
