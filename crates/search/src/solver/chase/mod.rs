//! Fights that range over the whole board: capturing a group, and joining two.

mod aim;
mod bits;
mod capture;
mod connect;
mod gap;
mod grid;
mod horizon;
mod ladder;
mod search;

pub use horizon::Horizon;
pub use ladder::{Ladder, ladder};
use twoeyes_rules::{Color, Move, Point, PointSet, Position};

use self::aim::Aim;
use self::capture::Capture;
use self::connect::Connect;
use self::gap::Gap;
use self::grid::{Grid, Group};
use self::search::{Node, Reading, Search, StoredReading};
use super::budget::{Meter, Unfinished};
use super::standing::{Proof, Standing};
use super::table::Table;
use super::{Finish, Goal, Problem};
use crate::benson;

enum Tables {
    Narrow(Table<StoredReading<bits::Narrow>>),
    Wide(Table<StoredReading<PointSet>>),
}

/// Whether the chaser can force its aim.
struct Question<'a> {
    position: &'a Position,
    mover: Color,
    chaser: Color,
    named: [Point; 2],
    /// The chaser's ko threats, or negated, the other side's.
    threats: i8,
    horizon: Horizon,
}

impl Question<'_> {
    fn read<S: bits::Bits, A: Aim<S>>(
        &self,
        table: &mut Table<StoredReading<S>>,
        meter: &mut Meter,
    ) -> Result<Reading<PointSet>, Unfinished> {
        let grid = Grid::new(self.position.board(), self.chaser);
        let node = Node {
            aim: A::survey(&grid, self.named),
            grid,
            ko: self.position.forbidden_by_repetition(self.mover).first(),
            threats: self.threats,
        };
        let mut search = Search::new(self.named, table, meter);
        let reading = match node.aim.reached() {
            Some(zone) => Reading::leaf(true, zone),
            None if self.mover == self.chaser => search.chase(&node, self.horizon)?,
            None => search.resist(&node, self.horizon)?,
        };
        Ok(reading.widened())
    }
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
            tables: if problem.board.size() <= bits::Narrow::LARGEST_BOARD {
                Tables::Narrow(Table::new(table_bytes))
            } else {
                Tables::Wide(Table::new(table_bytes))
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
        meter: &mut Meter,
    ) -> Result<(Proof, PointSet), Unfinished> {
        if self.lost(position).is_some() {
            return Ok((Proof::evident(false), PointSet::EMPTY));
        }
        let (chaser, threats, horizon) = if self.connects {
            (self.defender, standing.threats(), horizon.for_connecting())
        } else {
            (self.defender.opponent(), -standing.threats(), horizon)
        };
        let question = Question {
            position,
            mover,
            chaser,
            named: self.named,
            threats,
            horizon,
        };
        let reading = match (&mut self.tables, self.connects) {
            (Tables::Narrow(table), false) => question.read::<_, Capture<_>>(table, meter),
            (Tables::Narrow(table), true) => question.read::<_, Connect<_>>(table, meter),
            (Tables::Wide(table), false) => question.read::<_, Capture<_>>(table, meter),
            (Tables::Wide(table), true) => question.read::<_, Connect<_>>(table, meter),
        }?;
        let proof = Proof {
            holds: reading.succeeds == self.connects,
            size: reading.size,
            by: reading.by.map(Move::Play),
        };
        Ok((proof, reading.zone))
    }

    pub fn test(
        &mut self,
        position: &Position,
        mover: Color,
        standing: Standing,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        Ok(self.read(position, mover, standing, self.horizon, meter)?.0)
    }

    /// The points where a move may differ from the pass that led to `passed`, whose standing is known.
    pub fn relevant(
        &mut self,
        passed: &Position,
        mover: Color,
        standing: Standing,
        meter: &mut Meter,
    ) -> Result<PointSet, Unfinished> {
        let mut zone = self.region(passed);
        for (test, needed) in [
            (Standing::Ko, standing <= Standing::Ko),
            (Standing::Safe, standing >= Standing::Ko),
        ] {
            if needed {
                zone |= self.read(passed, mover, test, self.horizon, meter)?.1;
            }
        }
        let board = passed.board();
        let touching = zone.grown(board.points());
        let groups = Color::BOTH
            .into_iter()
            .flat_map(|color| board.groups_in(color, touching));
        let short = groups
            .map(|group| group.liberties)
            .filter(|liberties| liberties.len() <= 3);
        Ok(zone | short.collect())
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
            let (proof, _) = self.read(position, mover, standing, horizon, meter).ok()?;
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
