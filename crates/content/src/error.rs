use serde::{Deserialize, Serialize};
use twoeyes_locale::t;

/// Something wrong in a content file: where, why, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", t!("content-error", file, line, cause, fix))]
pub struct ContentError {
    pub file: String,
    /// From 1.
    pub line: u32,
    pub cause: String,
    pub fix: String,
}

impl ContentError {
    /// An error whose file is filled in by the caller that knows it.
    pub fn new(line: u32, cause: impl ToString, fix: impl Into<String>) -> ContentError {
        ContentError {
            file: String::new(),
            line,
            cause: cause.to_string(),
            fix: fix.into(),
        }
    }

    pub fn in_file(self, file: &str) -> ContentError {
        ContentError {
            file: file.to_owned(),
            ..self
        }
    }
}
