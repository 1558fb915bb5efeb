use std::collections::BTreeMap;

use super::{Cause, Stray, Vault, keys, strays};
use crate::progress::document::Revision;
use crate::progress::{Document, Moment};

/// What was read, and what was met on the way that could not be.
#[derive(Debug, PartialEq)]
pub struct Read<T> {
    pub value: T,
    pub strays: Vec<Stray>,
}

impl Vault {
    fn kind_prefix<D: Document>(&self) -> String {
        format!("{}{}/", self.learner().documents(), D::KIND)
    }

    fn document_key<D: Document>(&self, name: &str) -> String {
        format!("{}{}/{name}", self.kind_prefix::<D>(), D::VERSION)
    }

    /// `Ok(None)` if there is none, or it was removed.
    fn document_at<D: Document>(&self, key: &str) -> Result<Option<D>, Stray> {
        let unreadable = || Stray::unreadable(key.to_owned());
        let Some(text) = self.store.get(key) else {
            return Ok(None);
        };
        let Some(body) = Revision::parse(&text).ok_or_else(unreadable)?.body else {
            return Ok(None);
        };
        serde_json::from_str(&body)
            .map(Some)
            .map_err(|_| unreadable())
    }

    /// The documents of one kind whose names are `wanted`, sorted by name.
    pub fn documents<D: Document>(&self, wanted: &dyn Fn(&str) -> bool) -> Read<Vec<(String, D)>> {
        let (kind, own_version) = (self.kind_prefix::<D>(), self.document_key::<D>(""));
        let mut read = Read {
            value: vec![],
            strays: vec![],
        };
        for key in self.store.keys(&kind) {
            if let Some(name) = key.strip_prefix(&own_version).filter(|name| wanted(name)) {
                match self.document_at(&key) {
                    Ok(document) => read.value.extend(document.map(|d| (name.to_owned(), d))),
                    Err(stray) => read.strays.push(stray),
                }
            } else if keys::number_after(&kind, &key) > Some(D::VERSION.into()) {
                read.strays.push(Stray {
                    key,
                    cause: Cause::Newer,
                });
            }
        }
        read
    }

    /// Saves a document, or with `None` removes it.
    pub fn save<D: Document>(&mut self, name: &str, document: Option<&D>, now: Moment) {
        let key = self.document_key::<D>(name);
        let before = self.revision(&key);
        if self.document_at::<D>(&key).is_err() {
            strays::set_aside(&mut self.store, &key);
        }
        let body = document.map(|d| serde_json::to_string(d).expect("a document is plain data"));
        // Saving the same again must not make it win over another device's real change.
        if before.as_ref().and_then(|revision| revision.body.as_ref()) != body.as_ref() {
            let at = now
                .ms
                .max(before.map_or(0, |revision| revision.at.saturating_add(1)));
            self.store.set(key, Revision { at, body }.to_json());
        }
    }

    fn revision(&self, key: &str) -> Option<Revision> {
        Revision::parse(&self.store.get(key)?)
    }

    /// Every kind and version, by `kind/version/name`.
    pub(super) fn revisions(&self) -> BTreeMap<String, Revision> {
        let prefix = self.learner().documents();
        let mut revisions = BTreeMap::new();
        for key in self.store.keys(&prefix) {
            revisions.extend(
                self.revision(&key)
                    .map(|r| (key[prefix.len()..].to_owned(), r)),
            );
        }
        revisions
    }

    /// Takes the revision if it is later than ours, and says whether it was.
    pub(super) fn merge_revision(&mut self, path: &str, theirs: &Revision) -> bool {
        let key = self.learner().documents() + path;
        match self.revision(&key) {
            Some(ours) if ours >= *theirs => return false,
            Some(_) => {}
            None => strays::set_aside(&mut self.store, &key),
        }
        self.store.set(key, theirs.to_json());
        true
    }
}
