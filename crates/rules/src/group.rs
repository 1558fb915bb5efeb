use crate::{Color, PointSet};

/// Stones of one colour joined along lines, and the empty points beside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Group {
    pub color: Color,
    pub stones: PointSet,
    pub liberties: PointSet,
}

impl Group {
    pub fn in_atari(&self) -> bool {
        self.liberties.len() == 1
    }
}
