//! Methods that were released under other names.

use crate::{ProgressStore, UnreadableValue};

impl ProgressStore {
    #[deprecated = "use `unreadable`"]
    pub fn strays(&self) -> Vec<UnreadableValue> {
        self.unreadable()
    }

    #[deprecated = "use `export_unreadable`"]
    pub fn export_strays(&self, values: &[UnreadableValue]) -> String {
        self.export_unreadable(values)
    }
}
