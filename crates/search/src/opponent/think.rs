//! Spends a budget on a search, and turns its results into a move.

use super::Clock;
use super::fast::{Bits, Cell, FastBoard, PASS};
use super::options::Options;
use super::prior;
use super::search::Search;
use super::tuning::*;

/// Playouts between looks at the clock.
const BATCH: u32 = 32;

pub struct Budget<'a> {
    pub playouts: u32,
    pub clock: Clock<'a>,
    /// Whether to stop as soon as more playouts are unlikely to change the move.
    pub stop_when_clear: bool,
}

/// The best move at full strength. `played_out` sees the end of every playout.
pub fn best_move<const W: usize>(
    search: &mut Search<W>,
    options: &Options<W>,
    budget: Budget,
    played_out: &mut dyn FnMut(&FastBoard<W>),
) -> Cell {
    let mut first_moves = options.all();
    loop {
        for _ in 0..BATCH.min(budget.playouts - search.playouts) {
            played_out(&search.simulate(first_moves));
        }
        let used = (budget.clock)().max(search.playouts as f32 / budget.playouts.max(1) as f32);
        if used >= 1.0 || budget.playouts == 0 {
            return decide(search, options);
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
        let left = search.playouts as f32 * (1.0 - used) / used;
        let gap = ranked
            .get(1)
            .map_or(u32::MAX, |next| ranked[0].visits - next.visits);
        let tried = search.tally(ranked[0].cell()).playouts >= BATCH;
        if budget.stop_when_clear && !best_is_idle && tried && gap as f32 > CATCH_UP_SHARE * left {
            return ranked[0].cell();
        }
    }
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
    if gains && with.playouts.min(without.playouts) >= BATCH {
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
    prior::for_each_move(search.root, |cell, prior| {
        if options.worthwhile.has(cell) {
            // What looks plainly bad comes last, so that a mistake is an oversight and not noise.
            let looks_bad = f32::from(prior.mean() < LOOKS_BAD);
            let chance = restraint.distraction * search.policy.dice.noise();
            appeals.push((prior.mean() - looks_bad + chance, cell));
        }
    });
    appeals.sort_by(|a, b| b.0.total_cmp(&a.0));
    let noticed = appeals.iter().take(restraint.moves_seen);
    let seen: Bits<W> = noticed.map(|&(_, cell)| cell).collect();
    let playouts = restraint.playouts.min(budget.playouts);
    while search.playouts < playouts && (budget.clock)() < 1.0 {
        search.simulate(seen);
        if 3 * search.playouts >= playouts {
            search.take_aim();
        }
    }
    let ranked = search.ranked(seen);
    let tried = ranked
        .iter()
        .filter(|node| 4 * node.visits >= ranked[0].visits);
    tried
        .map(|node| {
            (
                node.promise() + restraint.wobble * search.policy.dice.noise(),
                node.cell(),
            )
        })
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(PASS, |(_, cell)| cell)
}
