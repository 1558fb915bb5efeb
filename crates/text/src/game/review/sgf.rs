//! A review as SGF: the game with its comments, each moment's other line, and the variations that
//! were explored.

use std::collections::BTreeMap;

use twoeyes_game::review::{GameReview, Transcript};
use twoeyes_locale::t;
use twoeyes_rules::{Color, GameTree, NodeId, PointSet};
use twoeyes_sgf::{coordinates, move_node, property, write_tree};

use super::{caveat, comment, moment, result};
use crate::game::{self, lead, sentences};

/// `tree` has the game as its main line. `date` is `YYYY-MM-DD`, for a game that was played here.
pub fn sgf(review: &GameReview, tree: &GameTree, date: &str) -> String {
    let (game, mut tree) = (review.game(), tree.clone());
    let (record, size) = (&game.record, game.record.position.size());
    let game_nodes: Vec<NodeId> = tree.main_line().take(record.moves() + 1).collect();
    let mut comments = BTreeMap::<NodeId, Vec<String>>::new();
    let mut marks = BTreeMap::<NodeId, PointSet>::new();
    let mut say = |node, sentence| comments.entry(node).or_default().push(sentence);
    for moment in review.moments() {
        let played = game_nodes[moment.at + 1];
        say(played, comment(moment, record));
        marks.extend(
            moment
                .contrast
                .consequence
                .map(|it| (played, it.stones() & tree[played].board().occupied())),
        );
        for is_better in [true, false] {
            let (line, mut node) = (moment.contrast.line(is_better), game_nodes[moment.at]);
            for (index, (color, step)) in line.turns(moment.color).enumerate() {
                // A line that ran on past the last move would read as part of the game.
                if node == game_nodes[record.moves()] {
                    break;
                }
                node = tree.play(node, color, step).unwrap_or(node);
                if index == 0 && node != played {
                    say(
                        node,
                        t!(
                            "review-sgf-line",
                            better = is_better,
                            point = moment::name(step)
                        ),
                    );
                }
            }
        }
    }
    for (&node, &black) in game_nodes.iter().zip(review.leads()).take(record.moves()) {
        say(node, lead(record, black));
    }
    say(
        game_nodes[record.moves()],
        sentences([&caveat(game), &result(game)]),
    );
    write_tree(&tree, |node| {
        let start = match tree[node].turn() {
            Some(turn) => move_node(turn.color, turn.played, size),
            None => root(game, date),
        };
        let marked = marks.get(&node).copied().unwrap_or_default().iter();
        start
            + &property("TR", marked.map(|stone| coordinates(stone, size)))
            + &property("C", comments.get(&node).map(|all| all.join(" ")))
    })
}

fn root(game: &Transcript, date: &str) -> String {
    let Some(header) = &game.header else {
        // The game's own file has the terms. Its comment gives way to the review's.
        let trees = twoeyes_sgf::parse(&game::sgf(&game.record, date)).expect("we wrote it");
        let terms = trees[0]
            .root()
            .properties()
            .iter()
            .filter(|it| it.name != "C");
        return terms.fold(";".into(), |root: String, it| {
            root + &property(&it.name, &it.values)
        });
    };
    let start = game.record.position.start();
    let handicap = Some(header.handicap).filter(|&stones| stones > 0);
    let terms = [
        ("RU", &header.rules),
        ("KM", &header.komi.to_string()),
        ("HA", &handicap.map(|it| it.to_string()).unwrap_or_default()),
        ("PB", &header.players.black),
        ("BR", &header.ranks.black),
        ("PW", &header.players.white),
        ("WR", &header.ranks.white),
        ("DT", &header.date),
        ("RE", &header.result),
    ]
    .map(|(name, text)| property(name, Some(text).filter(|text| !text.is_empty())));
    let stones = [("AB", Color::Black), ("AW", Color::White)].map(|(name, color)| {
        property(
            name,
            start
                .stones(color)
                .iter()
                .map(|stone| coordinates(stone, start.size())),
        )
    });
    format!(
        ";GM[1]FF[4]CA[UTF-8]SZ[{}]{}{}",
        start.size(),
        terms.concat(),
        stones.concat()
    )
}
