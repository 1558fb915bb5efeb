use serde::{Deserialize, Serialize};
use twoeyes_progress::*;

use super::support::*;

/// A later release's form of [`Note`].
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Notes(Vec<u32>);

impl Document for Notes {
    const KIND: &'static str = "note";
    const VERSION: u32 = 3;

    fn migrate(version: u32, body: &str) -> Option<Notes> {
        let Note(only) = serde_json::from_str(body).ok().filter(|_| version == 1)?;
        Some(Notes(vec![only]))
    }
}

fn notes(tab: &ProgressStore) -> Vec<(String, Notes)> {
    tab.documents(&|_| true).value
}

#[test]
fn an_older_document_is_read_and_is_replaced_by_the_next_save() {
    let device = Device::default();
    let mut tab = device.tab();
    tab.save("a", Some(&Note(1)), noon(1));
    tab.save("b", Some(&Note(2)), noon(1));
    assert_eq!(tab.document("a"), Some(Notes(vec![1])));
    // The clock has gone back.
    tab.save("a", Some(&Notes(vec![1, 5])), noon(0));
    assert_eq!(
        notes(&tab),
        [
            ("a".into(), Notes(vec![1, 5])),
            ("b".into(), Notes(vec![2]))
        ]
    );
    tab.save::<Notes>("b", None, noon(0));
    assert_eq!(notes(&tab).len(), 1);
    assert!(
        !device
            .state()
            .items
            .keys()
            .any(|key| key.contains("note/1/"))
    );
}

#[test]
fn the_older_document_stays_while_the_newer_cannot_be_saved() {
    let device = Device::default();
    let mut tab = device.tab();
    tab.save("a", Some(&Note(1)), noon(0));
    device.state().refusal = Some(Refusal::Full);
    tab.save("a", Some(&Notes(vec![2])), noon(0));
    assert_eq!(tab.document("a"), Some(Notes(vec![2])));
    assert_eq!(device.tab().document("a"), Some(Notes(vec![1])));
}

#[test]
fn what_an_older_release_saves_later_counts() {
    let mut tab = Device::default().tab();
    tab.save("a", Some(&Notes(vec![1])), noon(0));
    tab.save("a", Some(&Note(7)), noon(1));
    assert_eq!(notes(&tab), [("a".into(), Notes(vec![7]))]);
    assert_eq!(tab.document("a"), Some(Notes(vec![7])));
}

#[test]
fn a_version_without_a_migration_is_reported_and_kept() {
    let (device, key) = (Device::default(), "twoeyes/1/1/document/note/2/a");
    device.put(key, r#"{"at":1,"body":"4"}"#);
    let mut tab = device.tab();
    let read = tab.documents::<Notes>(&|_| true);
    assert_eq!((read.value.len(), read.strays[0].key.as_str()), (0, key));
    tab.save("a", Some(&Notes(vec![])), noon(0));
    assert!(device.state().items.contains_key(key));
}

#[test]
fn an_older_file_meets_the_same_document_in_its_newer_version() {
    let mut old = Device::default().tab();
    old.save("a", Some(&Note(1)), noon(1));
    old.save("b", Some(&Note(2)), noon(1));
    let mut tab = Device::default().tab();
    tab.save("a", Some(&Notes(vec![9])), noon(0));
    let mut merge = tab.merge(&old.export());
    assert_eq!(
        notes(&tab),
        [("a".into(), Notes(vec![9])), ("b".into(), Notes(vec![2]))]
    );
    tab.take(&mut merge, MergeOutcome::Newer, noon(0));
    assert_eq!(tab.document("a"), Some(Notes(vec![1])));
}
