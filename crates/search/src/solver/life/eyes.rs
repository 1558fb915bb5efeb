//! What can be said of a position without searching.

use super::arena::{Arena, Nodes, each, several};
use super::state::State;

/// Whether the core is certainly alive or certainly dead, and the nodes that show it.
#[inline(always)]
pub fn settled(arena: &Arena, state: &State) -> Option<(bool, Nodes)> {
    if state.defenders & arena.core == 0 {
        return Some((false, arena.core));
    }
    if is_out(arena, state) {
        return Some((true, arena.flood(arena.havens, state.defenders)));
    }
    if let Some(zone) = has_no_room(arena, state) {
        return Some((false, zone | state.body & state.room));
    }
    if can_take_body(arena, state) {
        return Some((false, state.body | arena.beside(state.body)));
    }
    two_eyes(arena, state).map(|zone| (true, zone))
}

#[inline(always)]
pub fn is_out(arena: &Arena, state: &State) -> bool {
    let out = state.defenders & arena.havens;
    out != 0 && arena.flood(out, state.defenders) & arena.heart != 0
}

/// Two eyes no longer fit, and the way out is more than two moves long.
#[inline(always)]
pub fn has_no_room(arena: &Arena, state: &State) -> Option<Nodes> {
    let room = state.room & !state.body;
    if has_two_apart(arena, room & arena.open) {
        return None;
    }
    if (arena.havens | room & !arena.open) & state.in_play() == 0 {
        return Some(0);
    }
    let reached = within_two_moves(arena, state);
    let is_shut_in =
        reached & arena.havens == 0 && !has_two_apart(arena, room & (arena.open | reached));
    is_shut_in.then(|| (reached | arena.beside(reached)) & state.in_play())
}

#[inline(always)]
fn has_two_apart(arena: &Arena, nodes: Nodes) -> bool {
    let rest = nodes & nodes.wrapping_sub(1);
    several(rest) || rest & !arena.neighbours(nodes.trailing_zeros() as usize) != 0
}

/// Where the core could get in two moves if nobody stopped it.
#[inline(always)]
fn within_two_moves(arena: &Arena, state: &State) -> Nodes {
    let passable = state.in_play() & (!arena.rim | arena.havens);
    let mut reached = arena.flood(arena.heart, state.defenders);
    for _ in 0..2 {
        reached |= arena.beside(reached) & passable;
        // Capturing a group opens all of its points at once.
        reached |= arena.flood(reached, state.attackers);
        reached = arena.flood(reached, reached | state.defenders);
    }
    reached
}

#[inline(always)]
fn can_take_body(arena: &Arena, state: &State) -> bool {
    if state.defender_moves || state.body == 0 || state.body & arena.havens != 0 {
        return false;
    }
    let liberties = arena.beside(state.body) & state.empty;
    !several(liberties) && liberties & state.ko == 0
}

/// Benson's test, behind a quick look for two enclosed areas.
#[inline(always)]
fn two_eyes(arena: &Arena, state: &State) -> Option<Nodes> {
    let spaces = state.empty | state.attackers;
    let lined = (state.attackers | state.empty & arena.beside(state.defenders))
        & !(state.anchored | arena.havens);
    let enclosed = lined & !arena.beside(spaces & !lined);
    if !has_two_apart(arena, enclosed & state.room) {
        return None;
    }
    let eyes = spaces & !arena.flood(!enclosed, spaces);
    if !has_two_apart(arena, eyes & state.room) {
        return None;
    }
    passes_benson(arena, state, eyes)
}

#[inline(always)]
fn passes_benson(arena: &Arena, state: &State, mut eyes: Nodes) -> Option<Nodes> {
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
            return (groups & arena.core != 0).then_some(groups | eyes);
        }
        eyes &= !arena.flood(doomed, eyes);
    }
}
