//! Names from earlier releases.

use crate::{PuzzleBank, Quota, standard_quotas};

#[deprecated(note = "renamed to `PuzzleBank`")]
pub type Bank = PuzzleBank;

#[deprecated(note = "renamed to `Quota`")]
pub type Order = Quota;

#[deprecated(note = "renamed to `standard_quotas`")]
pub fn standard_orders() -> Vec<Quota> {
    standard_quotas()
}
