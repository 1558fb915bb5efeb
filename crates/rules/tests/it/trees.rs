//! Random trees, held against one position for each node.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use twoeyes_rules::{Color, GameTree, Move, NodeId, Point, Position};

/// A node to play from, or else the latest, and a move. A 3x3 board repeats itself often.
fn tries() -> impl Strategy<Value = Vec<(Option<Index>, Color, Move)>> {
    let stone = (0..3u8, 0..3u8).prop_map(|(col, row)| Move::Play(Point::new(col, row)));
    let one = (
        prop::option::weighted(0.1, any::<Index>()),
        prop::sample::select(&Color::BOTH[..]),
        prop_oneof![9 => stone, 1 => Just(Move::Pass)],
    );
    prop::collection::vec(one, 0..150)
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_variation_is_a_game_of_its_own(tries in tries()) {
        let start = Position::empty(3).unwrap();
        let mut tree = GameTree::from(&start);
        let mut positions = BTreeMap::from([(NodeId::ROOT, start)]);
        let mut latest = NodeId::ROOT;
        for (pick, color, played) in tries {
            let nodes: Vec<NodeId> = tree.nodes().collect();
            let from = pick.map_or(latest, |pick| *pick.get(&nodes));
            let expected = positions[&from].after(color, played);
            let reached = tree.play(from, color, played);
            prop_assert_eq!(&reached.map(|node| tree.position(node)), &expected);
            prop_assert_eq!(tree.play(from, color, played), reached, "a move is held once");
            if let (Ok(node), Ok(position)) = (reached, expected) {
                latest = node;
                positions.insert(node, position);
            }
        }
        prop_assert_eq!(tree.nodes().len(), positions.len());
        for (&node, position) in &positions {
            prop_assert_eq!(&tree.position(node), position, "later moves change no line");
            prop_assert_eq!(tree.depth(node), position.turns().len());
        }
        let alone = GameTree::from(&positions[&latest]);
        prop_assert_eq!(&alone.position(alone.main_line().last().unwrap()), &positions[&latest]);
    }

    #[test]
    fn parents_and_children_agree(parents in prop::collection::vec(any::<Index>(), 0..60)) {
        let mut tree = GameTree::new(NodeId::ROOT);
        for parent in parents {
            let parent = *parent.get(&tree.nodes().collect::<Vec<_>>());
            let main_line: Vec<NodeId> = tree.main_line().collect();
            tree.add(parent, parent);
            prop_assert!(tree.main_line().collect::<Vec<_>>().starts_with(&main_line));
        }
        for node in tree.nodes() {
            let children = tree.nodes().skip(1).filter(|&other| tree[other] == node);
            prop_assert_eq!(tree.children(node), children.collect::<Vec<_>>());
            let line = tree.line_to(node);
            prop_assert_eq!((line[0], line[tree.depth(node)]), (NodeId::ROOT, node));
            prop_assert!(line.windows(2).all(|pair| tree.parent(pair[1]) == Some(pair[0])));
        }
    }
}
