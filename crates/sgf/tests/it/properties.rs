use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use twoeyes_rules::{
    Board, ByColor, Color, GameTree, Komi, Move, Point, Position, handicap_points,
};
use twoeyes_sgf::{GameInfo, read, write, write_game};

fn game() -> impl Strategy<Value = Position> {
    let taps = prop::collection::vec((0..19u8, 0..19u8), 0..120);
    (2..=19u8, 0..=9u8, taps).prop_map(|(size, handicap, taps)| {
        let mut board = Board::new(size).unwrap();
        for point in handicap_points(size, handicap).unwrap_or_default() {
            board.set(point, Some(Color::Black));
        }
        let mut position = Position::new(board).unwrap();
        for ((col, row), color) in taps.into_iter().zip(Color::BOTH.into_iter().cycle()) {
            let point = Point::new(col % size, row % size);
            if position.play(color, point).is_err() {
                position.pass(color);
            }
        }
        position
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_game_reads_back_and_text_stays_text(
        position in game(),
        halves in -40..40i16,
        text in r"[\[\]\\();:BWa é碁\n]{1,30}",
    ) {
        let info = GameInfo {
            players: ByColor::from_fn(|_| text.clone()),
            comment: text.clone(),
            komi: Komi::from_halves(halves),
            ..GameInfo::default()
        };
        let trees = read(write(&position, &info).as_bytes())?;
        prop_assert_eq!(trees.len(), 1);
        prop_assert_eq!(trees[0].replay(None)?.position, position);
        prop_assert_eq!(trees[0].komi(), Some(info.komi));
        for name in ["PB", "PW", "C"] {
            prop_assert_eq!(trees[0].root().text(name), Some(text.as_str()));
        }
    }

    #[test]
    fn variations_read_back_in_their_order(
        position in game(),
        tries in prop::collection::vec((any::<Index>(), 0..19u8, 0..19u8), 0..40),
    ) {
        let (size, mut game) = (position.size(), GameTree::from(&position));
        for (from, col, row) in tries {
            let from = *from.get(&game.nodes().collect::<Vec<_>>());
            _ = game.play(from, Color::White, Point::new(col % size, row % size).into());
        }
        let trees = read(write_game(&game, &GameInfo::default()).as_bytes())?;
        let mut pairs = vec![(game.nodes().next().unwrap(), trees[0].root())];
        while let Some((ours, read)) = pairs.pop() {
            let moves: Vec<(Color, Move)> = read.moves(size).collect::<Result<_, _>>()?;
            prop_assert_eq!(moves, Vec::from_iter(game[ours].turn().map(|it| (it.color, it.played))));
            prop_assert_eq!(read.children().len(), game.children(ours).len());
            pairs.extend(game.children(ours).iter().copied().zip(read.children()));
        }
    }

    #[test]
    fn a_damaged_file_never_panics_and_its_error_is_one_line(
        position in game(),
        damage in prop::collection::vec(
            (any::<Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b"()[];:\\ABWt9"[..])]),
            1..6,
        ),
    ) {
        let mut bytes = write(&position, &GameInfo::default()).into_bytes();
        let mut with_tail = bytes.clone();
        with_tail.extend(damage.iter().map(|it| it.1).filter(|&byte| byte != b'('));
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Err(error) = read(&bytes).and_then(|trees| trees[0].replay(None)) {
            prop_assert_eq!(error.to_string().lines().count(), 1);
        }
        // The same damage after the last bracket spoils nothing.
        prop_assert_eq!(read(&with_tail)?[0].replay(None)?.position, position);
    }

    #[test]
    fn a_file_that_is_cut_off_never_passes_for_whole(position in game(), cut in any::<Index>()) {
        let file = write(&position, &GameInfo::default());
        let kept = &file.as_bytes()[..cut.index(file.trim_end().len())];
        prop_assert!(read(kept).map_or(true, |trees| trees[0].is_unclosed()));
        // What is cut between two values is still read, as far as it goes.
        if kept.ends_with(b"]") {
            let turns = read(kept)?[0].replay(None)?.position.turns().len();
            prop_assert_eq!(turns, kept.iter().filter(|&&byte| byte == b';').count() - 1);
        }
    }
}
