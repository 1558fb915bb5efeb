use serde::{Deserialize, Serialize};

/// A text or formula as the author wrote it, and the line on which it starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub text: String,
    pub line: u32,
}
