use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use twoeyes_content::{BookLine, BookPuzzle, BookVerdict, CustomExercise};
use twoeyes_homework::assignment::{IssuedAssignment, Item};
use twoeyes_homework::code::Fault;
use twoeyes_homework::inbox::{Arrival, Inbox};
use twoeyes_homework::roster::students;
use twoeyes_homework::work::{Act, EncodedWork, Visit, Work};
use twoeyes_rules::{Board, Color, Move, Point, Position, Rect};

use super::support::*;

fn points(most: usize) -> impl Strategy<Value = Vec<(u8, u8)>> {
    prop::collection::vec((0..19u8, 0..19u8), 0..most)
}

/// Plays the taps by turns, passing where one is illegal.
fn played(board: Board, taps: Vec<(u8, u8)>) -> Position {
    let (mut position, size) = (Position::new(board).unwrap(), board.size());
    for ((col, row), color) in taps.into_iter().zip(Color::BOTH.into_iter().cycle()) {
        if position
            .play(color, Point::new(col % size, row % size))
            .is_err()
        {
            position.pass(color);
        }
    }
    position
}

fn book() -> impl Strategy<Value = Item> {
    let lines = prop::collection::vec((points(4), any::<Option<String>>()), 1..5);
    (2..=19u8, points(150), points(4), lines).prop_map(|(size, stones, trunk, lines)| {
        let board = *played(Board::new(size).unwrap(), stones).board();
        let line = |(taps, text): (Vec<_>, _)| {
            let position = played(board, [vec![(0, 0)], trunk.clone(), taps].concat());
            let moves = position.turns().iter().map(|turn| turn.played).collect();
            BookLine {
                text,
                ..BookLine::new(moves, Some(BookVerdict::Right))
            }
        };
        let book = BookPuzzle {
            id: "book".into(),
            line: 0,
            board,
            to_play: Color::Black,
            view: Rect::whole_board(size),
            text: None,
            hint: None,
            labels: Vec::new(),
            lines: lines.into_iter().map(line).collect(),
        };
        Item::Own(CustomExercise::Book(book).into())
    })
}

fn any_work() -> impl Strategy<Value = Work> {
    let line = |taps: Vec<_>| {
        Act::Try(
            taps.into_iter()
                .map(|(c, r)| Move::Play(Point::new(c, r)))
                .collect(),
        )
    };
    let act = prop_oneof![
        Just(Act::Hint),
        Just(Act::Solution),
        points(6).prop_map(line)
    ];
    let visit = (0..8usize, any::<u32>(), prop::collection::vec(act, 0..5)).prop_map(
        |(item, seconds, acts)| Visit {
            seconds,
            ..visit_of(item, None, acts)
        },
    );
    let issued = everything();
    (
        "\\p{L}{1,40}",
        any::<u64>(),
        prop::collection::vec(visit, 0..20),
    )
        .prop_map(move |(name, student, visits)| work(&issued, &name, student, visits))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_position_and_its_lines_come_out_of_a_link(items in prop::collection::vec(book(), 1..4)) {
        let code = issue("Own", items.clone()).code;
        prop_assert_eq!(IssuedAssignment::read(&code).unwrap().assignment.items, items);
    }

    #[test]
    fn any_work_comes_out_of_any_message(
        work in any_work(), before in ".{0,40}", after in ".{0,40}", width in 1..200usize,
    ) {
        let code = code(&work);
        let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let message = format!("{before}{}{after}", lines.join("\r\n> "));
        prop_assert_eq!(EncodedWork::read(&message).unwrap().work, work);
    }

    #[test]
    fn a_cut_code_is_called_cut_and_never_gets_another_name(work in any_work(), cut: Index) {
        let code = code(&work);
        let text = &code[..5 + cut.index(code.len() - 5)];
        let arrivals = Inbox::default().take(text).unwrap();
        let [Arrival::Broken { fault: Fault::CutOff, name, .. }] = &arrivals[..] else {
            panic!("{arrivals:?}");
        };
        prop_assert!(name.as_ref().is_none_or(|name| *name == work.name), "{name:?}");
    }

    #[test]
    fn a_changed_code_is_never_read(work in any_work(), at: Index, letter in "[A-Za-z0-9_-]") {
        let code = code(&work);
        let (mut changed, at) = (code.clone(), at.index(code.len()));
        changed.replace_range(at..=at, &letter);
        prop_assert_eq!(EncodedWork::read(&changed).is_ok(), changed == code);
    }

    #[test]
    fn hand_ins_add_up_in_any_order(work in any_work(), cuts: [Index; 3], place: Index) {
        let earlier = |cut: &Index| {
            let mut earlier = work.clone();
            earlier.goes.truncate(cut.index(work.goes.len() + 1));
            if let Some(visit) = earlier.goes.last_mut() {
                visit.acts.pop();
                visit.seconds /= 2;
            }
            earlier
        };
        let mut works: Vec<Work> = cuts.iter().map(earlier).collect();
        works.insert(place.index(4), work.clone());
        prop_assert_eq!(&students(&works)[0].goes, &work.goes);
    }
}
