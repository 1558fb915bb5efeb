use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twoeyes_rules::{Board, Color, Count, Move, Position};
use twoeyes_search::opponent::{Level, MoveRequest, Opponent};
use twoeyes_search::{benson, ending};

use super::{request, situation};

/// A whole game, in which every move must be legal and leave living groups their eyes.
pub fn game(size: u8, levels: [Level; 2], seed: u64) -> Position {
    let mut now = situation(Board::new(size).unwrap(), Color::Black);
    let mut players = [Opponent::default(), Opponent::default()];
    for turn in 0..40 + 3 * usize::from(size).pow(2) {
        let color = now.to_play;
        let request = MoveRequest {
            playouts: 200,
            ..request(now.clone(), levels[turn % 2], seed ^ turn as u64)
        };
        let mv = players[turn % 2].choose(&request, &mut || 0.0).mv;
        let alive = benson::life(now.position.board(), color).stones;
        now.position.make(color, mv).unwrap();
        if let Move::Play(point) = mv {
            let still_alive = benson::life(now.position.board(), color).stones;
            assert!(alive.is_subset(still_alive), "{point} in {now:?}");
        }
        if now.position.passes_in_a_row() == 2 {
            return now.position;
        }
        now.to_play = color.opponent();
    }
    panic!("the game never ends: {now:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn games_are_legal_and_end(size in 2..=7u8, black in 0..3usize, white in 0..3usize, seed: u64) {
        game(size, [Level::ALL[black], Level::ALL[white]], seed);
    }
}

#[test]
fn normal_beats_easy() {
    let normal_wins = |&seed: &u64| {
        let end = game(7, [Level::Normal, Level::Easy], seed);
        let dead = ending::judge(end.board(), seed).dead;
        let count = Count::new(end.board(), dead, end.captures(), Default::default());
        count.margin().winner() == Some(Color::Black)
    };
    assert!((1..=6).filter(normal_wins).count() >= 5);
}
