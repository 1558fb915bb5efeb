use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Something small that a learner keeps beside the log: settings, a game in progress, a kept game.
///
/// Documents are stored under kind, version and name. When two devices meet, the later save of each
/// wins, so whatever must never be lost gets a name of its own.
pub trait Document: Serialize + DeserializeOwned {
    /// One word, with no slash.
    const KIND: &'static str;
    /// Raise it when older releases could not read the new form. They then leave it alone.
    const VERSION: u32;
}

/// A document as stored. Of two revisions, the greater wins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Revision {
    pub at: u64,
    /// JSON text, or `None` once removed, so that importing an old file does not bring it back.
    pub body: Option<String>,
}

impl Revision {
    pub fn parse(text: &str) -> Option<Revision> {
        serde_json::from_str(text).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a revision is plain data")
    }
}
