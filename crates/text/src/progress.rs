//! Saving, learners, export and import.

use super::words::counted;
use twoeyes_progress::{
    Cause, ImportError, Imported, MAX_ARCHIVE_BYTES, MAX_NAME_CHARS, NameError, Refusal,
};

pub const fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Blocked => {
            "This browser blocks storage, so progress lasts only until you close or reload this \
             tab. You can keep going, and export it to a file."
        }
        Refusal::Full => {
            "This browser's storage is full, so your latest progress is not saved. You can keep \
             going. Export it before you close this tab."
        }
    }
}

pub const fn stray(cause: Cause) -> &'static str {
    match cause {
        Cause::Unreadable => {
            "Some saved data could not be read. It is kept untouched, and everything else works."
        }
        Cause::Newer => {
            "Some saved data is from a newer version of Two Eyes. It is kept untouched. Reloading \
             may bring that version."
        }
    }
}

pub fn learner(name: Option<&str>) -> String {
    name.unwrap_or("Unnamed learner").to_owned()
}

pub fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => "Type a name first.".into(),
        NameError::TooLong => format!("A name can have up to {MAX_NAME_CHARS} characters."),
        NameError::Taken => "Someone on this device has that name already.".into(),
    }
}

pub fn import_error(error: &ImportError) -> String {
    let cause = match error {
        ImportError::Empty => "This file is empty.".into(),
        ImportError::TooLarge => format!(
            "This file is over {} MB, too large to be a progress file.",
            MAX_ARCHIVE_BYTES / 1_000_000
        ),
        ImportError::CutOff => {
            "This file is cut off before its end. Export or copy it again.".into()
        }
        ImportError::Foreign => "This is not a Two Eyes progress file.".into(),
        ImportError::Newer => {
            "This file is from a newer version of Two Eyes. Reload this page and try again.".into()
        }
        ImportError::Encoding => "This file is not Unicode text. Save it as UTF-8.".into(),
        ImportError::Syntax { line } => format!("This file is damaged at line {line}."),
        ImportError::Entry { number } => format!("Entry {number} of this file's log is damaged."),
        ImportError::Part { name } => format!("This file's \"{name}\" part is missing or damaged."),
    };
    format!("{cause} Nothing was changed.")
}

pub fn imported(added: Imported, learner: Option<&str>) -> String {
    let results = counted(added.entries, "result", "results");
    let saved = counted(
        added.documents,
        "saved game or setting",
        "saved games and settings",
    );
    let what = match (added.entries, added.documents) {
        (0, 0) => return "Everything in this file was here already.".into(),
        (_, 0) => results,
        (0, _) => saved,
        _ => format!("{results} and {saved}"),
    };
    let whose = learner.map_or("your".into(), |name| format!("{name}’s"));
    format!("Added {what} to {whose} progress.")
}

/// Whether the browser has promised not to erase the site's storage unasked.
pub const fn lasting(is_promised: bool) -> &'static str {
    if is_promised {
        "This browser has promised not to erase your work unasked."
    } else {
        "This browser may erase your work: Safari does after seven days without a visit, and \
         others do when space runs low. Back it up, or install Two Eyes."
    }
}

/// `others` share the device, and are not in the file.
pub fn exported_one(learner: Option<&str>, others: usize) -> String {
    let left_out = counted(others, "other learner", "other learners");
    match (learner, others) {
        (Some(name), 0) => format!("Exported {name}’s progress."),
        (None, 0) => "Exported your progress.".into(),
        (Some(name), _) => format!("Exported {name}’s progress only. It leaves out {left_out}."),
        (None, _) => {
            format!("Exported the unnamed learner’s progress only. It leaves out {left_out}.")
        }
    }
}

pub fn exported_all(learners: usize) -> String {
    let learners = counted(learners, "learner", "learners");
    format!("Exported the progress of {learners} in one file.")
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
