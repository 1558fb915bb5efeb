//! What any screen may have to say about saving.

use twoeyes_locale::t;
use twoeyes_progress::{Cause, Refusal};

pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Blocked => {
            t!("ui-storage-blocked")
        }
        Refusal::Full => {
            t!("ui-storage-full")
        }
    }
}

pub fn unreadable(cause: Cause) -> &'static str {
    match cause {
        Cause::Unreadable => {
            t!("ui-data-unreadable")
        }
        Cause::Newer => {
            t!("ui-data-newer")
        }
    }
}

pub fn learner(name: Option<&str>) -> String {
    name.unwrap_or(t!("ui-unnamed-learner")).to_owned()
}

/// Whether the browser has promised not to erase the site's storage unasked.
pub fn lasting(is_promised: bool) -> &'static str {
    if is_promised {
        t!("ui-storage-lasts")
    } else {
        t!("ui-storage-may-go")
    }
}

/// Only letters and digits of the name, so that any file system takes it.
pub fn file_name(learner: Option<&str>) -> String {
    let words = learner
        .unwrap_or_default()
        .split(|letter: char| !letter.is_alphanumeric());
    let name: String = words
        .filter(|word| !word.is_empty())
        .flat_map(|word| ["-", word])
        .collect();
    format!("two-eyes-progress{name}.json")
}
