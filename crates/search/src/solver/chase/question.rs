//! One yes-or-no question about a chase, put to the two searches in turn.

use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position};

use super::Horizon;
use super::aim::Aim;
use super::bits::Bits;
use super::capture::Capture;
use super::children::Entry;
use super::connect::Connect;
use super::fight::Fight;
use super::grid::{Grid, Side};
use super::proof;
use super::runner::Bar;
use super::search::{Node, Reading, Search, StoredReading};
use super::state::State;
use crate::solver::budget::{Budget, Meter, Unfinished};
use crate::solver::standing::{KO_THREATS, Proof};
use crate::solver::table::Table;

/// What showing a group to be safe may cost.
const QUICK_NODES: u64 = 1000;
const QUICK_TABLE_BYTES: usize = 1 << 20;
/// The first turn of each search, where the two take turns.
const FIRST_TURN: u64 = 20_000;

/// What it takes to say that the chaser fails. Its success is always a proof.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigour {
    /// Nothing works within the horizon.
    Likely,
    /// And the other side can force its own goal.
    Proved,
    /// Even with the bar for an escape raised.
    Confirmed,
}

/// What the two searches remember.
pub struct Memory<S> {
    readings: Table<StoredReading<S>>,
    proofs: Table<Entry<S>>,
}

impl<S: Bits> Memory<S> {
    pub fn new(bytes: usize) -> Memory<S> {
        Memory {
            readings: Table::new(bytes / 4),
            proofs: Table::new(bytes / 4 * 3),
        }
    }
}

/// Whether the chaser can force its aim.
pub struct Question<'a> {
    pub position: &'a Position,
    pub mover: Color,
    pub chaser: Color,
    pub named: [Point; 2],
    pub connects: bool,
    /// The chaser's ko threats, or negated, the other side's.
    pub threats: i8,
    pub horizon: Horizon,
    pub rigour: Rigour,
}

impl Question<'_> {
    /// The proof's `holds` tells whether the chaser succeeds.
    pub fn answer<S: Bits>(
        &self,
        memory: &mut Memory<S>,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        let chases = self.mover == self.chaser;
        let fight = if self.connects {
            Fight::Connect
        } else {
            Fight::Capture
        };
        let mover = if chases { Side::Chaser } else { Side::Resister };
        let grid = Grid::new(self.position.board(), self.chaser);
        let mut state = State::new(grid, fight(self.named), mover, self.threats);
        state.ko = self.position.forbidden_by_repetition(self.mover).first();

        let near = self.read(&state, self.horizon, &mut memory.readings, meter)?;
        if near.holds || self.rigour == Rigour::Likely {
            return Ok(near);
        }
        let prove = |state: &State<S>, table: &mut _, meter: &mut Meter| {
            let entry = proof::Search::new(table, meter).prove(state)?;
            Ok(Proof {
                holds: entry.numbers.mover_wins() == chases,
                size: entry.numbers.size(),
                by: entry.by.map(Move::Play),
                zone: near.zone | entry.numbers.zone.into(),
            })
        };
        if self.rigour == Rigour::Proved {
            return prove(&state, &mut memory.proofs, meter);
        }
        // Each search finds long captures that the other misses, so they take turns.
        state.grid.bar = Bar::High;
        let mut turn = FIRST_TURN;
        loop {
            let far = meter.share(turn / 2, |meter| {
                self.read(&state, Horizon::FARTHEST, &mut memory.readings, meter)
            });
            if let Ok(far @ Proof { holds: true, .. }) = far {
                return Ok(far);
            }
            let (proof, starved) = meter.share(turn, |meter| {
                (prove(&state, &mut memory.proofs, meter), meter.is_spent())
            });
            if proof.is_ok() || !starved || meter.is_spent() {
                return proof;
            }
            turn = turn.saturating_mul(2);
        }
    }

    fn read<S: Bits>(
        &self,
        state: &State<S>,
        horizon: Horizon,
        table: &mut Table<StoredReading<S>>,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        let search = Search::new(self.named, table, meter);
        let reading = if self.connects {
            self.read_for::<S, Connect<S>>(state, horizon.for_connecting(), search)?
        } else {
            self.read_for::<S, Capture<S>>(state, horizon, search)?
        };
        Ok(Proof {
            holds: reading.succeeds,
            size: reading.size,
            by: reading.by.map(Move::Play),
            zone: reading.zone.into(),
        })
    }

    fn read_for<S: Bits, A: Aim<S>>(
        &self,
        state: &State<S>,
        horizon: Horizon,
        mut search: Search<S>,
    ) -> Result<Reading<S>, Unfinished> {
        let State {
            grid, ko, threats, ..
        } = *state;
        let node = Node {
            aim: A::survey(&grid, self.named),
            grid,
            ko,
            threats,
        };
        match node.aim.reached() {
            Some(zone) => Ok(Reading::leaf(true, zone)),
            None if state.mover == Side::Chaser => search.chase(&node, horizon),
            None => search.resist(&node, horizon),
        }
    }
}

/// The zone of a proof that the group at `stone` escapes without the `barred` points, although the
/// other side moves first and has the ko threats. `None` unless that is quick to show.
pub fn escape_zone(board: &Board, stone: Point, barred: PointSet) -> Option<PointSet> {
    let grid = Grid {
        barred,
        ..Grid::new(board, board.get(stone)?.opponent())
    };
    let state = State::new(grid, Fight::Capture([stone; 2]), Side::Chaser, KO_THREATS);
    let (mut table, mut budget) = (Table::new(QUICK_TABLE_BYTES), Budget::nodes(QUICK_NODES));
    let mut meter = Meter::new(&mut budget, None);
    let entry = proof::Search::new(&mut table, &mut meter)
        .prove(&state)
        .ok()?;
    (!entry.numbers.mover_wins()).then_some(entry.numbers.zone)
}
