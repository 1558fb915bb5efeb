use twoeyes_rules::{Board, Color};
use twoeyes_search::opponent::{Reason, Tactic, analyse, reason_for};

use super::*;

#[test]
fn figures_are_from_blacks_side_whoever_moves() {
    for color in Color::BOTH {
        let analysis = analyse(&situation(board(SEKI), color), 1, 400, &mut || 0.0);
        assert!((3.0..20.0).contains(&analysis.lead), "{}", analysis.lead);
        assert!(analysis.win_rate > 0.6);
        let owner = |name: &str| {
            let mut points = analysis.ownership.iter();
            points.find(|(at, _)| at.to_string() == name).unwrap().1
        };
        assert!(owner("F6") > 0.5 && owner("B4") < -0.7 && owner("C9").abs() < 0.3);
    }
}

#[test]
fn even_no_budget_gives_a_move() {
    let empty = situation(Board::new(9).unwrap(), Color::Black);
    let analysis = analyse(&empty, 1, 0, &mut || 1.0);
    assert!(analysis.moves[0].mv.point().is_some());
}

#[test]
fn a_move_is_named_by_what_it_does() {
    let tactic = Reason::Tactic;
    for (bottom_rows, mv, reason) in [
        (
            "......./......./X....../O......",
            "B1",
            Reason::Capture { stones: 1 },
        ),
        (
            "......./..O..../.OXO.../.......",
            "C1",
            Reason::Rescue { stones: 1 },
        ),
        (
            "...X.../..XO.../..O.X../..X....",
            "D2",
            tactic(Tactic::DoubleAtari),
        ),
        (
            "......./.XO..../..XX.../.......",
            "C4",
            tactic(Tactic::Ladder),
        ),
        (".X...../.XO..../.OXX.../.......", "D4", tactic(Tactic::Net)),
        (
            "......./XXXXX../OOOOX../...OX..",
            "B1",
            tactic(Tactic::VitalPoint),
        ),
        ("......./..X.X../......./.......", "D3", Reason::Connect),
        ("......./..O.O../......./.......", "D3", Reason::Cut),
        ("......./......./......./.......", "C3", Reason::Corner),
        (
            "......./......./......./.......",
            "pass",
            Reason::NothingLeft,
        ),
    ] {
        let diagram = format!("......./......./......./{bottom_rows}").replace('/', "\n");
        let situation = situation(board(&diagram), Color::Black);
        assert_eq!(reason_for(&situation, mv.parse().unwrap()), reason, "{mv}");
    }
}
