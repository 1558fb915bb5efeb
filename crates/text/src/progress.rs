//! Learners, export and import.

use twoeyes_locale::t;
use twoeyes_progress::{ImportError, MAX_ARCHIVE_BYTES, MAX_NAME_CHARS, NameError};

pub fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => t!("progress-name-empty").into(),
        NameError::TooLong => t!("progress-name-too-long", most = MAX_NAME_CHARS),
        NameError::Taken => t!("progress-name-taken").into(),
    }
}

pub fn import_error(error: &ImportError) -> String {
    let cause = match error {
        ImportError::Empty => t!("progress-file-empty").into(),
        ImportError::TooLarge => t!(
            "progress-file-too-large",
            megabytes = MAX_ARCHIVE_BYTES / 1_000_000
        ),
        ImportError::CutOff => t!("progress-file-cut-off").into(),
        ImportError::Foreign => t!("progress-file-foreign").into(),
        ImportError::Newer => t!("progress-file-newer").into(),
        ImportError::Encoding => t!("progress-file-encoding").into(),
        ImportError::Syntax { line } => t!("progress-file-syntax", line),
        ImportError::Entry { number } => t!("progress-file-entry", number),
        ImportError::Part { name } => t!("progress-file-part", name),
    };
    t!("progress-file-refused", cause)
}

/// `others` share the device, and are not in the file.
pub fn exported_one(learner: Option<&str>, others: usize) -> String {
    match learner {
        Some(name) => t!("progress-exported-named", name, others),
        None => t!("progress-exported-unnamed", others),
    }
}
