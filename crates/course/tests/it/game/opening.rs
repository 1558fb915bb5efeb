//! Records from other programs, as games to review.

use twoeyes_game::review::{GameReview, MOST_MOVES, Transcript};
use twoeyes_rules::{Color, GameTree};
use twoeyes_text::game::review as text;

use super::points;

fn read(file: &str) -> Transcript {
    Transcript::read(file, 7).unwrap()
}

#[test]
fn each_servers_record_gives_players_terms_and_moves() {
    let gib = "\\HS\n\\[GAMEBLACKNAME=ana (3K)\\]\n\\[GAMEWHITENAME=bo (2K)\\]\n\\[GAMEGONGJE=65\\]\n\\HE\n\\GS\nINI 0 1 0 &4\nSTO 0 2 1 16 3\n\\GE";
    let ngf = "Game\n19\nbo   2K*\nana   3K*\nclub\n0\n0\n6\n20240101\n5\nWon\n1\nPMABBQEEQ";
    let sgf = "(;PB[ana]BR[3K]PW[bo]WR[2K]KM[6.5](;B[pd])(;B[dd]))";
    for game in [gib, ngf, sgf].map(read) {
        assert_eq!(text::title(&game), "ana (3K) against bo (2K)");
        assert_eq!(text::terms(&game), "19×19, komi 6.5, one move");
        assert_eq!(
            text::side_label(&game, Some(Color::White)),
            "White: bo (2K)"
        );
    }
    for (result, said) in [
        ("B+3.5", "Black won by 3.5 points."),
        ("W+Resign", "White won by resignation."),
        ("B+T", "Black won on time."),
        ("?", "The game ends after one move."),
    ] {
        assert_eq!(text::result(&read(&format!("(;RE[{result}];B[aa])"))), said);
    }
}

#[test]
fn handicap_stones_are_compensated_as_the_records_rules_do() {
    for (rules, komi) in [
        ("Japanese", 3.5),
        ("", 3.5),
        ("AGA", 3.5),
        ("Chinese", 4.5),
        ("NZ", 0.5),
    ] {
        let game = read(&format!("(;HA[4]KM[0.5]RU[{rules}];W[qf])"));
        assert_eq!(game.record.komi().points(), komi, "{rules}");
        assert_eq!(
            game.record.position.start().occupied(),
            points("D4 Q4 D16 Q16")
        );
        assert_eq!(game.after(0).to_play(), Color::White);
    }
}

#[test]
fn the_turn_is_the_records_where_one_colour_moves_twice() {
    let game = read("(;SZ[9]HA[2]AW[aa];B[cc];B[gg];W[ee];W[ec];B[ce])");
    let turns: Vec<Color> = (0..=5).map(|moves| game.after(moves).to_play()).collect();
    let (b, w) = (Color::Black, Color::White);
    assert_eq!(turns, [b, b, w, w, b, w]);
    assert_eq!(
        game.after(3).position.board().occupied(),
        points("A9 C7 G3 E5")
    );
}

#[test]
fn a_fault_is_named_and_the_game_is_kept_up_to_it() {
    let start = "(;SZ[5]AB[ba][ab][bc][de][ed]AW[ca][db][cc];B[cb];W[bb]";
    for (rest, said) in [
        (
            ";B[bb];W[ee])",
            "Move 3 is played at B4, where there is already a stone",
        ),
        (";B[cb])", "Move 3, at C4, takes a ko back at once"),
        (
            ";W[ee])",
            "Move 3, at E1, leaves its own stones without a liberty",
        ),
        (";B[pp])", "Move 3 is not on the board"),
        (
            ";AB[ee];B[de])",
            "Stones are added or removed before move 3",
        ),
        ("", "The file seems to be cut off"),
    ] {
        let game = read(&format!("{start}{rest}"));
        assert_eq!(
            text::caveat(&game),
            format!("{said}, so the review ends with move 2.")
        );
        assert_eq!(game.record.moves(), 2);
    }
    assert_eq!(
        text::caveat(&read("(;B[aa])(;B[bb])")),
        "This is the first of the file’s 2 games."
    );
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_its_cause() {
    let passes = |moves| format!("(;SZ[9]{})", ";B[]".repeat(moves));
    assert_eq!(read(&passes(MOST_MOVES)).record.moves(), MOST_MOVES);
    for (file, reason) in [
        (passes(MOST_MOVES + 1).as_str(), "more than 1000 moves"),
        ("(;AB[aa])", "the record has no moves"),
        ("(;AB[aa];W[aa])", "move 1 is played at A19"),
        ("(;SZ[25];B[aa])", "SZ[25] is not a square board"),
        ("hello", "no SGF found"),
    ] {
        let said = text::open_error(&Transcript::read(file, 0).unwrap_err());
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn a_saved_review_opens_as_the_same_game() {
    let game = read(r"(;SZ[9]HA[2]KM[0.5]RU[Japanese]PB[a\]b\\]RE[W+R]AB[cc][gg];W[ee];W[];B[ce])");
    let tree = GameTree::from(&game.record.position);
    assert_eq!(
        read(&text::sgf(&GameReview::new(game.clone()), &tree, "")),
        game
    );
}

#[test]
fn an_opened_game_of_version_1_is_read_whole() {
    let stored = include_str!("../../fixtures/opened-game-v1.json");
    let game: Transcript = serde_json::from_str(stored).unwrap();
    assert_eq!((game.record.moves(), game.side), (1, Some(Color::White)));
    assert_eq!(text::title(&game), "ana (9k) against White");
    let value: serde_json::Value = serde_json::from_str(stored).unwrap();
    assert_eq!(
        serde_json::to_value(&game).unwrap()["header"],
        value["header"]
    );
}
