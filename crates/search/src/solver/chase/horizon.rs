//! Where the reading of captures and connections stops.

use serde::{Deserialize, Serialize};

/// How far captures and connections are read. What cannot be forced within it is likely to fail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Horizon {
    /// The highest lambda order: how many moves in a row the chaser may need to carry out a
    /// threat. A group with more liberties than `order + 1` is out of reach.
    pub order: u8,
    /// What the chaser may spend along one line on unlikely moves and on room that the other side
    /// gains. Ataris are free.
    pub patience: u8,
}

impl Horizon {
    /// Ataris only: ladders, snapbacks, double atari.
    pub const LADDERS: Horizon = Horizon::new(1, 0);
    /// Also one net, or a race of three liberties.
    pub const NETS: Horizon = Horizon::new(2, 2);
    pub const STANDARD: Horizon = Horizon::new(6, 7);
    /// For confirming that a verdict does not depend on the horizon.
    pub const FAR: Horizon = Horizon::new(7, 10);
    /// For the last word on one position, when there are seconds to spare.
    pub const FARTHEST: Horizon = Horizon::new(7, 16);

    pub const fn new(order: u8, patience: u8) -> Horizon {
        Horizon { order, patience }
    }

    /// A connection can be tried in more ways than a capture, so the far horizons are drawn in.
    pub(super) fn for_connecting(self) -> Horizon {
        self.spending(self.patience / 5)
    }

    pub(super) fn covers(self, other: Horizon) -> bool {
        self.order >= other.order && self.patience >= other.patience
    }

    pub(super) fn spending(self, cost: u8) -> Horizon {
        Horizon::new(self.order, self.patience - cost)
    }

    /// Ever wider horizons, ending with this one.
    pub(super) fn steps(self) -> impl Iterator<Item = Horizon> {
        let nearer = (0..self.patience.saturating_sub(1)).step_by(3);
        nearer
            .map(move |patience| Horizon::new(self.order, patience))
            .chain([self])
    }
}
