//! What an import did, and what it leaves to decide.

use super::words::{counted, list};
use twoeyes_progress::{Counts, Merge, MergeOutcome, Refusal, Unsaved};

/// Each kind of document, in the order in which it is told, with its name for one and for several.
const KINDS: [(&str, &str, &str); 10] = [
    ("assignment", "assignment", "assignments"),
    ("result", "hand-in", "hand-ins"),
    ("assignment-draft", "assignment draft", "assignment drafts"),
    ("exercise", "own exercise", "own exercises"),
    ("draft", "exercise draft", "exercise drafts"),
    ("homework", "homework link", "homework links"),
    ("work", "piece of homework", "pieces of homework"),
    ("kept-game", "game", "games"),
    ("game", "game in progress", "games in progress"),
    ("switch", "setting", "settings"),
];

/// "two results, one assignment and three hand-ins", unless there is nothing.
fn things(entries: usize, documents: &Counts) -> Option<String> {
    let mut others = documents.clone();
    let mut all = vec![(entries, "result", "results")];
    all.extend(KINDS.map(|(kind, one, many)| (others.remove(kind).unwrap_or(0), one, many)));
    all.push((others.values().sum(), "other item", "other items"));
    all.retain(|&(count, ..)| count > 0);
    let parts = all
        .iter()
        .map(|&(count, one, many)| counted(count, one, many));
    (!all.is_empty()).then(|| list(parts))
}

/// A sentence for each thing that was done, which may be none. `learner` is their name.
pub fn done(merge: &Merge, learner: Option<&str>) -> Vec<String> {
    let with = |fate| things(0, &merge.count(fate));
    let added = things(merge.entries, &merge.count(MergeOutcome::Added));
    let sentences = [
        added.map(|what| match learner {
            Some(name) => format!("Added {what} to {name}’s progress."),
            None => format!("Added {what} to your progress."),
        }),
        with(MergeOutcome::Updated).map(|what| format!("Took the file’s version of {what}.")),
        with(MergeOutcome::BothKept).map(|what| {
            format!("This device and the file differ on {what}. Both versions are kept: see Play.")
        }),
        with(MergeOutcome::DeletedThere).map(|what| {
            format!("Kept {what} that had been deleted on the device that made this file.")
        }),
    ];
    sentences.into_iter().flatten().collect()
}

/// The same, where not all of it is saved.
pub fn for_now(done: &[String]) -> String {
    match done {
        [] => String::new(),
        _ => format!("In this tab: {}", done.join(" ")),
    }
}

pub fn nothing_new(learner: Option<&str>) -> String {
    match learner {
        Some(name) => format!("Everything of {name}’s in this file was here already."),
        None => "Everything in this file was here already.".into(),
    }
}

/// Documents that were not taken, and can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    pub fate: MergeOutcome,
    pub sentence: String,
    pub button: &'static str,
    /// What taking them would cost, if anything.
    pub warning: Option<String>,
}

pub fn offers(merge: &Merge) -> Vec<Offer> {
    let offer = |fate| {
        let what = things(0, &merge.count(fate))?;
        let (sentence, button) = match fate {
            MergeOutcome::DeletedHere => (
                format!("The file also has {what} that you deleted here."),
                "Bring back",
            ),
            MergeOutcome::Newer => (
                format!("The file has a newer version of {what}. This device’s is unchanged."),
                "Use the newer",
            ),
            _ => (
                format!("The file has an older version of {what}. This device’s is unchanged."),
                "Use the older",
            ),
        };
        let warning = (fate != MergeOutcome::DeletedHere).then(|| {
            format!(
                "This device’s version of {what} will be replaced. Export first to keep a copy."
            )
        });
        Some(Offer {
            fate,
            sentence,
            button,
            warning,
        })
    };
    let left = [
        MergeOutcome::DeletedHere,
        MergeOutcome::Newer,
        MergeOutcome::Older,
    ];
    left.into_iter().filter_map(offer).collect()
}

pub fn unsaved(unsaved: &Unsaved, why: Refusal) -> Option<String> {
    let what = things(unsaved.entries, &unsaved.documents)?;
    let rest = "What is not saved is gone when this tab is closed or reloaded, so keep the file.";
    Some(match why {
        Refusal::Full => format!(
            "This browser’s storage is full, and {what} could not be saved. {rest} Deleting old games makes room."
        ),
        Refusal::Blocked => {
            format!("This browser blocks storage, so {what} could not be saved. {rest}")
        }
    })
}
