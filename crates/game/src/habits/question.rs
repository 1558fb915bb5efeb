//! Which habit, if any, one move shows.

use serde::{Deserialize, Serialize};
use twoeyes_progress::Mistake;
use twoeyes_progress::habits::{Habit, Slip};
use twoeyes_rules::{Move, PointSet};

use super::{estimated, proved};
use crate::adviser::after;
use crate::{Adviser, Record};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HabitQuestion {
    /// The game before the move.
    pub(super) record: Record,
    pub(super) played: Move,
    /// What an earlier slip was about, and is not counted again.
    pub(super) excused: PointSet,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HabitAnswer {
    pub slip: Option<Slip>,
    /// The position as a problem, if the solver can judge it.
    pub revision: Option<Mistake>,
}

impl HabitQuestion {
    /// Whether it is about a game for points. A capture game needs no network.
    pub const fn wants_network(&self) -> bool {
        self.record.spec.capture.is_none()
    }

    /// A move shows one habit at most, and a proof comes before an estimate.
    pub fn answer(&self, adviser: &mut Adviser) -> HabitAnswer {
        let Some(next) = after(&self.record, self.played) else {
            return HabitAnswer::default();
        };
        let (before, excused) = (&self.record, self.excused);
        let (found, revision) = proved::find(adviser, before, &next, excused);
        let found = found.or_else(|| estimated::find(adviser, before, &next, excused));
        let slip = |(habit, points, better): (Habit, _, _)| Slip {
            habit,
            at: before.moves(),
            points,
            better,
        };
        HabitAnswer {
            slip: found.map(slip),
            revision,
        }
    }
}
