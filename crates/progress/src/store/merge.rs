//! Taking in a file without losing anything that is here.

use std::collections::BTreeMap;

use super::{LearnerId, ProgressStore};
use crate::document::{self, Path, Saved};
use crate::{Archive, Document, LogEntry, Moment};

/// How many documents there are of each [`Document::KIND`].
pub type Counts = BTreeMap<String, usize>;

/// What became of one of a file's documents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MergeOutcome {
    /// It holds nothing that is not here.
    Known,
    Added,
    /// It carries on from the one here, and has taken its place.
    Updated,
    /// It differs from the one here, and is kept beside it.
    BothKept,
    /// The file says that it was deleted. It is still here.
    DeletedThere,
    /// It was deleted here since, and is not taken unasked.
    DeletedHere,
    /// It was changed later than the one here, and is not taken unasked.
    Newer,
    /// It was changed before the one here, and is not taken unasked.
    Older,
}

/// What a [`ProgressStore::merge`] did, and what it left for the learner to decide.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Merge {
    pub learner: LearnerId,
    /// How many entries of the log were new.
    pub entries: usize,
    /// By `kind/version/name`.
    documents: BTreeMap<String, (MergeOutcome, Saved)>,
}

/// Work that the store has refused. It lasts only as long as the tab.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsaved {
    pub entries: usize,
    pub documents: Counts,
}

impl Unsaved {
    pub fn is_empty(&self) -> bool {
        self.entries == 0 && self.documents.is_empty()
    }
}

impl Merge {
    pub fn count(&self, wanted: MergeOutcome) -> Counts {
        let found = self.documents.iter();
        let found = found.filter(|(_, (fate, _))| *fate == wanted);
        count_kinds(found.map(|(path, _)| path.as_str()))
    }
}

fn count_kinds<'a>(paths: impl Iterator<Item = &'a str>) -> Counts {
    let mut counts = Counts::new();
    for path in paths {
        let kind = Path::parse(path).map_or(path, |path| path.kind);
        *counts.entry(kind.to_owned()).or_default() += 1;
    }
    counts
}

/// A document is the same one in all its versions.
fn identity(path: &str) -> (&str, &str) {
    Path::parse(path).map_or((path, ""), |path| (path.kind, path.name))
}

/// The path and value that count for each document.
fn latest(all_saved: &BTreeMap<String, Saved>) -> BTreeMap<(&str, &str), (&str, &Saved)> {
    let mut all: Vec<_> = all_saved.iter().collect();
    all.sort_by_key(|(_, saved)| saved.at);
    all.into_iter()
        .map(|(path, saved)| (identity(path), (path.as_str(), saved)))
        .collect()
}

fn fate(ours: Option<&Saved>, theirs: &Saved) -> MergeOutcome {
    let is_later = ours.is_none_or(|ours| theirs.at > ours.at);
    match (ours.and_then(|ours| ours.body.as_ref()), &theirs.body) {
        (ours, theirs) if ours == theirs.as_ref() => MergeOutcome::Known,
        (Some(_), None) if is_later => MergeOutcome::DeletedThere,
        (_, None) => MergeOutcome::Known,
        (None, _) if is_later => MergeOutcome::Added,
        (None, _) => MergeOutcome::DeletedHere,
        _ if is_later => MergeOutcome::Newer,
        _ => MergeOutcome::Older,
    }
}

impl ProgressStore {
    /// Adds to the open learner what the file has and they lack. Nothing here is removed or
    /// replaced: where the two disagree, [`reconcile`](ProgressStore::reconcile) or the learner decides.
    pub fn merge(&mut self, archive: &Archive) -> Merge {
        let entries = self.merge_name_and_log(archive);
        let own = self.all_saved();
        let own = latest(&own);
        let (mut documents, mut added) = (BTreeMap::new(), vec![]);
        for (document, (path, theirs)) in latest(&archive.documents) {
            let fate = fate(own.get(&document).map(|&(_, ours)| ours), theirs);
            if fate == MergeOutcome::Added {
                added.push((path.to_owned(), theirs.clone()));
            }
            documents.insert(path.to_owned(), (fate, theirs.clone()));
        }
        self.put_all(self.learner(), added);
        Merge {
            learner: self.learner(),
            entries,
            documents,
        }
    }

    /// Lets `rule` settle each document of one kind on which the two disagree. It is given the
    /// name, our document and the file's; it saves what it sees fit, or passes with `None`.
    pub fn reconcile<D: Document>(
        &mut self,
        merge: &mut Merge,
        mut rule: impl FnMut(&mut ProgressStore, &str, D, D) -> Option<MergeOutcome>,
    ) {
        for (path, (fate, saved)) in &mut merge.documents {
            if matches!(fate, MergeOutcome::Newer | MergeOutcome::Older)
                && let Some(path) = Path::parse(path).filter(|path| path.kind == D::KIND)
                && let Some(body) = &saved.body
                && let Some(theirs) = document::read::<D>(path.version, body)
                && let Some(ours) = self.document::<D>(path.name)
            {
                *fate = rule(self, path.name, ours, theirs).unwrap_or(*fate);
            }
        }
    }

    /// Takes the file's documents that were left with this fate, in place of ours.
    pub fn take(&mut self, merge: &mut Merge, left: MergeOutcome, now: Moment) {
        let own = self.all_saved_by(merge.learner);
        let own = latest(&own);
        let mut taken = vec![];
        for (path, (fate, theirs)) in &mut merge.documents {
            if *fate == left && theirs.body.is_some() {
                let ours = own.get(&identity(path)).map(|&(_, ours)| ours);
                *fate = match ours.and_then(|ours| ours.body.as_ref()) {
                    Some(_) => MergeOutcome::Updated,
                    None => MergeOutcome::Added,
                };
                let at = now.ms.max(ours.map_or(0, |ours| ours.at.saturating_add(1)));
                let body = theirs.body.clone();
                taken.push((path.clone(), Saved { at, body }));
            }
        }
        self.put_all(merge.learner, taken);
    }

    fn put_all(&mut self, learner: LearnerId, all_saved: Vec<(String, Saved)>) {
        let mut values = vec![];
        for (path, saved) in all_saved {
            let key = learner.documents() + &path;
            if self.saved(&key).is_none() {
                self.backend.set_aside(&key);
            }
            values.push((key, saved.to_json()));
        }
        self.backend.set_all(values);
    }

    pub fn unsaved(&self, learner: LearnerId) -> Unsaved {
        let lines = |prefix: String| {
            let values = self.backend.waiting(&prefix).map(|(_, value)| value);
            values
                .flat_map(str::lines)
                .filter_map(LogEntry::from_line)
                .count()
        };
        let prefix = learner.documents();
        let is_kept = |value| Saved::parse(value).is_some_and(|it| it.body.is_some());
        let documents = self
            .backend
            .waiting(&prefix)
            .filter(|(_, value)| is_kept(value));
        Unsaved {
            entries: lines(learner.entries()) + lines(learner.segments()),
            documents: count_kinds(documents.map(|(path, _)| path)),
        }
    }

    /// Whether closing the tab would lose anyone's work.
    pub fn has_unsaved_work(&self) -> bool {
        let learners = self.learners().into_iter();
        self.refusal().is_some() && learners.map(|l| self.unsaved(l.id)).any(|u| !u.is_empty())
    }
}
