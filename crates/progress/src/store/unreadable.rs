//! Stored data that this release cannot use. It is never changed, and can be downloaded.

use serde_json::{Map, Value, json};

use super::{ProgressStore, journal, keys, learners};
use crate::document::Saved;
use crate::fingerprint;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnreadableValue {
    pub key: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Unreadable,
    Newer,
}

impl UnreadableValue {
    pub(super) fn unreadable(key: String) -> UnreadableValue {
        UnreadableValue {
            key,
            cause: Cause::Unreadable,
        }
    }

    fn mark(&self) -> String {
        format!("{:016x}", fingerprint(&self.key))
    }
}

impl ProgressStore {
    /// Those that show without reading the whole log.
    pub fn unreadable(&self) -> Vec<UnreadableValue> {
        let (name, documents) = (self.learner().name_key(), self.learner().documents());
        let fails = |key: &str, reads: fn(&str) -> bool| {
            self.backend.get(key).is_some_and(|value| !reads(&value))
        };
        let mut unreadable: Vec<UnreadableValue> = self
            .journal
            .damaged
            .iter()
            .cloned()
            .map(UnreadableValue::unreadable)
            .collect();
        for key in self.backend.keys(keys::APP) {
            if keys::number_after(keys::APP, &key) > Some(keys::VERSION) {
                unreadable.push(UnreadableValue {
                    key,
                    cause: Cause::Newer,
                });
            } else if key.starts_with(keys::ASIDE)
                || key == name && fails(&key, |value| learners::parse_name(value).is_some())
                || key.starts_with(&documents) && fails(&key, |value| Saved::parse(value).is_some())
            {
                unreadable.push(UnreadableValue::unreadable(key));
            }
        }
        unreadable
    }

    /// Reads the whole log to find damaged segments.
    pub fn damaged_segments(&self) -> Vec<UnreadableValue> {
        let (_, damaged) = journal::whole_log(&self.backend, self.learner());
        damaged
            .into_iter()
            .map(UnreadableValue::unreadable)
            .collect()
    }

    /// A file with their keys and values, exactly as stored.
    pub fn export_unreadable(&self, unreadable: &[UnreadableValue]) -> String {
        let mut items = Map::new();
        for value in unreadable {
            items.insert(value.key.clone(), Value::from(self.backend.get(&value.key)));
        }
        json!({ "format": "two-eyes-unread", "version": 1, "items": items }).to_string()
    }

    /// Remembers that the learner has been told about these.
    pub fn dismiss(&mut self, unreadable: &[UnreadableValue]) {
        let mut marks = self.backend.get(keys::DISMISSED).unwrap_or_default();
        for value in unreadable {
            if !marks.contains(&value.mark()) {
                marks += &(value.mark() + " ");
            }
        }
        self.backend.set(keys::DISMISSED.to_owned(), marks);
    }

    pub fn is_dismissed(&self, value: &UnreadableValue) -> bool {
        self.backend
            .get(keys::DISMISSED)
            .is_some_and(|marks| marks.contains(&value.mark()))
    }
}
