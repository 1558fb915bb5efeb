//! Trains the solver's guide, and writes its weights to standard output. See `docs/solver.md`.

use std::io::{self, Write};

use twoeyes_mine::guide::train;

const SEED: u64 = 3;
const BATCHES: u64 = 1000;

fn main() -> io::Result<()> {
    let trained = train(SEED, BATCHES);
    let [attacker, defender] = trained.losses;
    eprintln!(
        "{} positions; loss {attacker:.3} for the attacker's moves, {defender:.3} for the defender's",
        trained.positions
    );
    io::stdout().write_all(&trained.bytes)
}
