//! Exercises as SGF problems, marked in the way that most programs and our own import read.

use twoeyes_content::{BookLine, BookVerdict, CustomExercise, Puzzle};
use twoeyes_rules::{GameTree, Move, NodeId, Point, Rect};
use twoeyes_sgf::{coordinates, move_node, problem_root, property, write_tree};

use crate::report::SolverReport;

/// Properties of our own, which other programs pass over.
pub(crate) const GOAL: &str = "GOAL";
pub(crate) const HINT: &str = "HINT";
pub(crate) const BY_AUTHOR: &str = "author";

/// One game tree. A puzzle that the solver judges takes its variations from `report`.
pub fn to_sgf(exercise: &CustomExercise, report: Option<&SolverReport>) -> String {
    let size = exercise.board().size();
    let mut sgf = problem_root(exercise.board(), exercise.to_play());
    sgf += &property("GN", [exercise.id()]);
    sgf += &property("C", exercise.text());
    sgf += &property(HINT, exercise.hint());
    let view = exercise.view();
    if view != Rect::whole_board(size) {
        let (low, high) = (view.bottom_left(), view.top_right());
        let corners = [
            Point::new(low.col(), high.row()),
            Point::new(high.col(), low.row()),
        ];
        sgf += &property(
            "VW",
            [corners.map(|corner| coordinates(corner, size)).join(":")],
        );
    }
    let lines = match exercise {
        CustomExercise::Proved(Puzzle { problem, .. }) => {
            let other = problem
                .other
                .map(|other| format!(" {other}"))
                .unwrap_or_default();
            sgf += &property(
                GOAL,
                [format!("{} {}{other}", problem.goal, problem.target)],
            );
            sgf += &property(
                "TR",
                exercise
                    .stake()
                    .iter()
                    .map(|stone| coordinates(stone, size)),
            );
            report.map(SolverReport::right_lines).unwrap_or_default()
        }
        CustomExercise::Book(book) => {
            sgf += &property(GOAL, [BY_AUTHOR]);
            sgf += &labels(&book.labels, size);
            book.lines.clone()
        }
    };
    let tree = tree_of(&lines);
    let movers = [exercise.to_play().opponent(), exercise.to_play()];
    write_tree(&tree, |node| {
        if node == NodeId::ROOT {
            return sgf.clone();
        }
        let (played, line) = tree[node];
        let is_end = tree.children(node).is_empty();
        let remarks = line.map(|line| remarks(line, is_end, size));
        move_node(movers[tree.depth(node) % 2], played, size) + &remarks.unwrap_or_default()
    })
}

fn labels(labels: &[(Point, String)], size: u8) -> String {
    property(
        "LB",
        labels
            .iter()
            .map(|(point, label)| format!("{}:{label}", coordinates(*point, size))),
    )
}

/// Each move, with the line that ends there.
fn tree_of(lines: &[BookLine]) -> GameTree<(Move, Option<&BookLine>)> {
    let mut lines: Vec<&BookLine> = lines.iter().collect();
    // The main line is a right one, for programs that go by nothing else.
    lines.sort_by_key(|line| !line.is_right());
    let mut tree = GameTree::new((Move::Pass, None));
    for line in lines {
        let end = line.moves.iter().fold(NodeId::ROOT, |node, &played| {
            tree.find_or_add(node, (played, None), |a, b| a.0 == b.0)
        });
        tree[end].1.get_or_insert(line);
    }
    tree
}

fn remarks(line: &BookLine, is_end: bool, size: u8) -> String {
    let verdict = line.verdict.map(|verdict| match verdict {
        BookVerdict::Right => "RIGHT",
        BookVerdict::Wrong => "Wrong.",
    });
    let parts: Vec<&str> = verdict.into_iter().chain(line.text.as_deref()).collect();
    let comment = property("C", Some(parts.join("\n")).filter(|text| !text.is_empty()));
    let unclear = property("UC", (is_end && verdict.is_none()).then_some("1"));
    comment + &unclear + &labels(&line.labels, size)
}
