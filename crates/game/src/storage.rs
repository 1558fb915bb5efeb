//! No game is lost when another takes its place: it joins the kept games, and can be carried on.

use super::{Game, Record, SavedGame};
use twoeyes_progress::{Merge, MergeOutcome, Moment, ProgressStore};

impl Record {
    pub fn is_under_way(&self) -> bool {
        self.result.is_none() && self.moves() > 0
    }

    /// Whether `earlier` is this game, as it stands or as it once stood.
    fn carries_on(&self, earlier: &Record) -> bool {
        let is_same_end = self.result == earlier.result && self.moves() == earlier.moves();
        self.spec == earlier.spec
            && self.position.turns().starts_with(earlier.position.turns())
            && (earlier.result.is_none() || is_same_end)
    }
}

/// Makes `next` the game in progress under `name`. It may be one of the kept games.
pub fn switch_game(store: &mut ProgressStore, name: &str, next: Record, now: Moment) {
    let before = store.document::<SavedGame>(name).map(|saved| saved.record);
    if let Some(before) = before.filter(Record::is_under_way) {
        keep(store, before, Some(next.started_ms), now);
    }
    let was_kept = store.document(&next.name()).as_ref() == Some(&next);
    let kept_as = next.name();
    store.save(name, Some(&SavedGame::from(&Game::continuing(next))), now);
    if was_kept && store.refusal().is_none() {
        store.save::<Record>(&kept_as, None, now);
    }
}

/// Settles the games on which a file and this device disagree.
pub fn merge_games(store: &mut ProgressStore, merge: &mut Merge, now: Moment) {
    store.reconcile(merge, |store, _, _: Record, theirs| {
        Some(keep(store, theirs, None, now))
    });
    store.reconcile(merge, |store, name, ours: SavedGame, theirs| {
        let (own, other) = (&ours.record, &theirs.record);
        let is_one_game = own.started_ms == other.started_ms;
        let is_untouched = own.result.is_none() && own.moves() == 0;
        Some(if is_one_game && own.carries_on(other) {
            MergeOutcome::Known
        } else if is_one_game && other.carries_on(own) || is_untouched && other.is_under_way() {
            store.save(name, Some(&theirs), now);
            MergeOutcome::Updated
        } else if other.is_under_way() {
            keep(store, theirs.record, Some(own.started_ms), now)
        } else {
            // A finished game is among the file's kept games too.
            MergeOutcome::Known
        })
    });
}

/// A game's start is its name, so two that began as one are kept a millisecond apart. The game in
/// progress will need its own, `reserved`.
fn keep(
    store: &mut ProgressStore,
    mut record: Record,
    reserved: Option<u64>,
    now: Moment,
) -> MergeOutcome {
    let fate = loop {
        match store.document::<Record>(&record.name()) {
            Some(kept) if kept.carries_on(&record) => return MergeOutcome::Known,
            _ if reserved == Some(record.started_ms) => {}
            Some(kept) if record.carries_on(&kept) => break MergeOutcome::Updated,
            Some(_) => {}
            None => break MergeOutcome::BothKept,
        }
        record.started_ms = record.started_ms.wrapping_add(1);
    };
    store.save(&record.name(), Some(&record), now);
    fate
}
