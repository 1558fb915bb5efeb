//! Letters and marks on the board. One that cannot be read is left out: it changes no answer.

use twoeyes_rules::{Point, PointSet};
use twoeyes_sgf::{Node, point};

/// SGF's marks, and the label that stands for each.
pub const SHAPES: [(&str, &str); 5] = [
    ("TR", "△"),
    ("SQ", "□"),
    ("CR", "○"),
    ("MA", "×"),
    ("M", "×"),
];

pub fn points(node: Node, name: &str, size: u8) -> PointSet {
    let lists = node.properties().iter().filter(|found| found.name == name);
    lists.filter_map(|list| list.points(size).ok()).collect()
}

pub fn marked(node: Node, size: u8) -> PointSet {
    SHAPES
        .iter()
        .map(|(name, _)| points(node, name, size))
        .collect()
}

/// Adds the node's letters and marks to `labels`, which stays sorted with one label a point.
pub fn add_labels(labels: &mut Vec<(Point, String)>, node: Node, size: u8) {
    let mut add = |at: Point, label: &str| {
        let usable = label
            .chars()
            .filter(|&c| !c.is_whitespace() && !c.is_control() && c != ':');
        let label: String = usable.take(3).collect();
        match labels.binary_search_by_key(&at, |&(point, _)| point) {
            _ if label.is_empty() => {}
            Ok(index) => labels[index].1 = label,
            Err(index) => labels.insert(index, (at, label)),
        }
    };
    for (name, label) in SHAPES {
        points(node, name, size)
            .iter()
            .for_each(|at| add(at, label));
    }
    for property in node.properties() {
        let mut letters = 'A'..='Z';
        for value in &property.values {
            let labelled = match property.name.as_str() {
                "LB" => value
                    .split_once(':')
                    .map(|(at, label)| (at, label.to_owned())),
                "L" => letters
                    .next()
                    .map(|letter| (value.as_str(), letter.to_string())),
                _ => break,
            };
            if let Some((Some(at), label)) = labelled.map(|(at, label)| (point(at, size), label)) {
                add(at, &label);
            }
        }
    }
}
