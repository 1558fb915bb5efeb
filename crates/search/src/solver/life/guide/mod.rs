//! A very small network that guesses, for each move, whether it wins and how large the proof is.
//!
//! It only decides what is searched first, so it changes what a verdict costs and never the
//! verdict. `docs/solver.md` says how it is trained.

mod examples;
mod fitting;
mod network;
mod view;

use std::sync::LazyLock;

pub use examples::{Example, examples};
pub use fitting::fit;

use self::network::{Guess, Network, Thoughts, View};
use super::arena::Arena;
use super::state::{Groups, State};

/// For the attacker to move, and for the defender.
static NETWORKS: LazyLock<[Network; 2]> =
    LazyLock::new(|| Network::pair(include_bytes!("weights.bin")));

#[derive(Default)]
pub struct Guide {
    view: View,
    thoughts: Thoughts,
    /// The positions that it was asked about, if they are wanted for training.
    asked: Option<Vec<State>>,
}

impl Guide {
    /// The guess for the move at each node whose bit is `wanted`.
    #[inline(always)]
    pub fn ask(
        &mut self,
        arena: &Arena,
        state: &State,
        groups: &Groups,
        wanted: u128,
    ) -> impl Fn(u8) -> Guess + '_ {
        if let Some(asked) = &mut self.asked {
            asked.push(*state);
        }
        let network = &NETWORKS[usize::from(state.defender_moves)];
        view::describe(arena, state, groups, &mut self.view);
        network.think(&self.view, wanted, &mut self.thoughts);
        |node| network.guess(&self.thoughts, node)
    }
}
