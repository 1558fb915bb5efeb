//! Life and death: a proof-number search in rings round the group.

mod arena;
mod eyes;
pub mod guide;
mod region;
mod rings;
mod search;
mod state;
mod survey;
mod zone;

use std::collections::BTreeMap;
use std::sync::Arc;

use twoeyes_rules::{Board, Color, Move, PointSet, Position};

use self::arena::{Arena, is_body};
use self::region::Region;
use self::rings::Rings;
use self::search::{Memory, Search};
use self::state::State;
use super::budget::{Meter, Unfinished};
use super::standing::{Proof, Standing};
use super::table::key_of;
use super::{Finish, Problem};
use crate::benson;

/// How many boards' regions are remembered before starting afresh.
const REMEMBERED_REGIONS: usize = 256;

pub struct LifeReader {
    first: Arc<Rings>,
    /// How many moves of a position were played before the problem began.
    prelude: usize,
    redrawn: BTreeMap<u64, Arc<Rings>>,
    memory: Memory,
    /// Whether an answer must hold whatever is played outside the arena.
    pub proves: bool,
}

impl LifeReader {
    pub fn new(problem: &Problem, prelude: usize, table_bytes: usize) -> LifeReader {
        LifeReader {
            first: Arc::new(Rings::new(Region::survey(
                &problem.board,
                problem.defender(),
                problem.target,
            ))),
            prelude,
            redrawn: BTreeMap::new(),
            memory: Memory::new(table_bytes),
            proves: true,
        }
    }

    /// Follows the moves since the problem began, to the region of the fight now or to the stones
    /// whose capture ended it.
    fn follow(&mut self, position: &Position) -> Result<Arc<Rings>, PointSet> {
        let mut rings = self.first.clone();
        let boards = position.earlier_boards().iter().chain([position.board()]);
        for (turn, board) in position
            .turns()
            .iter()
            .zip(boards.skip(1))
            .skip(self.prelude)
        {
            let Region { core, defender, .. } = rings.region;
            if turn.color != defender && !turn.captured.is_empty() {
                let mut groups = turn.captured.components();
                if !core.intersects(board.stones(defender))
                    || groups.any(|lost| is_body(lost.len(), (lost & core).len(), core.len()))
                {
                    return Err(turn.captured);
                }
            }
            rings = self.rings_for(rings, board);
        }
        Ok(rings)
    }

    fn rings_for(&mut self, rings: Arc<Rings>, board: &Board) -> Arc<Rings> {
        if self.redrawn.len() >= REMEMBERED_REGIONS {
            self.redrawn.clear();
        }
        let key = key_of(&(&rings.region.board, &rings.region.open, board));
        let redraw = || {
            rings
                .region
                .redrawn(board)
                .map_or(rings.clone(), |region| Arc::new(Rings::new(region)))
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
        let rings = match self.follow(position) {
            Ok(rings) => rings,
            Err(stones) => return Ok(Proof::evident(false, stones)),
        };
        let (board, region) = (position.board(), &rings.region);
        // Eyes that lean on a friend are beyond an arena's own test.
        let life = benson::life(board, region.defender).around(region.stake(board));
        if !life.stones.is_empty() {
            return Ok(Proof::evident(true, life.stones | life.eye_points()));
        }
        let ko = position.forbidden_by_repetition(mover);
        let start = |arena: &Arena| {
            State::new(arena, board, region.defender, mover, ko).asking(standing, threats)
        };
        let memory = &mut self.memory;
        let (arena, (numbers, by)) = if self.proves {
            rings.prove(start, memory, meter)?
        } else {
            let arena = rings.likely().ok_or(Unfinished)?;
            (
                arena,
                Search::new(arena, memory, meter).prove(start(arena))?,
            )
        };
        let holds = numbers.mover_wins() == (mover == region.defender);
        Ok(Proof {
            holds,
            size: numbers.size(),
            by: by.map(|node| arena.point(node).map_or(Move::Pass, Move::Play)),
            zone: region.zone(arena.points(arena.all)),
        })
    }

    pub fn stake(&mut self, position: &Position) -> PointSet {
        let rings = self.follow(position);
        rings.map_or(PointSet::EMPTY, |rings| {
            rings.region.stake(position.board())
        })
    }

    pub fn region(&mut self, position: &Position) -> PointSet {
        let rings = self.follow(position).unwrap_or(self.first.clone());
        rings.region.open
    }

    /// How the fight has ended, if that can be seen without reading.
    pub fn finish(&mut self, position: &Position) -> Option<Finish> {
        let rings = match self.follow(position) {
            Ok(rings) => rings,
            Err(stones) => return Some(Finish::Captured { stones }),
        };
        let (board, defender) = (position.board(), rings.region.defender);
        let stake = rings.region.stake(board);
        let life = benson::life(board, defender).around(stake);
        if !life.stones.is_empty() {
            return Some(Finish::TwoEyes(life));
        }
        let arena = rings.likely()?;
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
        let shared = |rings: Arc<Rings>| {
            let (arena, defender) = (rings.likely()?, rings.region.defender);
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
