//! Life and death: a proof-number search inside a region worked out from the position.

mod arena;
mod effort;
mod eyes;
mod region;
mod search;
mod state;

use std::collections::BTreeMap;
use std::sync::Arc;

use twoeyes_rules::{Board, Color, Move, PointSet, Position};

use self::arena::{Arena, is_body};
use self::region::Region;
use self::search::{Numbers, Search};
use self::state::State;
use super::budget::{Meter, Unfinished};
use super::standing::{Proof, Standing};
use super::table::{Table, key_of};
use super::{Finish, Problem};
use crate::benson;

/// How many boards' regions are remembered before starting afresh.
const REMEMBERED_REGIONS: usize = 256;

/// A region, ready to be searched unless it is too large.
struct Prepared {
    region: Region,
    arena: Option<Arena>,
}

impl Prepared {
    fn new(region: Region) -> Arc<Prepared> {
        let arena = Arena::new(&region);
        Arc::new(Prepared { region, arena })
    }
}

pub struct LifeReader {
    first: Arc<Prepared>,
    /// How many moves of a position were played before the problem began.
    prelude: usize,
    redrawn: BTreeMap<u64, Arc<Prepared>>,
    table: Table<Numbers>,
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
        let key = key_of(&(&prepared.region.board, &prepared.region.outline, board));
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
        let Ok(prepared) = self.follow(position) else {
            return Ok(Proof::evident(false));
        };
        let (board, region) = (position.board(), &prepared.region);
        let is_alive = || {
            benson::life(board, region.defender)
                .stones
                .intersects(region.stake(board))
        };
        let Some(arena) = &prepared.arena else {
            return is_alive().then_some(Proof::evident(true)).ok_or(Unfinished);
        };
        let ko = position.forbidden_by_repetition(mover);
        let state = State {
            threats,
            ..State::new(arena, board, region.defender, mover, ko)
        };
        // Eyes that lean on a friend, or lie in the fringe, are beyond the arena's own test.
        if is_alive() {
            return Ok(Proof::evident(true));
        }
        let search = Search::new(arena, &mut self.table, meter, standing == Standing::Safe);
        let (numbers, by) = search.prove(state)?;
        Ok(Proof {
            holds: numbers.mover_wins() == state.defender_moves,
            size: numbers.size(),
            by: by.map(|node| arena.point(node).map_or(Move::Pass, Move::Play)),
        })
    }

    pub fn stake(&mut self, position: &Position) -> PointSet {
        let prepared = self.follow(position);
        prepared.map_or(PointSet::EMPTY, |prepared| {
            prepared.region.stake(position.board())
        })
    }

    pub fn region(&mut self, position: &Position) -> PointSet {
        let prepared = self.follow(position).unwrap_or(self.first.clone());
        prepared.region.outline.open
    }

    /// The points where a move may differ from a pass.
    pub fn relevant(&mut self, position: &Position) -> PointSet {
        match self.follow(position) {
            Ok(prepared) if prepared.arena.is_some() => prepared.region.halo(),
            Ok(_) => position.board().points(),
            Err(_) => PointSet::EMPTY,
        }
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
        let arena = prepared.arena.as_ref()?;
        let state = State::new(arena, board, defender, defender, PointSet::EMPTY);
        if eyes::is_out(arena, &state) {
            let stones = arena.points(arena.havens).flood(board.stones(defender));
            return Some(Finish::BrokeOut { stones });
        }
        eyes::has_no_room(arena, &state).then(|| Finish::NoRoom {
            eye: arena.points(state.room & !state.defenders),
        })
    }

    /// The liberties that the core shares with attacking stones that are not safe themselves.
    pub fn shared_liberties(&mut self, position: &Position) -> PointSet {
        let shared = |prepared: Arc<Prepared>| {
            let (arena, defender) = (prepared.arena.as_ref()?, prepared.region.defender);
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
