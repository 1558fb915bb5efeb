//! Fights that range over the whole board: capturing a group, and joining two.

mod aim;
mod bits;
mod capture;
mod connect;
mod fight;
mod gap;
mod grid;
mod horizon;
mod ladder;
mod proof;
mod runner;
mod search;
mod zone;

pub use horizon::Horizon;
pub use ladder::{Ladder, ladder};
use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position};

use self::aim::Aim;
use self::capture::Capture;
use self::connect::Connect;
use self::fight::Fight;
use self::gap::Gap;
use self::grid::{Grid, Group, Side};
use self::proof::{Entry, State};
use self::search::{Node, Reading, Search, StoredReading};
use super::budget::{Budget, Meter, Unfinished};
use super::standing::{KO_THREATS, Proof, Standing};
use super::table::Table;
use super::{Finish, Goal, Problem};
use crate::benson;

/// What showing a group to be safe may cost.
const QUICK_NODES: u64 = 1000;

/// What the two searches remember.
struct Memory<S> {
    readings: Table<StoredReading<S>>,
    proofs: Table<Entry<S>>,
}

impl<S: bits::Bits> Memory<S> {
    fn new(bytes: usize) -> Memory<S> {
        Memory {
            readings: Table::new(bytes / 4),
            proofs: Table::new(bytes / 4 * 3),
        }
    }
}

enum Tables {
    Narrow(Memory<bits::Narrow>),
    Wide(Memory<PointSet>),
}

/// Whether the chaser can force its aim.
struct Question<'a> {
    position: &'a Position,
    mover: Color,
    chaser: Color,
    named: [Point; 2],
    connects: bool,
    /// The chaser's ko threats, or negated, the other side's.
    threats: i8,
    horizon: Horizon,
    /// Whether a failure within the horizon must be proved too.
    proves_failure: bool,
}

impl Question<'_> {
    /// The proof's `holds` tells whether the chaser succeeds.
    fn answer<S: bits::Bits>(
        &self,
        memory: &mut Memory<S>,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        let grid = Grid::new(self.position.board(), self.chaser);
        let ko = self.position.forbidden_by_repetition(self.mover).first();
        let reading = if self.connects {
            self.read::<S, Connect<S>>(grid, ko, &mut memory.readings, meter)?
        } else {
            self.read::<S, Capture<S>>(grid, ko, &mut memory.readings, meter)?
        };
        if reading.succeeds || !self.proves_failure {
            return Ok(Proof {
                holds: reading.succeeds,
                size: reading.size,
                by: reading.by.map(Move::Play),
                zone: reading.zone.into(),
            });
        }
        let chases = self.mover == self.chaser;
        let fight = if self.connects {
            Fight::Connect
        } else {
            Fight::Capture
        };
        let state = State {
            grid,
            fight: fight(self.named),
            mover: if chases { Side::Chaser } else { Side::Resister },
            ko,
            threats: self.threats,
            resting: false,
        };
        let entry = proof::Search::new(&mut memory.proofs, meter).prove(&state)?;
        Ok(Proof {
            holds: entry.mover_wins() == chases,
            size: entry.size(),
            by: entry.by.map(Move::Play),
            zone: (entry.zone | reading.zone).into(),
        })
    }

    fn read<S: bits::Bits, A: Aim<S>>(
        &self,
        grid: Grid<S>,
        ko: Option<Point>,
        table: &mut Table<StoredReading<S>>,
        meter: &mut Meter,
    ) -> Result<Reading<S>, Unfinished> {
        let node = Node {
            aim: A::survey(&grid, self.named),
            grid,
            ko,
            threats: self.threats,
        };
        let mut search = Search::new(self.named, table, meter);
        match node.aim.reached() {
            Some(zone) => Ok(Reading::leaf(true, zone)),
            None if self.mover == self.chaser => search.chase(&node, self.horizon),
            None => search.resist(&node, self.horizon),
        }
    }
}

/// The zone of a proof that the group at `stone` escapes without the `barred` points, although the
/// other side moves first and has the ko threats. `None` unless that is quick to show.
pub fn escape_zone(board: &Board, stone: Point, barred: PointSet) -> Option<PointSet> {
    let state = State {
        grid: Grid {
            barred,
            ..Grid::new(board, board.get(stone)?.opponent())
        },
        fight: Fight::Capture([stone; 2]),
        mover: Side::Chaser,
        ko: None,
        threats: KO_THREATS,
        resting: false,
    };
    let (mut table, mut budget) = (Table::new(1 << 20), Budget::nodes(QUICK_NODES));
    let mut meter = Meter::new(&mut budget, None);
    let entry = proof::Search::new(&mut table, &mut meter)
        .prove(&state)
        .ok()?;
    (!entry.mover_wins()).then_some(entry.zone)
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
    pub proves_failure: bool,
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
            proves_failure: true,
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
        proves_failure: bool,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        if let Some(stones) = self.lost(position) {
            return Ok(Proof::evident(false, stones));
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
            connects: self.connects,
            threats,
            horizon,
            proves_failure,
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
        self.read(
            position,
            mover,
            standing,
            self.horizon,
            self.proves_failure,
            meter,
        )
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
                .read(position, mover, standing, horizon, false, meter)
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
