use std::cmp::Ordering;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Something small that a learner keeps beside the log: settings, a game in progress, a kept game.
///
/// Documents are stored under kind, version and name. [`ProgressStore::merge`](super::ProgressStore::merge) says what
/// happens when two devices meet.
pub trait Document: Serialize + DeserializeOwned {
    /// One word, with no slash.
    const KIND: &'static str;
    /// Raise it when older releases could not read the new form. They then leave it alone.
    const VERSION: u32;

    /// Reads the JSON of a version before [`VERSION`](Self::VERSION). What it does not read is kept
    /// untouched, and reported as unread data.
    fn migrate(_version: u32, _body: &str) -> Option<Self> {
        None
    }
}

/// A document as stored. Of two, the greater wins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Saved {
    pub at: u64,
    /// JSON text, or `None` once removed, so that an old file does not bring it back unasked.
    pub body: Option<String>,
}

/// What a document is stored under, written `kind/version/name`.
#[derive(Clone, Copy)]
pub(super) struct Path<'a> {
    pub kind: &'a str,
    pub version: u32,
    pub name: &'a str,
}

impl Path<'_> {
    pub fn parse(text: &str) -> Option<Path<'_>> {
        let (kind, rest) = text.split_once('/')?;
        let (version, name) = rest.split_once('/')?;
        let version = version.parse().ok()?;
        Some(Path {
            kind,
            version,
            name,
        })
    }
}

/// Reads a body of this release's version or an older one.
pub(super) fn read<D: Document>(version: u32, body: &str) -> Option<D> {
    match version.cmp(&D::VERSION) {
        Ordering::Less => D::migrate(version, body),
        Ordering::Equal => serde_json::from_str(body).ok(),
        Ordering::Greater => None,
    }
}

impl Saved {
    pub fn parse(text: &str) -> Option<Saved> {
        serde_json::from_str(text).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a saved document is plain data")
    }
}
