//! Every kind of claim is accepted where it is true, and refused where it is false.

use twoeyes_content::claim::{ClaimError, Context, SearchProver};
use twoeyes_rules::{Color, Komi, PointSet, Position};

fn judge(rows: &str, truths: &[&str], falsehoods: &[&str]) {
    let position = Position::new(rows.replace(' ', "\n").parse().unwrap()).unwrap();
    let context = Context::new(position, Color::Black, Komi::STANDARD, PointSet::EMPTY);
    let context = context.proving(&SearchProver);
    for claim in truths {
        assert_eq!(context.require(claim), Ok(()), "{claim}");
    }
    for claim in falsehoods {
        let refusal = context.require(claim);
        assert!(
            matches!(refusal, Err(ClaimError::False(_))),
            "{claim}: {refusal:?}"
        );
    }
}

#[test]
fn liberties_and_captures() {
    judge(
        "..... ..X.. .XOX. ..... .....",
        &[
            "atari C3",
            "liberties C3 is C2",
            "liberties C4 = 3",
            "groups black = 3",
            "capturing black is C2",
            "after C2: gone C3 and captures black = 1",
            "after white C2: liberties C3 is B2 D2 C1",
            "after B4: joined B3 C4",
            "not atari C4",
        ],
        &[
            "atari C4",
            "liberties C4 > 3",
            "C1 in liberties C3",
            "gone C3",
            "joined B3 C4",
            "atari C3 and atari C4",
        ],
    );
}

#[test]
fn refused_moves() {
    judge(
        "..... .XO.. XO.O. .XO.O ...O.",
        &[
            "legal C3",
            "suicide E1",
            "after C3: ko B3",
            "after C3 A5 E5: legal B3",
        ],
        &[
            "suicide C3",
            "legal E1",
            "suicide white E1",
            "ko C3",
            "after C3: legal B3",
        ],
    );
}

#[test]
fn life_and_death() {
    judge(
        "....... ....... ....... ....... XXXXX.. OOOOX.. ...OX..",
        &[
            "unsettled B2",
            "right kill B2 is B1",
            "works B1 to kill B2",
            "fails A1 to kill B2",
            "after B1: dead B2",
            "after white B1: alive B2 and eyes B2 = 2 and eye A1",
        ],
        &[
            "alive B2",
            "dead B2",
            "seki B2",
            "works A1 to kill B2",
            "cannot kill B2",
            "after white B1: false-eye A1",
        ],
    );
}

#[test]
fn ladders() {
    judge(
        "......... ......... ......... ....XX... ...XO.... ......... ......... ......... .........",
        &["ladder E5", "after white H2: not ladder E5"],
        &["after white H2: ladder E5"],
    );
}

#[test]
fn counting() {
    judge(
        ".XO.. .XO.. .XO.. .XO.. .XO..",
        &[
            "territory black is A1-A5",
            "area white = 15",
            "score white = 22.5",
            "lead white = 12.5",
            "wins white",
            "dame = 0",
            "owns black A1-B5",
        ],
        &["wins black", "area black = 5", "owns black A1-C5", "passed"],
    );
}
