//! Spends a budget on a search, and turns its results into a move.

use super::Clock;
use super::options::Options;
use super::search::Search;
use super::tree::{Node, Selection};
use crate::fast::{Bits, Cell, PASS};
use crate::tuning::*;

/// Playouts between looks at the clock. Any other evaluation may be slow, and gets its own look.
const BATCH: u32 = 32;
/// A move with fewer visits than this is not trusted to end a search, or to beat a plainer move.
const FEWEST_VISITS: u32 = 32;

pub struct Budget<'a> {
    pub visits: u32,
    pub clock: Clock<'a>,
    /// Whether to stop as soon as more visits are unlikely to change the move.
    pub stop_when_clear: bool,
}

/// The best move at full strength.
pub fn best_move<const W: usize>(
    search: &mut Search<W>,
    options: &Options<W>,
    budget: Budget,
) -> Cell {
    let mut first_moves = options.all();
    let batch = match search.tree.selection {
        Selection::Rave => BATCH,
        Selection::Puct => 1,
    };
    loop {
        for _ in 0..batch.min(budget.visits - search.visits) {
            search.visit(first_moves);
        }
        let used = (budget.clock)().max(search.visits as f32 / budget.visits.max(1) as f32);
        if used >= 1.0 || budget.visits == 0 {
            return match search.tree.selection {
                Selection::Rave => decide(search, options),
                Selection::Puct => surest(search, options),
            };
        }
        if used < AIM_AFTER {
            continue;
        }
        search.take_aim();
        let ranked = search.ranked(options.all());
        let best_is_idle = options.idle.has(ranked[0].cell());
        // An idle move has to be compared with the best of the others, so those get turns too.
        first_moves = if best_is_idle && first_moves == options.all() {
            options.worthwhile
        } else {
            options.all()
        };
        let left = search.visits as f32 * (1.0 - used) / used;
        let gap = ranked
            .get(1)
            .map_or(u32::MAX, |next| ranked[0].visits - next.visits);
        let tried = search.tally(ranked[0].cell()).visits >= FEWEST_VISITS;
        if budget.stop_when_clear && !best_is_idle && tried && gap as f32 > CATCH_UP_SHARE * left {
            return ranked[0].cell();
        }
    }
}

/// Of the moves that were searched in earnest, the best after allowing for how little.
fn surest<const W: usize>(search: &Search<W>, options: &Options<W>) -> Cell {
    let ranked = search.ranked(options.all());
    let at_least = |node: &Node| search.tree.worth(node) - DOUBT / (node.visits as f32).sqrt();
    let earnest = (ranked.iter()).filter(|node| node.visits > ranked[0].visits / EARNEST);
    let surest = earnest.max_by(|a, b| at_least(a).total_cmp(&at_least(b)));
    surest.unwrap_or(&ranked[0]).cell()
}

/// The most visited move, unless it is an idle one that gains nothing.
fn decide<const W: usize>(search: &Search<W>, options: &Options<W>) -> Cell {
    let most_visited = |cells| {
        search
            .ranked(cells)
            .first()
            .map_or(PASS, |node| node.cell())
    };
    let (best, plain) = (
        most_visited(options.all()),
        most_visited(options.worthwhile),
    );
    let (with, without) = (search.tally(best), search.tally(plain));
    let (wins, points) = if options.theirs.has(best) {
        INVASION_GAIN
    } else if options.is_intruded_on(search.root) {
        ANSWER_GAIN
    } else {
        DEFENCE_GAIN
    };
    let wins_gained = with.win_rate() - without.win_rate();
    let gains =
        wins_gained > wins || (wins_gained > -wins && with.lead() - without.lead() > points);
    if gains && with.visits.min(without.visits) >= FEWEST_VISITS {
        best
    } else {
        plain
    }
}

/// A move as a weaker player finds it: a few natural moves catch the eye, get a little thought,
/// and one that seems good is played.
pub fn casual_move<const W: usize>(
    search: &mut Search<W>,
    options: &Options<W>,
    restraint: &Restraint,
    budget: Budget,
) -> Cell {
    let mut appeals = Vec::new();
    for node in search.tree.root_moves() {
        if options.worthwhile.has(node.cell()) {
            let appeal = node.mean().unwrap_or(0.5);
            // What looks plainly bad comes last, so that a mistake is an oversight and not noise.
            let looks_bad = f32::from(appeal < LOOKS_BAD);
            let chance = restraint.distraction * search.random.noise();
            appeals.push((appeal - looks_bad + chance, node.cell()));
        }
    }
    appeals.sort_by(|a, b| b.0.total_cmp(&a.0));
    let noticed = appeals.iter().take(restraint.moves_seen);
    let seen: Bits<W> = noticed.map(|&(_, cell)| cell).collect();
    let visits = restraint.playouts.min(budget.visits);
    while search.visits < visits && (budget.clock)() < 1.0 {
        search.visit(seen);
        if 3 * search.visits >= visits {
            search.take_aim();
        }
    }
    let ranked = search.ranked(seen);
    let tried = ranked
        .iter()
        .filter(|node| 4 * node.visits >= ranked[0].visits);
    tried
        .map(|node| {
            let chance = restraint.wobble * search.random.noise();
            (search.tree.worth(node) + chance, node.cell())
        })
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(PASS, |(_, cell)| cell)
}
