//! Life and death: a proof-number search inside a region worked out from the position.

mod arena;
mod effort;
mod eyes;
mod region;
mod search;
mod state;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use twoeyes_rules::{Board, Color, Move, PointSet, Position};

use self::arena::{Arena, Prover, is_body};
use self::region::{EXIT_RING, RINGS, Region};
use self::search::{Numbers, Search};
use self::state::State;
use super::budget::{Meter, Unfinished};
use super::standing::{Proof, Standing};
use super::table::{Table, key_of};
use super::{Finish, Problem};
use crate::benson;

/// How many boards' regions are remembered before starting afresh.
const REMEMBERED_REGIONS: usize = 256;

/// A region, and its arenas as they are needed. There is none where it would be too large.
struct Prepared {
    region: Region,
    arenas: [[OnceLock<Option<Box<Arena>>>; 3]; RINGS],
}

impl Prepared {
    fn new(region: Region) -> Arc<Prepared> {
        Arc::new(Prepared {
            region,
            arenas: Default::default(),
        })
    }

    fn arena(&self, ring: usize, prover: Prover) -> Option<&Arena> {
        let draw = || Arena::new(&self.region, ring, prover).map(Box::new);
        self.arenas[ring][prover as usize]
            .get_or_init(draw)
            .as_deref()
    }

    /// The arena for an answer that need only be likely.
    fn likely(&self) -> Option<&Arena> {
        (0..=EXIT_RING)
            .rev()
            .find_map(|ring| self.arena(ring, Prover::Neither))
    }
}

pub struct LifeReader {
    first: Arc<Prepared>,
    /// How many moves of a position were played before the problem began.
    prelude: usize,
    redrawn: BTreeMap<u64, Arc<Prepared>>,
    table: Table<Numbers>,
    /// Whether an answer must hold whatever is played outside the arena.
    pub proves: bool,
}

impl LifeReader {
    pub fn new(problem: &Problem, prelude: usize, table_bytes: usize) -> LifeReader {
        LifeReader {
            first: Prepared::new(Region::survey(
                &problem.board,
                problem.defender(),
                problem.target,
            )),
            prelude,
            redrawn: BTreeMap::new(),
            table: Table::new(table_bytes),
            proves: true,
        }
    }

    /// Follows the moves since the problem began, to the region of the fight now or to the stones
    /// whose capture ended it.
    fn follow(&mut self, position: &Position) -> Result<Arc<Prepared>, PointSet> {
        let mut prepared = self.first.clone();
        let boards = position.earlier_boards().iter().chain([position.board()]);
        for (turn, board) in position
            .turns()
            .iter()
            .zip(boards.skip(1))
            .skip(self.prelude)
        {
            let Region { core, defender, .. } = prepared.region;
            if turn.color != defender && !turn.captured.is_empty() {
                let mut groups = turn.captured.components();
                if !core.intersects(board.stones(defender))
                    || groups.any(|lost| is_body(lost.len(), (lost & core).len(), core.len()))
                {
                    return Err(turn.captured);
                }
            }
            prepared = self.prepared_for(prepared, board);
        }
        Ok(prepared)
    }

    fn prepared_for(&mut self, prepared: Arc<Prepared>, board: &Board) -> Arc<Prepared> {
        if self.redrawn.len() >= REMEMBERED_REGIONS {
            self.redrawn.clear();
        }
        let key = key_of(&(&prepared.region.board, &prepared.region.open, board));
        let redraw = || {
            prepared
                .region
                .redrawn(board)
                .map_or(prepared.clone(), Prepared::new)
        };
        self.redrawn.entry(key).or_insert_with(redraw).clone()
    }

    pub fn test(
        &mut self,
        position: &Position,
        mover: Color,
        standing: Standing,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        self.test_with(position, mover, standing, standing.threats(), meter)
    }

    /// `threats` are the defender's ko threats, or negated, the attacker's.
    pub fn test_with(
        &mut self,
        position: &Position,
        mover: Color,
        standing: Standing,
        threats: i8,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        let prepared = match self.follow(position) {
            Ok(prepared) => prepared,
            Err(stones) => return Ok(Proof::evident(false, stones)),
        };
        let (board, region) = (position.board(), &prepared.region);
        // Eyes that lean on a friend are beyond an arena's own test.
        let life = benson::life(board, region.defender).around(region.stake(board));
        if !life.stones.is_empty() {
            return Ok(Proof::evident(true, life.stones | life.eye_points()));
        }
        let ko = position.forbidden_by_repetition(mover);
        let table = &mut self.table;
        let mut search = |arena: &Arena| {
            let state = State {
                threats,
                defender_proves: standing == Standing::Safe,
                ..State::new(arena, board, region.defender, mover, ko)
            };
            let search = Search::new(arena, table, meter);
            let found = search.prove(state);
            let (numbers, by) = found?;
            Ok(Proof {
                holds: numbers.mover_wins() == state.defender_moves,
                size: numbers.size(),
                by: by.map(|node| arena.point(node).map_or(Move::Pass, Move::Play)),
                zone: region.zone(arena.points(arena.all)),
            })
        };
        if !self.proves {
            return search(prepared.likely().ok_or(Unfinished)?);
        }
        for ring in 0..RINGS {
            for prover in [Prover::Defender, Prover::Attacker] {
                let Some(arena) = prepared.arena(ring, prover) else {
                    continue;
                };
                let proof = search(arena)?;
                if arena.is_closed || proof.holds == (prover == Prover::Defender) {
                    return Ok(proof);
                }
            }
        }
        Err(Unfinished)
    }

    pub fn stake(&mut self, position: &Position) -> PointSet {
        let prepared = self.follow(position);
        prepared.map_or(PointSet::EMPTY, |prepared| {
            prepared.region.stake(position.board())
        })
    }

    pub fn region(&mut self, position: &Position) -> PointSet {
        let prepared = self.follow(position).unwrap_or(self.first.clone());
        prepared.region.open
    }

    /// How the fight has ended, if that can be seen without reading.
    pub fn finish(&mut self, position: &Position) -> Option<Finish> {
        let prepared = match self.follow(position) {
            Ok(prepared) => prepared,
            Err(stones) => return Some(Finish::Captured { stones }),
        };
        let (board, defender) = (position.board(), prepared.region.defender);
        let stake = prepared.region.stake(board);
        let life = benson::life(board, defender).around(stake);
        if !life.stones.is_empty() {
            return Some(Finish::TwoEyes(life));
        }
        let arena = prepared.likely()?;
        let state = State::new(arena, board, defender, defender, PointSet::EMPTY);
        if eyes::is_out(arena, &state) {
            let stones = arena.points(arena.havens).flood(board.stones(defender));
            return Some(Finish::BrokeOut { stones });
        }
        eyes::has_no_room(arena, &state).map(|_| Finish::NoRoom {
            eye: arena.points(state.room & !state.defenders),
        })
    }

    /// The liberties that the core shares with attacking stones that are not safe themselves.
    pub fn shared_liberties(&mut self, position: &Position) -> PointSet {
        let shared = |prepared: Arc<Prepared>| {
            let (arena, defender) = (prepared.likely()?, prepared.region.defender);
            let state = State::new(arena, position.board(), defender, defender, PointSet::EMPTY);
            let both = arena.beside(state.defenders) & arena.beside(state.attackers);
            Some(arena.points(both & state.empty))
        };
        self.follow(position)
            .ok()
            .and_then(shared)
            .unwrap_or_default()
    }
}
