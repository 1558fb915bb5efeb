//! Limits a search by the positions that it visits, so that every device gives the same verdict.

use serde::{Deserialize, Serialize};

/// How much search is left. Every question takes what it used, so one budget can serve many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    pub nodes: u64,
}

impl Budget {
    pub const UNLIMITED: Budget = Budget::nodes(u64::MAX);

    pub const fn nodes(nodes: u64) -> Budget {
        Budget { nodes }
    }

    pub const fn is_spent(self) -> bool {
        self.nodes == 0
    }
}

/// The search was cut short, and proves nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unfinished;

pub(super) type Stop = dyn Fn() -> bool + Send;

/// Counts nodes against a budget.
pub(super) struct Meter<'a> {
    budget: &'a mut Budget,
    stop: Option<&'a Stop>,
    /// The part of the budget that the current question must leave for others.
    reserve: u64,
}

impl<'a> Meter<'a> {
    const NODES_BETWEEN_POLLS: u64 = 1024;

    pub fn new(budget: &'a mut Budget, stop: Option<&'a Stop>) -> Meter<'a> {
        Meter {
            budget,
            stop,
            reserve: 0,
        }
    }

    #[inline]
    pub fn tick(&mut self) -> Result<(), Unfinished> {
        if self.budget.nodes <= self.reserve {
            return Err(Unfinished);
        }
        self.budget.nodes -= 1;
        if self.budget.nodes.is_multiple_of(Self::NODES_BETWEEN_POLLS)
            && self.stop.is_some_and(|stop| stop())
        {
            self.reserve = u64::MAX;
        }
        Ok(())
    }

    pub fn is_spent(&self) -> bool {
        self.budget.nodes <= self.reserve
    }

    /// Runs `question` on at most `nodes` of what is left.
    pub fn share<T>(&mut self, nodes: u64, question: impl FnOnce(&mut Self) -> T) -> T {
        let reserve = self.reserve;
        self.reserve = reserve.max(self.budget.nodes.saturating_sub(nodes));
        let answer = question(self);
        if self.reserve != u64::MAX {
            self.reserve = reserve;
        }
        answer
    }
}
