//! Servers' game records, text diagrams, and what programs leave unsaid in SGF.

use twoeyes_rules::{Color, Komi};
use twoeyes_sgf::{Tree, parse_any};

const GIB: &str = "\\HS
\\[GAMEBLACKNAME=(;-) (5K)\\]
\\[GAMEINFOMAIN=GBKIND:3,GRLT:3,ZIPSU:0,GONGJE:5,LINE:19\\]
\\HE
\\GS
2 1 0
5 0 &4
INI 0 1 3 &4
STO 0 2 2 16 15
SKI 0 3
STO 0 4 2 2 5
STO 0 5 1 9 18
\\GE
";
const NGF: &str =
    "Club night\n9\nwhite 2K\nblack 4K\nsite\n0\n0\n6\n20240203 [19:00]\n5\nWhite wins\n3
PMABBCDDC\nPMACWAAAA\nPMADBJBBJ\n";

fn tree(text: &str) -> Tree {
    let mut trees = parse_any(text).unwrap_or_else(|why| panic!("{text}: {why}"));
    assert_eq!(trees.len(), 1, "{text}");
    trees.remove(0)
}

/// "9: B8 / C3": the size, Black's stones and White's, after so many moves.
fn stones(text: &str, moves: Option<usize>) -> String {
    let board = *tree(text).replay(moves).unwrap().position.board();
    let [black, white] = Color::BOTH.map(|color| board.stones(color));
    format!("{}: {black} / {white}", board.size())
}

fn moves(text: &str) -> String {
    let position = tree(text).replay(None).unwrap().position;
    let turns = position.turns().iter();
    let turns: Vec<_> = turns
        .map(|it| format!("{} {}", it.color, it.played))
        .collect();
    turns.join(", ")
}

fn fault(text: &str) -> String {
    parse_any(text).unwrap_err().to_string()
}

#[test]
fn a_tygem_game_has_its_handicap_passes_and_komi() {
    assert_eq!(stones(GIB, Some(0)), "19: D4 D16 Q16 / ");
    assert_eq!(moves(GIB), "white R4, black pass, white C14, black K1");
    assert_eq!(tree(GIB).komi(), Some(Komi::HALF));
    let older = GIB.replace("GAMEINFOMAIN=", "GAMEGONGJE=65\\]\n\\[OTHER=");
    assert_eq!(tree(&older).komi(), Some(Komi::JAPANESE));
}

#[test]
fn a_wbaduk_game_has_its_size_handicap_passes_and_komi() {
    assert_eq!(moves(NGF), "black B7, white pass, black J9");
    assert_eq!(tree(NGF).komi(), Some(Komi::JAPANESE));
    let handicap = NGF.replace("site\n0\n0\n6", "site\n2\n0\n0");
    assert_eq!(stones(&handicap, Some(0)), "9: C3 G7 / ");
    assert_eq!(moves(&NGF.replace("Club night", "2024")), moves(NGF));
}

#[test]
fn a_servers_record_has_its_result() {
    let gib = |ending| GIB.replace("GRLT:3,ZIPSU:0", ending);
    let ngf = |ending| NGF.replace("White wins", ending);
    for (record, expected) in [
        (gib("GRLT:3,ZIPSU:0"), Some("B+R")),
        (gib("GRLT:1,ZIPSU:125"), Some("W+12.5")),
        (gib("GRLT:8"), Some("W+T")),
        (gib("\\]\n\\[GAMETAG=W0,Z30"), Some("B+3")),
        (gib("GRLT:255,ZIPSU:0"), None),
        (ngf("White wins"), Some("W+")),
        (ngf("Black wins by 2.5!"), Some("B+2.5")),
        (ngf("Black wins by resign!"), Some("B+R")),
        (ngf("Black loses on time"), Some("W+T")),
        (ngf("Void game"), None),
    ] {
        let tree = tree(&record);
        assert_eq!(tree.info("RE").map(|it| it.value()), expected, "{record}");
    }
}

#[test]
fn a_record_reads_the_same_with_any_line_ends_and_says_when_it_is_cut_off() {
    for (record, last_line) in [(GIB, "\\GE"), (NGF, "PMADBJBBJ")] {
        for ending in ["\r\n", "\r", " \n"] {
            let saved = format!("\u{feff}{}", record.replace('\n', ending));
            assert_eq!(moves(&saved), moves(record));
        }
        assert!(!tree(record).is_unclosed());
        assert!(tree(&record.replace(last_line, "")).is_unclosed());
    }
}

#[test]
fn handicap_stones_that_the_file_does_not_place_stand_on_their_fixed_points() {
    let start = |rest: &str| stones(&format!("(;{rest})"), Some(0));
    assert_eq!(start("HA[2];W[qf]"), "19: D4 Q16 / ");
    assert_eq!(start("SZ[9]HA[5]"), "9: C3 G3 E5 C7 G7 / ");
    assert_eq!(start("HA[3];W[qf]"), "19: D4 D16 Q16 / ");
    assert_eq!(start("HA[3];W[dd]"), "19: D4 Q4 Q16 / ");
    assert_eq!(start("HA[2];AB[aa][bb];W[qf]"), "19: B18 A19 / ");
    for placed_otherwise in ["HA[2];B[cc];B[qq];W[dd]", "HA[1];W[qf]", "HA[2];W[pd]"] {
        assert_eq!(start(placed_otherwise), "19:  / ");
    }
}

#[test]
fn fox_writes_komi_in_hundredths() {
    let komi = |rest: &str| tree(&format!("(;{rest})")).komi().unwrap().points();
    let fox = |rest: &str| komi(&format!("AP[GNU Go:3.8]{rest}AP[foxwq]"));
    let written = [
        "KM[50]",
        "KM[-50]",
        "KM[650]",
        "KM[6.5]",
        "KM[350]RU[Chinese]",
    ];
    assert_eq!(written.map(fox), [0.5, -0.5, 6.5, 6.5, 7.0]);
    assert_eq!(komi("KM[50]"), 50.0);
}

#[test]
fn points_may_be_written_by_their_names() {
    let named = "(;AB[A1][j10];B[R16];W[d4];B[Pass])";
    assert_eq!(moves(named), "black R16, white D4, black pass");
    assert_eq!(stones(named, Some(0)), "19: A1 J10 / ");
    assert!(tree("(;SZ[9];B[R16])").replay(None).is_err());
}

#[test]
fn a_diagram_lies_where_its_edges_or_coordinates_put_it() {
    for (text, expected) in [
        ("$$\n$$ | . X\n$$ | O .\n$$ +----", "19: B2 / A1"),
        ("$$ -----\n$$ . X |\n$$ O , |", "19: T19 / S18"),
        ("$$Wc13 Title\n$$ ---\n$$ .X|\n$$ O.|", "13: N13 / M12"),
        ("$$ A side\n$$ . X .\n$$ O . .\n$$ -----", "19: K2 / J1"),
        (
            "$$B\n$$ +-----+\n$$ | . X |\n$$ | O . |\n$$ +-----+",
            "2: B2 / A1",
        ),
        (
            "Try this:\n\n. ● .\n○ . .\n. . .\n\nGood luck",
            "3: B3 / A2",
        ),
        ("   R S T\n19 . X .\n18 O . .", "19: S19 / R18"),
        (
            "  A B C\n3 . X . 3\n2(O). . 2     WHITE (O) has captured 2 stones\n1 . . . 1\n  A B C",
            "3: B3 / A2",
        ),
        ("[go]$$\n$$ ---\n$$ . X |\n$$ O . |[/go]", "19: T19 / S18"),
        ("┬●┐\n○┼┤\n┼┼┤", "19: S19 / R18"),
    ] {
        assert_eq!(stones(text, None), expected, "{text}");
    }
}

#[test]
fn a_diagram_keeps_its_marks_and_plays_its_numbers() {
    let text =
        "$$Wm11 White lives, 14 at a\n$$ | Y Q a x\n$$ | 2 1 3 6\n$$ +-------\n$$ [a|SomePage]";
    assert_eq!(stones(text, Some(0)), "19: A2 / B2");
    assert_eq!(moves(text), "white B1, black A1, white C1, black C2");
    let tree = tree(text);
    let marked = tree.root().properties().iter();
    let marked = marked.filter(|it| matches!(it.name.as_str(), "TR" | "LB"));
    let marked: Vec<&str> = marked.map(|it| it.value()).collect();
    assert_eq!(marked, ["ar", "br", "cr:a", "dr:x"]);
    assert_eq!(tree.root().text("C"), Some("White lives, 14 at a"));
}

#[test]
fn the_words_beside_a_diagram_without_a_title_are_its_comment() {
    let comments = |text: &str| {
        let trees = parse_any(text).unwrap();
        let comments = trees
            .iter()
            .map(|it| it.root().text("C").unwrap_or_default());
        comments.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(comments("One\n\nX .\n. .\n\nTwo\nO .\n. ."), "One Two");
    assert_eq!(comments("X .\n. .\nOne\n\nO .\n. .\nTwo"), "One Two");
    assert_eq!(comments("One\n$$\n$$ | X ."), "One");
}

#[test]
fn diagrams_of_one_position_are_its_variations() {
    let diagram =
        |title: &str, row: &str| format!("$$B {title}\n$$ | {row}\n$$ +------\n\nWords.\n");
    let page = [
        ("Task", "O . ."),
        ("Failure", "O . 1"),
        ("Solution", "O 1 ."),
        ("Next", "X . ."),
    ];
    let trees = parse_any(&page.map(|(title, row)| diagram(title, row)).concat()).unwrap();
    let titles: Vec<_> = trees[0].root().children().map(|it| it.text("C")).collect();
    assert_eq!(
        (trees.len(), titles),
        (2, vec![Some("Failure"), Some("Solution")])
    );
}

#[test]
fn a_diagram_in_an_sgf_comment_is_only_a_comment() {
    assert_eq!(
        stones("(;SZ[5]C[\n$$ | X .\n$$ +---]AW[aa])", None),
        "5:  / A5"
    );
}

#[test]
fn faults_name_their_line_and_cause() {
    for (text, message) in [
        (
            "Dear all,\nsee you soon.",
            "no SGF found, and no Tygem game",
        ),
        (
            &GIB.replace("16 15", "19 15"),
            "line 9: \"STO 0 2 2 19 15\" is not a move",
        ),
        (
            &GIB.replace("0 1 3 &", "0 1 12 &"),
            "line 8: \"INI 0 1 12 &4\" is not a handicap",
        ),
        (
            &NGF.replace("BJBBJ", "BKBBK"),
            "line 15: \"PMADBKBBK\" is not a move",
        ),
        (
            &NGF.replace("\n9\n", "\n21\n"),
            "line 2: \"21\" is not a board size",
        ),
        ("\n$$B\n$$ | . X\n$$ | . ! .", "line 4: '!' is not X"),
        ("Hi\n. . X\n. O\n. . .", "line 3: this row has 2 points"),
        (". . X\n. O .", "line 1: this diagram is not square"),
        (
            "$$9\n$$ | . X |",
            "edges are 2 lines apart, but the board is 9x9",
        ),
        ("$$\n$$ | 1 . 1", "has move 1 twice"),
    ] {
        assert!(fault(text).contains(message), "{text}: {}", fault(text));
    }
}
