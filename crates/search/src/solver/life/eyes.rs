//! What can be said of a position without searching.

use super::arena::{Arena, Nodes, each, several};
use super::state::State;

/// `Some(true)` if the core is certainly alive, `Some(false)` if it is certainly dead.
#[inline]
pub fn settled(arena: &Arena, state: &State) -> Option<bool> {
    if state.defenders & arena.core == 0 {
        return Some(false);
    }
    if is_out(arena, state) {
        return Some(true);
    }
    if has_no_room(arena, state) || can_take_body(arena, state) {
        return Some(false);
    }
    has_two_eyes(arena, state).then_some(true)
}

#[inline]
pub fn is_out(arena: &Arena, state: &State) -> bool {
    let out = state.defenders & arena.havens;
    out != 0 && arena.flood(out, state.defenders) & arena.heart != 0
}

/// Two eyes no longer fit, and the way out is more than two moves long.
#[inline]
pub fn has_no_room(arena: &Arena, state: &State) -> bool {
    !has_two_apart(arena, state.room) && moves_to_get_out(arena, state, 2).is_none()
}

#[inline]
fn has_two_apart(arena: &Arena, nodes: Nodes) -> bool {
    let rest = nodes & nodes.wrapping_sub(1);
    several(rest) || rest & !arena.neighbours(nodes.trailing_zeros() as usize) != 0
}

/// The fewest moves, up to `most`, in which the core could reach a haven if nobody stopped it.
#[inline]
pub fn moves_to_get_out(arena: &Arena, state: &State, most: u32) -> Option<u32> {
    let in_play = state.in_play();
    if arena.havens & in_play == 0 {
        return None;
    }
    let passable = in_play & (!arena.rim | arena.havens);
    let mut reached = arena.flood(arena.heart, state.defenders);
    (1..=most).find(|_| {
        reached |= arena.beside(reached) & passable;
        // Capturing a group opens all of its points at once.
        reached |= arena.flood(reached, state.attackers);
        reached = arena.flood(reached, reached | state.defenders);
        reached & arena.havens != 0
    })
}

#[inline]
fn can_take_body(arena: &Arena, state: &State) -> bool {
    if state.defender_moves || state.body == 0 || state.body & arena.havens != 0 {
        return false;
    }
    let liberties = arena.beside(state.body) & state.empty;
    !several(liberties) && liberties & state.ko == 0
}

/// Benson's test, behind a quick look for two enclosed areas.
#[inline]
fn has_two_eyes(arena: &Arena, state: &State) -> bool {
    let spaces = state.empty | state.attackers;
    let lined = (state.attackers | state.empty & arena.beside(state.defenders))
        & !(state.anchored | arena.havens);
    let enclosed = lined & !arena.beside(spaces & !lined);
    if !has_two_apart(arena, enclosed & state.room) {
        return false;
    }
    let eyes = spaces & !arena.flood(!enclosed, spaces);
    has_two_apart(arena, eyes & state.room) && passes_benson(arena, state, eyes)
}

fn passes_benson(arena: &Arena, state: &State, mut eyes: Nodes) -> bool {
    loop {
        let mut doomed = 0;
        let groups = arena.flood(arena.beside(eyes), state.defenders);
        for group in arena.parts(groups) {
            let beside = arena.beside(group);
            let unserved = arena.flood(eyes & state.empty & !beside, eyes);
            let served = eyes & !unserved & beside;
            let first = each(served)
                .next()
                .map_or(0, |node| arena.flood(1 << node, eyes));
            if served & !first == 0 {
                doomed |= beside;
            }
        }
        if doomed & eyes == 0 {
            return groups & arena.core != 0;
        }
        eyes &= !arena.flood(doomed, eyes);
    }
}
