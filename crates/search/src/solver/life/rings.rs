//! Widens the search ring by ring, until one side wins with all that lies outside against it.

use std::sync::OnceLock;

use super::arena::{Arena, Prover};
use super::region::{EXIT_RING, RINGS, Region};
use super::search::{Found, Memory, Search};
use super::state::State;
use crate::solver::budget::{Meter, Unfinished};

/// How many more empty points a closed arena may have than the smallest, and still be the quicker.
const SPARE_POINTS: usize = 4;

/// How much dearer the defender's proof is taken to be for each ring in which it has lost.
const DOUBT: u64 = 32;

/// A region, and its arenas as they are needed. There is none where it would be too large.
pub struct Rings {
    pub region: Region,
    arenas: [[OnceLock<Option<Box<Arena>>>; 3]; RINGS],
}

impl Rings {
    pub fn new(region: Region) -> Rings {
        Rings {
            region,
            arenas: Default::default(),
        }
    }

    pub fn arena(&self, ring: usize, prover: Prover) -> Option<&Arena> {
        let draw = || Arena::new(&self.region, ring, prover).map(Box::new);
        self.arenas.get(ring)?[prover as usize]
            .get_or_init(draw)
            .as_deref()
    }

    /// An arena that proves either side's win, if one is hardly larger than the smallest.
    fn closed(&self) -> Option<&Arena> {
        let points = |ring: usize| (self.region.rings[ring] & self.region.board.empty()).len();
        let small = (0..RINGS).take_while(|&ring| points(ring) <= points(0) + SPARE_POINTS);
        small
            .filter_map(|ring| self.arena(ring, Prover::Attacker))
            .find(|arena| arena.is_closed)
    }

    /// The arena for an answer that need only be likely.
    pub fn likely(&self) -> Option<&Arena> {
        (0..=EXIT_RING)
            .rev()
            .find_map(|ring| self.arena(ring, Prover::Neither))
    }

    /// A proof that holds whatever is played outside its arena. Each side seeks one in the smallest
    /// ring where it has not lost, and the side whose proof looks cheaper goes first.
    pub fn prove(
        &self,
        start: impl Fn(&Arena) -> State,
        memory: &mut Memory,
        meter: &mut Meter,
    ) -> Result<(&Arena, Found), Unfinished> {
        if let Some(arena) = self.closed() {
            return Ok((
                arena,
                Search::new(arena, memory, meter).prove(start(arena))?,
            ));
        }
        let mut claims = Vec::from([Prover::Defender, Prover::Attacker].map(|prover| Claim {
            prover,
            ring: 0,
            cost: 0,
        }));
        loop {
            claims.sort_by_key(|claim| claim.cost);
            let limit = claims.get(1).map_or(u64::MAX, |rival| 2 * rival.cost);
            let claim = claims.first_mut().ok_or(Unfinished)?;
            let Some(arena) = self.arena(claim.ring, claim.prover) else {
                claims.remove(0);
                continue;
            };
            let limit = u32::try_from(limit / claim.doubt())
                .map_or(u32::MAX, |limit| limit.saturating_add(1));
            let state = start(arena);
            let for_mover = state.defender_moves == (claim.prover == Prover::Defender);
            let (numbers, by) =
                Search::new(arena, memory, meter).advance(state, for_mover, limit)?;
            if !numbers.is_proved() {
                claim.cost = u64::from(numbers.cost(for_mover)) * claim.doubt();
            } else if arena.is_closed || numbers.mover_wins() == for_mover {
                return Ok((arena, (numbers, by)));
            } else {
                claim.ring += 1;
            }
        }
    }
}

/// One side's search for a proof, and what that last looked like costing.
struct Claim {
    prover: Prover,
    ring: usize,
    cost: u64,
}

impl Claim {
    /// The small rings hardly hinder the defender, so a loss there is a bad sign for it.
    fn doubt(&self) -> u64 {
        if self.prover == Prover::Defender {
            DOUBT.pow(self.ring.min(3) as u32)
        } else {
            1
        }
    }
}
