use std::collections::BTreeMap;

use super::keys;

/// Text under keys, shared with other tabs, without locks or transactions: a browser's local storage.
pub trait KeyValueStore: Send + Sync {
    fn keys(&self) -> Result<Vec<String>, Refusal>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
    fn remove(&self, key: &str);
}

/// Why a store does not take what it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

/// A store whose writes always seem to succeed. What is refused waits in memory, can be read back,
/// and is offered again with each later write.
pub struct Buffered {
    store: Box<dyn KeyValueStore>,
    waiting: BTreeMap<String, String>,
    refusal: Option<Refusal>,
}

impl Buffered {
    pub fn new(store: Box<dyn KeyValueStore>) -> Buffered {
        let refusal = store.keys().err();
        Buffered {
            store,
            waiting: BTreeMap::new(),
            refusal,
        }
    }

    /// Set for as long as anything is not saved.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.contains_key(key)
    }

    /// What waits under `prefix`: the rest of each key, and its value.
    pub fn waiting<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let all = self.waiting.iter();
        all.filter_map(move |(key, value)| Some((key.strip_prefix(prefix)?, value.as_str())))
    }

    /// The keys that start with `prefix`, sorted.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys().unwrap_or_default();
        keys.extend(self.waiting.keys().cloned());
        keys.retain(|key| key.starts_with(prefix));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.waiting
            .get(key)
            .cloned()
            .or_else(|| self.store.get(key))
    }

    pub fn set(&mut self, key: String, value: String) {
        self.waiting.insert(key, value);
        self.flush();
    }

    /// Offers what waits once, and not once for each value.
    pub fn set_all(&mut self, values: Vec<(String, String)>) {
        self.waiting.extend(values);
        self.flush();
    }

    /// For writes that only tidy up: gives up, without complaint, if the store refuses.
    pub fn try_set(&mut self, key: &str, value: &str) -> bool {
        self.waiting.is_empty() && self.store.set(key, value).is_ok()
    }

    /// Keeps a copy of an unreadable value whose key is needed.
    pub fn set_aside(&mut self, key: &str) {
        if let Some(value) = self.get(key) {
            self.set(keys::for_content(keys::ASIDE, &value), value);
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.waiting.remove(key);
        self.store.remove(key);
    }

    pub fn flush(&mut self) {
        let before = self.waiting.len();
        self.offer_waiting();
        // A shorter value may have made room for one that was offered before it.
        if (1..before).contains(&self.waiting.len()) {
            self.offer_waiting();
        }
    }

    fn offer_waiting(&mut self) {
        let mut refusal = None;
        self.waiting.retain(|key, value| {
            let refused = self.store.set(key, value).err();
            refusal = refusal.or(refused);
            refused.is_some()
        });
        let still_blocked = || self.refusal.and_then(|_| self.store.keys().err());
        self.refusal = refusal.or_else(still_blocked);
    }
}
