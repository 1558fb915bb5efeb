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
