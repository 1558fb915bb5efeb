//! What the documents show and promise holds.

use std::fs;
use std::path::{Path, PathBuf};

use crate::twoeyes;

/// The README and everything under `docs/`, with their text.
fn documents() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap();
    let paths = docs
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let pages = paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let with_text = |path| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text.replace("\r\n", "\n"))
    };
    pages.map(with_text).collect()
}

/// A page's examples are checked as one folder, each in the file that its first line names.
#[test]
fn every_toml_example_passes_the_check() {
    let mut checked = 0;
    for (page, text) in documents() {
        let folder = tempfile::tempdir().unwrap();
        let blocks = text.split("```toml\n").skip(1);
        let examples: Vec<&str> = blocks
            .map(|rest| rest.split("```").next().unwrap())
            .collect();
        for (number, example) in examples.iter().enumerate() {
            let first_line = example.lines().next().unwrap();
            let named = first_line
                .strip_prefix("# ")
                .filter(|it| it.ends_with(".toml"));
            let name = named.and_then(|path| path.rsplit('/').next());
            let name = name.map_or(format!("example-{number}.toml"), str::to_owned);
            fs::write(folder.path().join(name), example).unwrap();
        }
        if !examples.is_empty() {
            let (code, _, errors) = twoeyes(folder.path(), "check .");
            assert_eq!(code, 0, "{}: {errors}", page.display());
        }
        checked += examples.len();
    }
    assert!(checked >= 6, "only {checked} examples were found");
}

#[test]
fn the_stated_file_limits_are_those_of_the_code() {
    let content = twoeyes_content::MAX_FILE_BYTES >> 20;
    let sgf = twoeyes_sgf::MAX_BYTES >> 20;
    let documents = documents();
    for (page, statement) in [
        (
            "formats.md",
            format!("| Lesson or puzzle file | {content} MiB"),
        ),
        ("authoring.md", format!("up to {content} MiB")),
        ("formats.md", format!("diagram file | {sgf} MiB")),
        ("importing.md", format!("| File | {sgf} MiB")),
    ] {
        let (_, text) = documents.iter().find(|it| it.0.ends_with(page)).unwrap();
        assert!(text.contains(&statement), "{page} should say: {statement}");
    }
}
