//! Homework on which a progress file and this device disagree.

use twoeyes_progress::{Merge, MergeOutcome, Moment, ProgressStore};

use crate::inbox::HandIn;
use crate::work::{EncodedWork, Work};

/// Work that went two ways is left to the student: put together, a teacher who has had both would
/// count some of it twice.
pub fn merge_homework(store: &mut ProgressStore, merge: &mut Merge, now: Moment) {
    // Its name covers its code, so only the order and day of its arrival can differ.
    store.reconcile(merge, |_, _, _: HandIn, _| Some(MergeOutcome::Known));
    store.reconcile(merge, |store, name, ours: EncodedWork, theirs| {
        if carries_on(&ours.work, &theirs.work) {
            return Some(MergeOutcome::Known);
        }
        carries_on(&theirs.work, &ours.work).then(|| {
            store.save(name, Some(&theirs), now);
            MergeOutcome::Updated
        })
    });
}

fn carries_on(work: &Work, earlier: &Work) -> bool {
    let mut visits = work.goes.iter().zip(&earlier.goes);
    work.goes.len() >= earlier.goes.len() && visits.all(|(visit, earlier)| visit.continues(earlier))
}
