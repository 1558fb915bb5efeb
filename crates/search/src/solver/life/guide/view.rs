//! Describes a position in an arena to the guide.

use super::network::{Spot, Traits, View};
use crate::solver::life::arena::{Arena, Nodes, each, several};
use crate::solver::life::state::{Group, Groups, PASS, State};

/// The liberties of one side's groups, by how short of them the group is.
#[derive(Default)]
struct Breath {
    /// The stones and liberties of groups with at most one, two and three liberties, and of all.
    at_most: [Nodes; 4],
    /// Liberties of two groups.
    shared: Nodes,
    /// Stones of groups of more than one stone, and of more than two.
    longer: [Nodes; 2],
}

impl Breath {
    #[inline(always)]
    fn of(groups: &[Group]) -> Breath {
        let mut breath = Breath::default();
        for &Group { stones, liberties } in groups {
            breath.shared |= breath.at_most[3] & liberties;
            let fewest = (liberties.count_ones() as usize).clamp(1, 4) - 1;
            breath.at_most[fewest..]
                .iter_mut()
                .for_each(|set| *set |= stones | liberties);
            breath.longer[0] |= if several(stones) { stones } else { 0 };
            breath.longer[1] |= if several(stones & (stones - 1)) {
                stones
            } else {
                0
            };
        }
        breath
    }
}

/// Every node in play but the body is a spot, and so is the pass.
#[inline(always)]
pub fn describe(arena: &Arena, state: &State, groups: &Groups, view: &mut View) {
    let spots = state.in_play() & !state.body;
    let (room, loose) = (state.room & !state.body, state.defenders & !state.body);
    let heart = arena.flood(arena.heart, state.defenders) | state.body;
    let mode = if arena.is_closed {
        3
    } else {
        arena.prover as u32
    };
    view.whole = Traits::default()
        .with([
            (u32::from(state.body != 0), 2),
            ((arena.beside(heart) & state.empty).count_ones(), 8),
        ])
        .with([
            ((state.threats.signum() + 1) as u32, 3),
            (u32::from(state.defender_proves), 2),
            (u32::from(state.ko != 0), 2),
            (u32::from(state.waiting), 2),
        ])
        .with([(mode, 4), (u32::from(state.defender_proves), 2)])
        .with([((room & arena.open).count_ones(), 14)]);
    let base = view.whole.following().with([(0, 2)]);
    let (ours, theirs) = (Breath::of(&groups.defenders), Breath::of(&groups.attackers));
    view.spots.clear();
    for node in each(spots) {
        let is = |nodes: Nodes| (nodes >> node & 1) as u32;
        let (around, across) = (arena.neighbours(node), arena.diagonals(node));
        let near = |nodes: Nodes| (nodes & around).count_ones();
        let diagonal = |nodes: Nodes| (nodes & across).count_ones();
        let short = |breath: &Breath| breath.at_most.into_iter().map(is).sum::<u32>();
        let ground = if is(arena.havens) == 1 {
            3
        } else if is(arena.rim) == 1 {
            2
        } else {
            is(arena.open)
        };
        let links = around & spots;
        let kind = is(state.defenders) + 2 * is(state.attackers);
        let traits = base
            .following()
            .with([
                (kind, 3),
                (is(room), 2),
                (is(state.anchored), 2),
                (ground, 4),
                (is(state.ko | arena.core & state.defenders), 2),
            ])
            .with([
                (near(state.empty), 5),
                (near(state.attackers), 3),
                (near(loose), 3),
                (near(state.body), 2),
            ])
            .with([
                (short(&ours), 5),
                (short(&theirs), 5),
                (is(ours.shared | ours.longer[0] | theirs.longer[0]), 2),
                (is(theirs.shared | ours.longer[1] | theirs.longer[1]), 2),
            ])
            .with([
                (arena.edges(node), 3),
                (arena.spare_diagonals(node), 2),
                (diagonal(state.attackers), 3),
                (diagonal(state.empty), 3),
                (diagonal(state.empty & state.anchored), 3),
            ])
            .with([
                (near(room & !state.defenders), 5),
                (near(state.empty & state.anchored), 3),
                (kind, 3),
                (is(room), 2),
            ]);
        view.spots.push(Spot {
            id: node as u8,
            traits,
            links,
        });
    }
    view.spots.push(Spot {
        id: PASS as u8,
        traits: base,
        links: 0,
    });
}
