use twoeyes_game::Opponent;

use super::timing::{Period, Timing};
use super::*;

/// The answers to a script, without the blank line after each.
fn answers(script: impl AsRef<[u8]>) -> Vec<String> {
    let args = Args {
        level: Opponent::Hard,
        network: Default::default(),
        seed: 1,
        seconds: None,
        cpu_time: false,
        playouts: Some(100),
        never_resign: false,
    };
    let mut output = Vec::new();
    serve(Player::new(args, None), script.as_ref(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    let answers = output.split_terminator("\n\n");
    answers.map(|answer| answer.trim_end().to_owned()).collect()
}

fn last(script: &str) -> String {
    answers(script.replace("; ", "\n")).pop().unwrap()
}

#[test]
fn follows_the_protocols_framing() {
    let script = "\u{feff}7 name # who?\r\n\n# nothing\n\tPROTOCOL_VERSION\n8 fly\nquit\nname\n";
    assert_eq!(
        answers(script),
        ["=7 Two Eyes", "= 2", "?8 unknown command", "="]
    );
}

#[test]
fn survives_junk() {
    let mut script = b"\xff\xfe\n".to_vec();
    script.extend(b"x".repeat(200_000));
    script.extend(b"\nname");
    assert_eq!(
        answers(script),
        ["? unknown command", "? line too long", "= Two Eyes"]
    );
}

#[test]
fn names_each_refusal() {
    let ko = "boardsize 9; play b A2; play b B1; play w B2; play w C1";
    for (script, answer) in [
        (format!("{ko}; play w B1"), "? illegal move: occupied"),
        (format!("{ko}; play w A1; play b B1"), "? illegal move: ko"),
        (
            "play b A2; play b B1; play w A1".into(),
            "? illegal move: suicide",
        ),
        ("boardsize 20".into(), "? unacceptable size"),
        ("boardsize 1".into(), "? unacceptable size"),
        ("undo".into(), "? cannot undo"),
        ("play b".into(), "? syntax error: expected a point or pass"),
        ("play b A1; fixed_handicap 2".into(), "? board not empty"),
        ("fixed_handicap 10".into(), "? invalid number of stones"),
        ("set_free_handicap A1 A1".into(), "? bad vertex list"),
    ] {
        assert_eq!(last(&script), answer, "{script}");
    }
}

#[test]
fn handicap_stones_are_not_moves() {
    assert_eq!(last("fixed_handicap 2; list_stones black"), "= D4 Q16");
    assert_eq!(last("fixed_handicap 2; undo"), "? cannot undo");
}

#[test]
fn genmove_plays_and_reg_genmove_does_not() {
    assert_eq!(last("boardsize 9; reg_genmove b; list_stones b"), "=");
    let game = answers("boardsize 9\ngenmove w\nlist_stones w");
    assert_eq!(game[1], game[2]);
}

#[test]
fn counts_a_finished_game() {
    let walls: String = (1..=7)
        .map(|row| format!("play b D{row}; play w E{row}; "))
        .collect();
    let game = format!("boardsize 7; komi 0.5; {walls}play w C4; ");
    assert_eq!(last(&format!("{game}final_status_list dead")), "= C4");
    assert_eq!(last(&format!("{game}final_score")), "= B+6.5");
    assert_eq!(last(&format!("{game}komi 7; final_score")), "= 0");
}

#[test]
fn white_gets_a_point_for_each_handicap_stone() {
    let walls: String = (1..=7)
        .map(|row| format!("play b D{row}; play w E{row}; "))
        .collect();
    let game = format!("boardsize 7; komi 0.5; set_free_handicap B2 B6; {walls}");
    assert_eq!(last(&format!("{game}final_score")), "= B+4.5");
    assert_eq!(
        last(&format!("{game}clear_board; {walls}final_score")),
        "= B+6.5"
    );
}

#[test]
fn loads_a_game_up_to_a_move_and_keeps_the_board_when_it_cannot() {
    let path = std::env::temp_dir().join(format!("twoeyes-gtp-{}.sgf", std::process::id()));
    std::fs::write(&path, "(;SZ[9];B[ee];W[cc];B[gg])").unwrap();
    let file = path.display();
    let script = format!("loadsgf {file} 3\nloadsgf {file}.missing\nlist_stones b");
    let replies = answers(script);
    std::fs::remove_file(&path).unwrap();
    assert_eq!(replies[0], "= black");
    assert!(replies[1].starts_with("? cannot load file: "));
    assert_eq!(replies[2], "= E5");
}

#[test]
fn loads_a_servers_record_with_its_handicap() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\\HS\n\\HE\n\\GS\nINI 0 1 2\nSTO 0 2 2 2 2\n\\GE\n").unwrap();
    let load = format!("loadsgf {}", file.path().display());
    assert_eq!(last(&format!("{load}; list_stones b")), "= D4 Q16");
    assert_eq!(last(&format!("{load}; list_stones w")), "= C17");
}

#[test]
fn a_clock_is_never_overspent() {
    let (color, board) = (
        twoeyes_rules::Color::Black,
        twoeyes_rules::Board::new(9).unwrap(),
    );
    let mut timing = Timing::new(60.0, Period::default()).unwrap();
    for _ in 0..150 {
        timing.spend(color, timing.allowance(color, &board));
    }
    assert!(timing.left[color].seconds > 0.0);
    let overtime = |stones| Period {
        seconds: 10.0,
        stones,
    };
    let allowance = Timing::new(0.0, overtime(5))
        .unwrap()
        .allowance(color, &board);
    assert!((1.0..2.0).contains(&allowance));
    assert!(Timing::new(0.0, overtime(0)).is_none());
}
