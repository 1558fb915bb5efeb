use proptest::prelude::*;
use twoeyes_progress::*;

use super::support::*;

const VERSION_1: &str = include_str!("../../fixtures/progress-1.json");

fn read(text: &str) -> Result<Archive, ImportError> {
    Archive::from_bytes(text.as_bytes())
}

/// The file exported by a device with this log, on which these notes were saved or removed.
fn any_file() -> impl Strategy<Value = String> {
    let saves = prop::collection::vec(("[ab/\"]", prop::option::of(0..3u32), 0..3u16), 0..6);
    (any_log(130), saves).prop_map(|(log, saves)| {
        let mut tab = Device::default().tab();
        tab.import(&Archive::from_log(Some("Ana \"<b>\"".into()), log));
        for (name, note, day) in saves {
            tab.save(&name, note.map(Note).as_ref(), noon(day));
        }
        tab.export().to_json()
    })
}

fn importing(files: &[&str]) -> Device {
    let device = Device::default();
    for file in files {
        device.tab().import(&read(file).unwrap());
    }
    device
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn export_then_import_changes_nothing(file in any_file()) {
        let device = importing(&[&file]);
        prop_assert_eq!(&device.tab().export().to_json(), &file);
        let before = device.state().items.clone();
        prop_assert_eq!(device.tab().import(&read(&file).unwrap()), Imported::default());
        prop_assert_eq!(&device.state().items, &before);
    }

    #[test]
    fn the_order_of_imports_does_not_matter(a in any_file(), b in any_file()) {
        let (one, other) = (importing(&[&a, &b]).tab(), importing(&[&b, &a, &b]).tab());
        prop_assert_eq!(one.export(), other.export());
        prop_assert_eq!(one.progress(), other.progress());
        prop_assert_eq!(one.progress(), &Progress::of(&one.export().log));
    }
}

#[test]
fn version_1_files_keep_their_meaning() {
    let tab = importing(&[VERSION_1]).tab();
    let progress = tab.progress();
    assert_eq!(tab.name_of(tab.learner()).as_deref(), Some("Zoë"));
    assert!(progress.is_done("atari/first") && progress.is_done("atari/game"));
    assert!(progress.is_known("stones"));
    assert_eq!(
        (
            progress.puzzles_solved(),
            progress.games_won(),
            progress.best_run()
        ),
        (1, 1, 7)
    );
    assert_eq!(
        progress.queue().due(Day(20_002)).len(),
        2,
        "the retry puts the mistake off a day"
    );
    let due = progress.queue().due(Day(20_010));
    assert!(
        matches!(
            &due[..],
            [
                RevisionItem::Step(_),
                RevisionItem::Puzzle(_),
                RevisionItem::Mistake(_)
            ]
        ),
        "{due:?}"
    );
    assert_eq!(tab.documents(&|_| true).value, [("kept".into(), Note(3))]);
    assert_eq!(
        tab.export()
            .log
            .iter()
            .filter(|entry| entry.event().is_none())
            .count(),
        1
    );
    assert_eq!(tab.export().to_json(), VERSION_1);
}

#[test]
fn an_old_file_does_not_bring_back_a_removed_document() {
    let mut tab = importing(&[VERSION_1]).tab();
    tab.save::<Note>("kept", None, noon(0));
    tab.import(&read(VERSION_1).unwrap());
    assert_eq!(tab.documents::<Note>(&|_| true).value, []);
}

#[test]
fn a_file_that_an_editor_has_saved_reads_the_same() {
    let value: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    let utf16 = format!("\u{feff}{VERSION_1}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let forms: [Vec<u8>; 4] = [
        format!("\u{feff}{VERSION_1}").into(),
        VERSION_1.replace('\n', "\r\n").into(),
        format!("{value:#}").into(),
        utf16,
    ];
    for form in forms {
        assert_eq!(Archive::from_bytes(&form), read(VERSION_1));
    }
}

#[test]
fn a_file_cut_off_anywhere_is_named_as_such() {
    for end in 1..VERSION_1.trim_end().len() {
        let cut = &VERSION_1.as_bytes()[..end];
        assert_eq!(
            Archive::from_bytes(cut),
            Err(ImportError::CutOff),
            "at byte {end}"
        );
    }
}

#[test]
fn other_refusals_name_their_cause() {
    let changed = |from: &str, to: &str| read(&VERSION_1.replacen(from, to, 1));
    assert_eq!(read(" \n"), Err(ImportError::Empty));
    assert_eq!(read("(;GM[1]SZ[9])"), Err(ImportError::Foreign));
    assert_eq!(
        read(&" ".repeat(MAX_ARCHIVE_BYTES + 1)),
        Err(ImportError::TooLarge)
    );
    assert_eq!(
        changed("\"version\":1", "\"version\":2"),
        Err(ImportError::Newer)
    );
    assert_eq!(
        changed("\"documents\":", "\"documents\";"),
        Err(ImportError::Syntax { line: 2 })
    );
    assert_eq!(
        changed("\"log\":[", "\"log\":[7,"),
        Err(ImportError::Entry { number: 1 })
    );
    assert_eq!(
        changed("\"log\"", "\"lag\""),
        Err(ImportError::Part { name: "log".into() })
    );
    let latin1: Vec<u8> = VERSION_1.chars().map(|letter| letter as u8).collect();
    assert_eq!(Archive::from_bytes(&latin1), Err(ImportError::Encoding));
    let deep = format!("\"log\":{}", "[".repeat(100_000));
    assert!(matches!(
        changed("\"log\":", &deep),
        Err(ImportError::Syntax { .. })
    ));
}

#[test]
fn a_file_goes_to_its_own_learner_or_raises_a_question() {
    let (file, mut tab) = (read(VERSION_1).unwrap(), Device::default().tab());
    assert_eq!(tab.owner_of(&file), Owner::Open);
    tab.record(noon(0), &step("a/1", Outcome::Solved));
    assert_eq!(tab.owner_of(&file), Owner::Unknown);
    tab.add_learner("ZOË", noon(0)).unwrap();
    assert_eq!(tab.owner_of(&file), Owner::Open);
    let zoe = tab.learner();
    tab.add_learner("Ben", noon(0)).unwrap();
    assert_eq!(tab.owner_of(&file), Owner::Other(zoe));
}

#[test]
fn a_name_is_read_as_one_tidy_line_or_as_none() {
    let name = |json: &str| read(&VERSION_1.replace("Zoë", json)).unwrap().name;
    assert_eq!(name(r" Ana\n\tLee\u0000").as_deref(), Some("Ana Lee"));
    assert_eq!(name(" "), None);
}
