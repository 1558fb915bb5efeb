use std::collections::BTreeMap;

use serde_json::Value;
use twoeyes_progress::{Archive, Progress};

use super::support::Device;

const STORAGE_1: &str = include_str!("../../fixtures/storage-1.json");
const PROGRESS_1: &[u8] = include_bytes!("../../fixtures/progress-1.json");
const UNREAD_1: &str = include_str!("../../fixtures/unread-1.json");

#[test]
fn version_1_storage_opens_with_all_that_it_holds() {
    let device = Device::default();
    device.state().items = serde_json::from_str(STORAGE_1).unwrap();
    let (tab, expected) = (device.tab(), Archive::from_bytes(PROGRESS_1).unwrap());
    assert_eq!(tab.export(), expected);
    assert_eq!(tab.progress(), &Progress::of(&expected.log));
    assert_eq!((tab.learners().len(), tab.unreadable()), (2, vec![]));
}

#[test]
fn unread_data_is_handed_over_in_version_1() {
    let file: Value = serde_json::from_str(UNREAD_1).unwrap();
    let items: BTreeMap<String, String> = serde_json::from_value(file["items"].clone()).unwrap();
    let device = Device::default();
    device.state().items = items;
    let tab = device.tab();
    assert_eq!(
        tab.export_unreadable(&tab.unreadable()),
        UNREAD_1.trim_end()
    );
}
