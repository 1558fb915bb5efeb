//! Judges every move in some of the positions that a search meets, for the guide to learn from.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use twoeyes_rules::PointSet;

use super::network::View;
use super::view::describe;
use crate::solver::budget::Meter;
use crate::solver::life::arena::{Arena, Prover, each};
use crate::solver::life::eyes::settled;
use crate::solver::life::region::Region;
use crate::solver::life::rings::Rings;
use crate::solver::life::search::{Memory, Search};
use crate::solver::life::state::{Groups, PASS, State};
use crate::solver::standing::Standing;
use crate::solver::{Budget, Problem, Solver};

/// The search that finds positions may cost as much as judging this many of their moves.
const MOVES_A_SEARCH: u64 = 20;
/// And all of them together this many.
const MOVES_IN_ALL: u64 = 80;

/// What the solver found out about a move.
pub struct Label {
    pub id: u8,
    /// `None` if the search was cut short.
    pub wins: Option<bool>,
    /// The size of the proof, or a guess at it.
    pub size: u32,
}

/// A position with its moves judged.
pub struct Example {
    pub(super) side: usize,
    pub(super) view: View,
    pub(super) labels: Vec<Label>,
}

/// Examples from one question about a life-and-death problem, chosen at random. Judging a move
/// may cost `nodes_a_move`.
pub fn examples(problem: &Problem, random: &mut impl Rng, nodes_a_move: u64) -> Vec<Example> {
    let (board, defender) = (&problem.board, problem.defender());
    let rings = Rings::new(Region::survey(board, defender, problem.target));
    let prover = if random.random() {
        Prover::Defender
    } else {
        Prover::Attacker
    };
    let arena = match random.random_range(0..10) {
        0 => rings.likely(),
        roll if prover == Prover::Defender => rings.arena(roll / 4, prover),
        roll => rings.arena(roll % 4, prover),
    };
    let standings = [
        Standing::Ko,
        Standing::Ko,
        Standing::Seki,
        Standing::Safe,
        Standing::Safe,
    ];
    let (Some(arena), Some(&standing)) = (arena, standings.choose(random)) else {
        return Vec::new();
    };
    let start = State::new(arena, board, defender, problem.to_play, PointSet::EMPTY)
        .asking(standing, standing.threats());
    let mut budget = Budget::nodes(MOVES_IN_ALL * nodes_a_move);
    let (memory, meter) = (
        &mut Memory::new(Solver::TABLE_BYTES),
        &mut Meter::new(&mut budget, None),
    );
    memory.guide.asked = Some(Vec::new());
    // A search that is cut short has still met positions.
    _ = meter.share(MOVES_A_SEARCH * nodes_a_move, |meter| {
        Search::new(arena, memory, meter).prove(start)
    });
    let mut met = memory.guide.asked.take().unwrap_or_default();
    met.shuffle(random);
    met.truncate(2 * met.len().isqrt());
    met.iter()
        .map_while(|state| judged(arena, state, nodes_a_move, memory, meter))
        .collect()
}

/// `None` once the budget is spent.
fn judged(
    arena: &Arena,
    state: &State,
    nodes_a_move: u64,
    memory: &mut Memory,
    meter: &mut Meter,
) -> Option<Example> {
    let (mut groups, mut view) = (Groups::default(), View::default());
    groups.read(arena, state);
    describe(arena, state, &groups, &mut view);
    let plays = each(state.candidates(arena, &groups))
        .filter_map(|node| Some((node, state.after(arena, &groups, node)?)));
    let children = plays.chain(state.may_pass().then(|| (PASS, state.after_pass())));
    let judge = |(node, next): (usize, State)| {
        let proof = meter
            .share(nodes_a_move, |meter| {
                Search::new(arena, memory, meter).prove(next)
            })
            .ok();
        Label {
            id: node as u8,
            wins: proof.map(|(numbers, _)| !numbers.mover_wins()),
            size: proof.map_or(4 * nodes_a_move as u32, |(numbers, _)| numbers.size()),
        }
    };
    let labels = children
        .filter(|(_, next)| settled(arena, next).is_none())
        .map(judge)
        .collect();
    (!meter.is_spent()).then_some(Example {
        side: state.defender_moves.into(),
        view,
        labels,
    })
}
