use twoeyes_authoring::check::prove_puzzle;
use twoeyes_content::{self as content, Puzzle};
use twoeyes_judge::theme::Theme;
use twoeyes_mine::limited::Limited;
use twoeyes_mine::{PuzzleBank, Quota, mine, pack_toml, regraded, standard_quotas};
use twoeyes_rules::Color;
use twoeyes_search::solver::{Goal, Problem};

fn mined(theme: Theme, seed: u64) -> Vec<Puzzle> {
    let quota = Quota {
        theme,
        ratings: 400..=1200,
        count: 2,
    };
    let mut bank = PuzzleBank::default();
    mine(&mut bank, &[quota], seed, 200, |_, _| {});
    bank.pack(theme).to_vec()
}

#[test]
fn each_source_fills_a_quota_with_puzzles_that_pass_the_check() {
    for theme in [Theme::CaptureInOne, Theme::MakeTwoEyes, Theme::Status] {
        let file = content::load("pack.toml", pack_toml(&mined(theme, 1)).as_bytes());
        assert_eq!((file.puzzles.len(), file.errors), (2, vec![]), "{theme:?}");
        for puzzle in file.puzzles {
            assert!(prove_puzzle(&puzzle).is_some());
            assert_eq!(puzzle.themes[0], theme);
            assert!((400..=1200).contains(&puzzle.rating));
            assert_eq!(regraded(&puzzle), Some(puzzle));
        }
    }
}

#[test]
fn the_seed_alone_decides_the_puzzles() {
    let first = mined(Theme::CaptureInOne, 7);
    let one_thread = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    assert_eq!(one_thread.install(|| mined(Theme::CaptureInOne, 7)), first);
    assert_ne!(mined(Theme::CaptureInOne, 8), first);
}

#[test]
fn a_puzzle_in_the_bank_is_not_found_again() {
    let mut bank = PuzzleBank::default();
    let quota = |count| Quota {
        theme: Theme::CaptureInOne,
        ratings: 400..=2000,
        count,
    };
    mine(&mut bank, &[quota(2)], 3, 200, |_, _| {});
    mine(&mut bank, &[quota(4)], 3, 200, |_, _| {});
    let pack = bank.pack(Theme::CaptureInOne);
    let boards: std::collections::HashSet<_> = pack.iter().map(|it| it.problem.board).collect();
    assert_eq!(boards.len(), 4);
}

#[test]
fn the_standard_quotas_cover_every_theme_that_can_be_mined() {
    let quotas = standard_quotas();
    for theme in Theme::ALL {
        let planned = quotas.iter().filter(|quota| quota.theme == theme);
        let count: usize = planned.map(|quota| quota.count).sum();
        assert_eq!(count >= 40, twoeyes_mine::can_mine(theme), "{theme:?}");
    }
}

#[test]
fn a_limited_solver_sees_a_snapback_only_if_it_reads_three_moves() {
    let board = ".......\n.......\n..XXX..\n.XOOXO.\n.X..OO.\n.XXOO..\n.......";
    let problem = Problem::new(
        board.parse().unwrap(),
        Color::Black,
        Goal::Capture,
        "C4".parse().unwrap(),
    );
    let finds = |solver: Limited| {
        let moves = (0..8).map(|seed| solver.choose(&problem, seed).unwrap().to_string());
        moves.filter(|played| played == "D3").count()
    };
    assert_eq!(finds(Limited::Plies(3)), 8);
    assert!(finds(Limited::Plies(1)) < 8);
}

#[test]
#[allow(deprecated)]
fn the_released_names_still_work() {
    use twoeyes_mine::{Bank, Order, standard_orders};

    let order = Order {
        theme: Theme::Ladder,
        ratings: 400..=699,
        count: 60,
    };
    assert!(standard_orders().contains(&order));
    assert_eq!(order.missing(&Bank::default()), 60);
}
