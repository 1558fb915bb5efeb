use twoeyes_rules::{Color, Komi};
use twoeyes_sgf::{Cause, MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_NODES, Replay, parse, read};

const CLEAN: &str = "(;GM[1]SZ[9]AB[aa][ab][ba][bb];W[ee];B[];W[cg])";

fn replay(text: &str, moves: Option<usize>) -> Replay {
    parse(text).unwrap()[0].replay(moves).unwrap()
}

fn stones(replay: &Replay, color: Color) -> String {
    replay.position.board().stones(color).to_string()
}

fn fault(text: &str) -> twoeyes_sgf::Error {
    parse(text)
        .and_then(|trees| trees[0].replay(None))
        .unwrap_err()
}

#[test]
fn rows_count_from_the_top() {
    let game = replay(CLEAN, None);
    assert_eq!(stones(&game, Color::White), "C3 E5");
    assert_eq!(stones(&game, Color::Black), "A8 B8 A9 B9");
    assert_eq!(game.position.turns().len(), 3);
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    for text in [
        "(;SZ[9]AB[aa:bb];W[ee];B[tt];W[cg])",
        "(;GaMe[1]SiZe[9]AddBlack[bb:aa];White[ee];Black[];White[cg])",
        "(;sz[9]ab[aa:bb];w[ee];b[];w[cg])",
        "(;SZ[9]AB[AA:BB];W[EE];B[TT];W[CG])",
        "\u{feff}(\r\n;SZ [9]\r\n\tAB[aa:ab]\r\n[ba]AB[bb]AW[]\r\n;W[ee];B[];W[cg]\r\n)\r\n\x1a",
        "From: Ana (the club) :-)\n(;SZ[9]AB[aa:bb];W[ee];B[];W[cg])\nBye (for now)",
        "(;SZ[9:9]AB[aa:bb](;W[ee](;B[](;W[cg])(;W[dd]))(;B[dd])))",
        "(GN[No semicolon];SZ[9];AB[aa:bb];W[ee];B[];W[cg];)",
        "(;SZ[9]C[a \\] and a (;B[cc\\]) \\\\]AB[aa:cb]AE[];AE[ca:cb];W[ee]B[];W[cg])",
    ] {
        assert_eq!(replay(text, None), replay(CLEAN, None), "{text}");
    }
}

#[test]
fn variations_and_collections_are_kept() {
    let trees = parse("(;C[one](;B[aa]C[RIGHT])(;B[bb]BM[1];W[aa]))\nnext\n(;C[two])").unwrap();
    let comments: Vec<_> = trees.iter().map(|tree| tree.root().text("C")).collect();
    assert_eq!(comments, [Some("one"), Some("two")]);
    let answers: Vec<_> = trees[0].root().children().collect();
    assert_eq!(answers[0].text("C"), Some("RIGHT"));
    assert_eq!(answers[1].children().count(), 1);
    assert_eq!(trees[1].empty_board().unwrap().size(), 19);
}

#[test]
fn line_breaks_in_text_are_made_alike() {
    let trees = parse("(;C[a\r\nb\rc\\\r\nd])").unwrap();
    assert_eq!(trees[0].root().text("C"), Some("a\nb\ncd"));
}

#[test]
fn a_missing_last_bracket_is_reported() {
    assert!(parse("(;B[aa];W[bb]").unwrap()[0].is_unclosed());
    assert!(!parse(CLEAN).unwrap()[0].is_unclosed());
}

#[test]
fn a_replay_stops_at_any_move_and_knows_whose_turn_it_is() {
    for (moves, played, to_play) in [
        (0, 0, Color::White),
        (1, 1, Color::Black),
        (3, 3, Color::Black),
        (99, 3, Color::Black),
    ] {
        let game = replay(CLEAN, Some(moves));
        assert_eq!(
            (game.position.turns().len(), game.to_play),
            (played, to_play)
        );
    }
    assert_eq!(replay("(;AB[aa]PL[W])", None).to_play, Color::White);
    assert_eq!(replay("(;HA[2]AB[dd][pp])", None).to_play, Color::White);
    assert_eq!(replay("(;AB[aa])", None).to_play, Color::Black);
}

#[test]
fn moves_that_other_rules_allow_are_played() {
    let suicide = replay("(;SZ[5]AW[ba][bb][ac]AB[aa];B[ab])", None);
    assert_eq!(stones(&suicide, Color::Black), "");
    let retaken = replay("(;SZ[5]AB[ba][ab]AW[ca][bb];W[aa];B[ba])", None);
    assert_eq!(stones(&retaken, Color::Black), "A4 B5");
    assert_eq!(stones(&retaken, Color::White), "B4 C5");
}

#[test]
fn komi_is_read_in_points() {
    let komi = |text: &str| parse(&format!("(;KM[{text}])")).unwrap()[0].komi();
    for text in ["7.5", " 7.50", "7,5", "375", "3.75", "750"] {
        assert_eq!(komi(text), Some(Komi::STANDARD), "{text}");
    }
    assert_eq!(komi("-1.5"), Some(Komi::from_halves(-3)));
    assert_eq!((komi(""), komi("NaN")), (None, None));
}

#[test]
fn errors_give_the_place_and_the_cause() {
    for (text, message) in [
        ("hello (there)", "no SGF found"),
        ("(;C[x]\r\n ;B[aa", "line 2, column 4: this \"[\" is never"),
        ("(;C[a[1] b])", "line 1, column 10: property b has no value"),
        ("(;C[a[1]])", "line 1, column 9: unexpected ']'"),
        ("(;GM[3])", "GM[3] is a game other than Go"),
        ("(;SZ[21])", "line 1, column 3: SZ[21] is not a square"),
        ("(;SZ[9:13])", "SZ[9:13] is not a square"),
        (
            "(;SZ[9]\n;B[jj])",
            "line 2, column 2: B[jj] is not on a 9x9",
        ),
        ("(;B[aa];W[aa])", "column 9: move 2 is played at A19"),
        ("(;AB[aa]AW[ab][ba])", "the group at A19 has no liberties"),
    ] {
        let found = fault(text).to_string();
        assert!(found.contains(message), "{text}: {found}");
    }
}

#[test]
fn limits_are_reached_but_not_passed() {
    let nested = |depth: usize| "(;B[]".repeat(depth) + &")".repeat(depth);
    let deepest = replay(&nested(MAX_DEPTH), None);
    assert_eq!(deepest.position.turns().len(), MAX_DEPTH);
    assert_eq!(fault(&nested(MAX_DEPTH + 1)).cause, Cause::TooDeep);
    let line = |node: &str, count| format!("({})", node.repeat(count));
    assert_eq!(fault(&line(";", MAX_NODES + 1)).cause, Cause::TooManyNodes);
    assert_eq!(
        fault(&line(";B[]", MAX_MOVES + 1)).cause,
        Cause::TooManyMoves
    );
    let too_large = read(&vec![b' '; MAX_BYTES + 1]).unwrap_err();
    assert_eq!(too_large.cause, Cause::TooLarge);
}
