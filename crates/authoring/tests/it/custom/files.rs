//! Files as people save them, and as we do.

use twoeyes_authoring::SolverReport;
use twoeyes_authoring::import::{self, Opened};
use twoeyes_authoring::{Draft, to_sgf};
use twoeyes_content as content;
use twoeyes_content::{CustomExercise, library};

use super::{SHAPE, THREE, candidate, imported, loaded};

const TOML: &str = include_str!("../../fixtures/custom.toml");

/// The same text with each byte-order mark, line ending and encoding.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let texts = ["\n", "\r\n", "\r"].map(|ending| text.replace('\n', ending));
    let marked = texts
        .iter()
        .flat_map(|text| [text.clone(), format!("\u{feff}{text}")]);
    let encoded = marked.flat_map(|text| {
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        [
            text.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ]
    });
    let latin1 = text.chars().map(|sign| u8::try_from(sign).unwrap());
    encoded.chain([latin1.collect()]).collect()
}

#[test]
fn toml_reads_the_same_however_it_is_saved() {
    let clean = loaded(TOML);
    assert_eq!(clean.len(), 2);
    let is_row = |line: &str| line.starts_with(['.', 'X', 'O']);
    let rows = |change: fn(&str) -> String| {
        let lines = TOML.lines().map(|line| {
            if is_row(line) {
                change(line)
            } else {
                line.to_owned()
            }
        });
        lines.collect::<Vec<_>>().join("\n")
    };
    let shouted = [
        "puzzle", "line]", "goal", "kill", "to_play", "black", "verdict", "right", "board",
    ]
    .iter()
    .fold(TOML.to_owned(), |text, word| {
        text.replace(word, &word.to_uppercase())
    });
    let typed = [
        TOML.to_owned(),
        shouted.replace("B2", "b2").replace("G7", "g7"),
        TOML.replace(" = ", "\t=\t"),
        rows(|row| row.replace(' ', "")),
        rows(|row| format!("\t{}", row.replace(' ', "\t"))),
        rows(str::to_lowercase),
    ];
    for text in typed {
        for bytes in savings(&text) {
            assert_eq!(loaded(bytes), clean, "{text}");
        }
    }
}

#[test]
fn sgf_reads_the_same_however_it_is_saved() {
    let clean = candidate(SHAPE);
    let lower_names = ["SZ[", "AB[", "AW[", "LB[", "UC[", ";B[", ";W[", "C["]
        .iter()
        .fold(SHAPE.to_owned(), |text, name| {
            text.replace(name, &name.to_lowercase())
        });
    let typed = [
        SHAPE.to_owned(),
        lower_names,
        SHAPE
            .replace("[cc]", "[CC]")
            .replace("SZ", "SiZe")
            .replace("Correct", "CORRECT")
            .replace("RIGHT", "right"),
        SHAPE.replace(' ', "\t").replace(';', "\t;\t"),
        format!("From my club:\n{SHAPE}\n-- \nsent (today)"),
    ];
    let latin1 = |bytes: &[u8]| bytes.iter().map(|&byte| char::from(byte)).collect();
    for text in typed {
        for bytes in savings(&text) {
            let opened = import::open_file("My File.txt", &bytes, |name| {
                (name == "windows-1252").then(|| latin1(&bytes))
            });
            let Ok((Opened::Sgf(found), _)) = opened else {
                panic!("{text}")
            };
            assert!(
                matches!(&found[..], [import::Found::Problem(read)] if **read == clean),
                "{text}\n{found:?}"
            );
        }
    }
}

#[test]
fn a_file_is_known_by_its_ending_or_else_by_what_it_holds() {
    let is_content = |name, text: &str| {
        matches!(
            import::open_file(name, text.as_bytes(), |_| None),
            Ok((Opened::Content(_), _))
        )
    };
    assert!(is_content("mine.txt", TOML) && is_content("MINE.TOML", "not [ valid"));
    assert!(!is_content("mine.txt", SHAPE) && !is_content("mine.sgf", TOML));
}

#[test]
fn what_is_saved_reads_back_and_text_stays_text() {
    let text = r#"Kill it. ]\[ );B[aa] """ ''' <b>碁</b>"#;
    let CustomExercise::Proved(mut puzzle) = imported(&format!("(;{THREE};B[bi])")) else {
        panic!("it has a goal")
    };
    let CustomExercise::Book(mut book) = imported(SHAPE) else {
        panic!("it has no goal")
    };
    (puzzle.text, puzzle.hint) = (Some(text.into()), Some(text.into()));
    (book.text, book.hint) = (Some(text.into()), Some(text.into()));
    book.lines
        .iter_mut()
        .for_each(|line| line.text = Some(text.into()));
    let report = SolverReport::full(&puzzle.problem);
    for (exercise, report) in [
        (CustomExercise::Proved(puzzle), Some(&report)),
        (CustomExercise::Book(book), None),
    ] {
        assert_eq!(loaded(exercise.to_toml()), std::slice::from_ref(&exercise));
        assert_eq!(imported(&to_sgf(&exercise, report)), exercise);
    }
}

#[test]
fn stored_exercises_and_drafts_of_version_1_still_read() {
    let stored = include_str!("../../fixtures/custom-stored-1.json");
    let (exercises, draft): (Vec<CustomExercise>, Draft) = serde_json::from_str(stored).unwrap();
    assert_eq!(exercises, loaded(TOML));
    assert_eq!(draft, Draft::from(&exercises[1]));
}

#[test]
fn a_broken_line_is_reported_where_it_stands() {
    let error = |from, to| {
        let file = content::load("custom.toml", TOML.replace(from, to).as_bytes());
        assert_eq!(file.puzzles.len(), 1);
        (file.errors[0].line, file.errors[0].cause.clone())
    };
    let line_of = |text| TOML.lines().position(|line| line.contains(text)).unwrap() as u32 + 1;
    assert_eq!(
        error("A9 G7", "A9 A9"),
        (line_of("A9 G7"), "A9 is an illegal move: occupied".into())
    );
    assert_eq!(error("\"right\"", "\"wrong\"").1, "no line is right");
}

#[test]
fn the_library_overwrites_nothing_and_keeps_nothing_twice() {
    let kept = loaded(TOML);
    let mut namesake = imported(SHAPE);
    namesake.set_id(kept[0].id().to_owned());
    let added = library::additions(&kept, vec![kept[1].clone(), namesake.clone(), namesake]);
    assert_eq!(
        added.iter().map(CustomExercise::id).collect::<Vec<_>>(),
        ["three-2"]
    );
    assert_eq!(library::id_from_file_name("C:\\go\\死活.sgf"), "exercise");

    let mut exercises = ["net-10", "ladder", "net-2", "net"].map(|id| {
        let mut exercise = kept[0].clone();
        exercise.set_id(id.into());
        exercise
    });
    library::sort(&mut exercises);
    assert_eq!(
        exercises.each_ref().map(CustomExercise::id),
        ["ladder", "net", "net-2", "net-10"]
    );
}

#[test]
fn an_invisible_space_is_named_as_the_cause() {
    let file = content::load(
        "custom.toml",
        TOML.replace("goal =", "goal\u{a0}=").as_bytes(),
    );
    assert!(file.errors[0].fix.contains("no-break space"));
}
