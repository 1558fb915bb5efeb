//! Life and death: a proof-number search inside a region worked out from the position.

mod arena;
mod eyes;
mod prospects;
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
const REMEMBERED_SITES: usize = 256;

/// A region, ready to be searched unless it is too large.
struct Site {
    region: Region,
    arena: Option<Arena>,
}

impl Site {
    fn new(region: Region) -> Arc<Site> {
        let arena = Arena::new(&region);
        Arc::new(Site { region, arena })
    }
}

pub struct LifeReader {
    first: Arc<Site>,
    /// How many moves of a position were played before the problem began.
    prelude: usize,
    redrawn: BTreeMap<u64, Arc<Site>>,
    table: Table<Numbers>,
}

impl LifeReader {
    pub fn new(problem: &Problem, prelude: usize, table_bytes: usize) -> LifeReader {
        LifeReader {
            first: Site::new(Region::survey(
                &problem.board,
                problem.defender(),
                problem.target,
            )),
            prelude,
            redrawn: BTreeMap::new(),
            table: Table::new(table_bytes),
        }
    }

    /// Follows the moves since the problem began, to the site of the fight now or to the stones
    /// whose capture ended it.
    fn follow(&mut self, position: &Position) -> Result<Arc<Site>, PointSet> {
        let mut site = self.first.clone();
        let boards = position.earlier_boards().iter().chain([position.board()]);
        for (turn, board) in position
            .turns()
            .iter()
            .zip(boards.skip(1))
            .skip(self.prelude)
        {
            let Region { core, defender, .. } = site.region;
            if turn.color != defender && !turn.captured.is_empty() {
                let mut strings = turn.captured.components();
                if !core.intersects(board.stones(defender))
                    || strings.any(|lost| is_body(lost.len(), (lost & core).len(), core.len()))
                {
                    return Err(turn.captured);
                }
            }
            site = self.site_after(site, board);
        }
        Ok(site)
    }

    fn site_after(&mut self, site: Arc<Site>, board: &Board) -> Arc<Site> {
        if self.redrawn.len() >= REMEMBERED_SITES {
            self.redrawn.clear();
        }
        let key = key_of(&(&site.region.board, &site.region.outline, board));
        let redraw = || site.region.redrawn(board).map_or(site.clone(), Site::new);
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
        let Ok(site) = self.follow(position) else {
            return Ok(Proof::evident(false));
        };
        let (board, region) = (position.board(), &site.region);
        let is_alive = || {
            benson::life(board, region.defender)
                .stones
                .intersects(region.stake(board))
        };
        let Some(arena) = &site.arena else {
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
        let site = self.follow(position);
        site.map_or(PointSet::EMPTY, |site| site.region.stake(position.board()))
    }

    pub fn region(&mut self, position: &Position) -> PointSet {
        let site = self.follow(position).unwrap_or(self.first.clone());
        site.region.outline.open
    }

    /// The points where a move may differ from a pass.
    pub fn relevant(&mut self, position: &Position) -> PointSet {
        match self.follow(position) {
            Ok(site) if site.arena.is_some() => site.region.halo(),
            Ok(_) => position.board().points(),
            Err(_) => PointSet::EMPTY,
        }
    }

    /// How the fight has ended, if that can be seen without reading.
    pub fn finish(&mut self, position: &Position) -> Option<Finish> {
        let site = match self.follow(position) {
            Ok(site) => site,
            Err(stones) => return Some(Finish::Captured { stones }),
        };
        let (board, defender) = (position.board(), site.region.defender);
        let stake = site.region.stake(board);
        let life = benson::life(board, defender).around(stake);
        if !life.stones.is_empty() {
            return Some(Finish::TwoEyes(life));
        }
        let arena = site.arena.as_ref()?;
        let state = State::new(arena, board, defender, defender, PointSet::EMPTY);
        if eyes::is_out(arena, &state) {
            let stones = arena.points(arena.havens).flood(board.stones(defender));
            return Some(Finish::BrokeOut { stones });
        }
        eyes::has_no_room(arena, &state).then(|| Finish::NoRoom {
            eye: arena.points(state.room & !state.defenders),
        })
    }

    /// The liberties that the group shares with attacking stones that are not safe themselves.
    pub fn shared_liberties(&mut self, position: &Position) -> PointSet {
        let shared = |site: Arc<Site>| {
            let (arena, defender) = (site.arena.as_ref()?, site.region.defender);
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
