//! How other programs and collections say whose turn it is, and which lines are right.

use twoeyes_authoring::import::{self, Found};
use twoeyes_authoring::text;
use twoeyes_content::CustomExercise;
use twoeyes_rules::Color;

use super::{OPEN, THREE, book, found, settled, verdicts};

#[test]
fn a_tag_or_a_plus_marks_the_answer_and_is_no_part_of_the_comment() {
    for (comment, left) in [
        ("Nice.RIGHT", Some("Nice.")),
        ("aliveRIGHT", Some("alive")),
        ("RIGHTWell played", Some("Well played")),
        ("RIGHT! Well played", Some("Well played")),
        ("白失败RIGHT", None),
        ("FORCERIGHT", None),
        ("WELL DONE RIGHT", Some("WELL DONE")),
        ("+Corners first", Some("Corners first")),
        ("+ One eye", Some("One eye")),
    ] {
        let variations = format!("(;B[aa])(;B[bb]C[{comment}])");
        assert_eq!(verdicts(&variations), ["Wrong A9", "Right B8"], "{comment}");
        let lines = book(&format!("(;{OPEN}{variations})")).lines;
        assert_eq!(lines[1].text.as_deref(), left, "{comment}");
    }
    for prose in [
        "COPYRIGHT 2020",
        "PLAY ON THE RIGHT",
        "+2.5 for Black",
        "A FORCED MOVE",
    ] {
        let lines = book(&format!("(;{OPEN}(;B[aa])(;B[bb]C[{prose}]))")).lines;
        assert_eq!(
            (lines[1].verdict, lines[1].text.as_deref()),
            (None, Some(prose))
        );
    }
    let forced = book(&format!("(;{OPEN}C[FORCE A or B?];B[aa])"));
    assert_eq!(forced.text.as_deref(), Some("A or B?"));
}

#[test]
fn only_chosen_defences_are_played() {
    assert_eq!(
        verdicts(";B[aa](;W[bb];B[dd]C[RIGHT])(;W[ee]C[CHOICE];B[ff]C[RIGHT])"),
        ["Right A9 E5 F4", "Comment A9 B8 D6"]
    );
    assert_eq!(
        verdicts("(;B[aa](;W[bb])(;W[ee]C[CHOICE]))(;B[ff]C[RIGHT])"),
        ["Wrong A9 E5", "Wrong A9 B8", "Right F4"]
    );
}

#[test]
fn a_move_that_is_ruled_out_is_neither_right_nor_wrong() {
    for answer in ["", "C[RIGHT]"] {
        assert_eq!(
            verdicts(&format!("(;B[aa]C[NOTTHIS])(;B[bb]{answer})")),
            ["Comment A9", "Right B8"]
        );
    }
}

#[test]
fn a_line_that_sets_up_stones_keeps_the_verdict_that_follows() {
    assert_eq!(
        verdicts("(;B[aa])(;B[bb];W[dd];AB[ee];B[ff]C[Correct])"),
        ["Wrong A9", "Right B8 D6"]
    );
    assert_eq!(
        verdicts("(;B[aa];AW[ee]C[Wrong])(;B[bb])"),
        ["Wrong A9", "Right B8"]
    );
    assert_eq!(
        verdicts(";B[aa](;AW[ee]C[Wrong])(;W[bb];B[dd]C[RIGHT])"),
        ["Right A9 B8 D6"]
    );
}

#[test]
fn a_stale_turn_yields_to_the_moves_and_the_text() {
    for rest in [
        "C[White to play];W[aa];B[bb];W[dd]",
        ";W[aa];B[bb];W[dd]C[RIGHT]",
        ";W[aa](;B[bb];W[dd]C[RIGHT])(;B[dd];W[bb]C[RIGHT])",
        "C[Problem 4. White to live]",
    ] {
        let book = book(&format!("(;{OPEN}PL[B]{rest})"));
        assert_eq!(
            (book.to_play, book.board.occupied().len()),
            (Color::White, 2),
            "{rest}"
        );
    }
    for rest in [
        "C[White plays at G3. What now?];B[aa];W[bb]",
        "C[Force White to connect]",
        ";W[aa](;B[bb])(;B[dd]C[RIGHT])",
    ] {
        assert_eq!(
            book(&format!("(;{OPEN}PL[B]{rest})")).to_play,
            Color::Black,
            "{rest}"
        );
    }
}

#[test]
fn a_task_where_the_result_belongs_is_the_task() {
    for task in ["黑先白死", "Black to kill", "黑先胜", "死活题"] {
        assert_eq!(
            book(&format!("(;{THREE}RE[{task}];B[bi])")).text.as_deref(),
            Some(task)
        );
    }
    let both = book(&format!("(;{THREE}RE[White to live]C[Easy])"));
    assert_eq!(
        (both.to_play, both.text.as_deref()),
        (Color::White, Some("White to live\nEasy"))
    );
    for result in ["B+R", "0", "Void", "白中盘胜", "Black wins by 3.5"] {
        let found = found(format!("(;{THREE}RE[{result}];B[bi])"));
        assert!(matches!(found[..], [Found::Game(_)]), "{result}");
    }
}

#[test]
fn a_diagram_becomes_a_proved_exercise() {
    let rows = ["● ● ● ● ● .", "○ ○ ○ ○ ● .", ". . . ○ ● ."];
    let marked_up = rows.map(|row| format!("$$ | {row}\n")).concat();
    let numbered = [3, 2, 1].map(|number| format!("{number} {}\n", rows[3 - number]));
    for text in [
        format!("$$W Live\n{marked_up}$$ +------------"),
        format!("White to live\n\n  A B C D E F\n{}", numbered.concat()),
    ] {
        let [Found::Problem(problem)] = &import::read_text("a.txt", &text).unwrap()[..] else {
            panic!("{text}")
        };
        let exercise: CustomExercise = settled(problem).exercise.unwrap();
        assert_eq!(text::judge(&exercise), "Solver: White to make D1 live");
    }
}
