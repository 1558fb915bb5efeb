use std::collections::BTreeMap;

use proptest::prelude::*;
use twoeyes_progress::*;
use twoeyes_text::merge as text;

use super::support::*;

const ALL_1: &str = include_str!("../../fixtures/progress-of-all-1.json");

fn notes(tab: &ProgressStore) -> BTreeMap<String, u32> {
    let all = tab.documents(&|_| true).value.into_iter();
    all.map(|(name, Note(note))| (name, note)).collect()
}

fn device_with(saves: &[(impl AsRef<str>, Option<u32>, u16)]) -> Device {
    let device = Device::default();
    for (name, note, day) in saves {
        device
            .tab()
            .save(name.as_ref(), note.map(Note).as_ref(), noon(*day));
    }
    device
}

fn any_device() -> impl Strategy<Value = Device> {
    let save = ("[abc/]", prop::option::of(0..3u32), 0..4u16);
    prop::collection::vec(save, 0..8).prop_map(|saves| device_with(&saves))
}

impl std::fmt::Debug for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.state().items.fmt(f)
    }
}

const LEFT: [MergeOutcome; 3] = [
    MergeOutcome::DeletedHere,
    MergeOutcome::Newer,
    MergeOutcome::Older,
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_merge_loses_nothing_and_says_what_it_did(here in any_device(), there in any_device()) {
        let (mut tab, file) = (here.tab(), there.tab().export());
        let before = notes(&tab);
        let mut merge = tab.merge(&file);
        let after = notes(&tab);
        prop_assert!(before.iter().all(|(name, note)| after.get(name) == Some(note)));
        let count = |merge: &Merge, outcome| merge.count(outcome).values().sum::<usize>();
        prop_assert_eq!(count(&merge, MergeOutcome::Added), after.len() - before.len());

        let theirs = notes(&there.tab());
        let missing = theirs.iter().filter(|(name, note)| after.get(*name) != Some(note));
        prop_assert_eq!(LEFT.map(|outcome| count(&merge, outcome)).iter().sum::<usize>(), missing.count());

        let stored = here.state().items.clone();
        prop_assert_eq!(count(&tab.merge(&file), MergeOutcome::Added), 0);
        prop_assert_eq!(&here.state().items, &stored);

        for outcome in LEFT {
            tab.take(&mut merge, outcome, noon(0));
        }
        let all = notes(&here.tab());
        prop_assert!(theirs.iter().all(|(name, note)| all.get(name) == Some(note)));
    }
}

#[test]
fn what_was_deleted_here_is_offered_back() {
    let mut tab = device_with(&[("a", Some(1), 0)]).tab();
    let file = tab.export();
    tab.save::<Note>("a", None, noon(1));
    let mut merge = tab.merge(&file);
    let offer = &text::offers(&merge)[0];
    assert_eq!(
        offer.sentence,
        "The file also has one other item that you deleted here."
    );
    assert_eq!(tab.document::<Note>("a"), None);
    tab.take(&mut merge, offer.fate, noon(1));
    assert_eq!(tab.document("a"), Some(Note(1)));
    assert_eq!(
        text::done(&merge, None),
        ["Added one other item to your progress."]
    );
    assert_eq!(text::offers(&merge), []);
}

#[test]
fn what_was_deleted_elsewhere_stays() {
    let mut tab = device_with(&[("a", Some(1), 0)]).tab();
    let file = device_with(&[("a", Some(1), 0), ("a", None, 1)])
        .tab()
        .export();
    let done = text::done(&tab.merge(&file), None);
    assert_eq!(tab.document("a"), Some(Note(1)));
    assert_eq!(
        done,
        ["Kept one other item that had been deleted on the device that made this file."]
    );
}

#[test]
fn what_does_not_fit_is_counted_until_there_is_room() {
    let saves: Vec<_> = (0..40).map(|n| (n.to_string(), Some(n % 10), 0)).collect();
    let (file, device) = (device_with(&saves).tab().export(), Device::default());
    device.state().room = Some(28 * r#"{"at":1728043200000,"body":"0"}"#.len());
    let mut tab = device.tab();
    tab.merge(&file);
    tab.record(noon(0), &step("a/1", Outcome::Solved));
    let unsaved = tab.unsaved(tab.learner());
    assert_eq!((unsaved.entries, unsaved.documents["note"]), (1, 12));
    assert_eq!(notes(&device.tab()).len(), 28);
    assert!(tab.has_unsaved_work());

    device.state().room = None;
    tab.refresh();
    assert!(!tab.has_unsaved_work());
    assert_eq!(notes(&device.tab()).len(), 40);
}

#[test]
fn deleting_something_makes_room_at_once() {
    let device = device_with(&[("z", Some(1_000_000_000), 0), ("a", Some(1), 0)]);
    let used = device.state().items.values().map(String::len).sum();
    device.state().room = Some(used);
    let mut tab = device.tab();
    tab.save("a", Some(&Note(1000)), noon(0));
    assert!(tab.has_unsaved_work());
    tab.save::<Note>("z", None, noon(0));
    assert_eq!(device.tab().document("a"), Some(Note(1000)));
}

#[test]
fn an_unnamed_file_is_asked_about_unless_it_shares_work_with_someone() {
    let learner_who = |solved: &str, day| {
        let mut tab = Device::default().tab();
        tab.record(noon(day), &step(solved, Outcome::Solved));
        tab
    };
    let (mut tab, stranger) = (learner_who("a/1", 0), learner_who("a/1", 1).export());
    let (own, first) = (tab.export(), tab.learner());
    assert_eq!(tab.owner_of(&stranger), Owner::Unknown);
    assert_eq!(tab.owner_of(&own), Owner::Open);
    tab.add_learner("Ben", noon(2)).unwrap();
    assert_eq!(tab.owner_of(&own), Owner::Other(first));
    assert_eq!(tab.owner_of(&stranger), Owner::Unknown);

    assert_eq!(Device::default().tab().owner_of(&stranger), Owner::Open);
    let teacher = device_with(&[("a", Some(1), 0)]).tab();
    assert_eq!(teacher.owner_of(&stranger), Owner::Unknown);
}

#[test]
fn a_tab_opens_at_its_own_learner_while_they_exist() {
    let device = Device::default();
    let mut other = device.tab();
    other.add_learner("Ana", noon(0)).unwrap();
    let ana = other.learner();
    other.add_learner("Ben", noon(0)).unwrap();
    let reload =
        || ProgressStore::open_at(Box::new(device.clone()), ana.to_string().parse().ok()).learner();
    assert_eq!(reload(), ana);
    other.remove_learner(ana);
    assert_eq!(reload(), other.learner());
}

#[test]
fn a_file_of_all_learners_holds_each_of_them() {
    let mut tab = Device::default().tab();
    tab.record(noon(0), &step("a/1", Outcome::Solved));
    assert_eq!(tab.export_all().to_json(), tab.export().to_json());
    tab.add_learner("Zoë", noon(1)).unwrap();
    tab.save("kept", Some(&Note(3)), noon(1));
    assert_eq!(tab.export_all().to_json(), ALL_1);
    assert_eq!(Backup::from_bytes(ALL_1.as_bytes()), Ok(tab.export_all()));

    for end in 1..ALL_1.trim_end().len() {
        let cut = Backup::from_bytes(&ALL_1.as_bytes()[..end]);
        assert_eq!(cut, Err(ImportError::CutOff), "at byte {end}");
    }
    let newer = ALL_1.replacen("\"version\":1", "\"version\":2", 1);
    assert_eq!(
        Backup::from_bytes(newer.as_bytes()),
        Err(ImportError::Newer)
    );
}

#[test]
fn a_backup_is_due_once_there_is_work_and_again_after_a_week() {
    let mut tab = Device::default().tab();
    tab.record(noon(0), &step("a/1", Outcome::Solved));
    assert!(!tab.is_backup_due(noon(0)));
    tab.save("a", Some(&Note(1)), noon(0));
    assert!(tab.is_backup_due(noon(0)));
    tab.put_off_backup(noon(0));
    assert_eq!(
        [6, 7].map(|day| tab.is_backup_due(noon(day))),
        [false, true]
    );
    assert_eq!((tab.learners().len(), tab.unreadable()), (1, vec![]));
}
