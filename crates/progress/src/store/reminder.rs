//! When to speak of a backup, in a browser that has not promised to keep the store.

use super::{ProgressStore, keys};
use crate::Moment;

/// The shortest time after which a browser erases a site's storage.
const QUIET_DAYS: u16 = 7;
/// About the first two lessons. Less than this is soon done again.
const LEAST_ENTRIES: usize = 10;

impl ProgressStore {
    /// Whether there is work worth a backup, and none has been made or declined lately.
    pub fn is_backup_due(&self, now: Moment) -> bool {
        let last = self.backend.get(keys::REMINDED);
        let last = last.and_then(|day| day.parse::<u16>().ok());
        let is_worth_it = |learner: super::LearnerId| {
            !self.backend.keys(&learner.segments()).is_empty()
                || self.backend.keys(&learner.entries()).len() >= LEAST_ENTRIES
                || self.has_documents(learner)
        };
        last.is_none_or(|last| now.day.0.abs_diff(last) >= QUIET_DAYS)
            && self.learners().iter().any(|l| is_worth_it(l.id))
    }

    pub fn put_off_backup(&mut self, now: Moment) {
        let day = now.day.0.to_string();
        self.backend.set(keys::REMINDED.to_owned(), day);
    }
}
