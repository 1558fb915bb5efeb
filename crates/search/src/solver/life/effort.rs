//! A guess at how hard a position is for each side to win. It only steers the search.

use super::arena::Arena;
use super::state::State;

/// The effort that the defender, then the attacker, is likely to need.
#[inline]
pub fn efforts(arena: &Arena, state: &State) -> (u32, u32) {
    let exposed = arena.beside(state.empty & state.anchored | state.attackers);
    let room = state.room & !state.defenders;
    let score = (room.count_ones() + (room & !exposed).count_ones()).min(14);
    (16 - score, 1 + score)
}
