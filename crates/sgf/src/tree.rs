//! A game tree as a file states it: properties, whose moves nobody has checked yet.

use twoeyes_rules::{Color, GameTree, Move, NodeId, PointSet};

use crate::error::Location;
use crate::write::{coordinates, letter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    /// In its modern spelling: `SiZe` and `sz` both become `SZ`.
    pub name: String,
    /// With escapes resolved, and `\n` for every line break.
    pub values: Vec<String>,
    pub location: Location,
}

/// One game or problem, with its variations.
///
/// ```
/// let trees = twoeyes_sgf::read(b"(;SZ[9](;B[ee]C[Right])(;B[aa]C[Too far]))")?;
/// let variations = trees[0].root().children();
/// let comments: Vec<_> = variations.filter_map(|node| node.text("C")).collect();
/// assert_eq!(comments, ["Right", "Too far"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    pub(crate) nodes: GameTree<Vec<Property>>,
    pub(crate) unclosed: bool,
}

impl Tree {
    fn node(&self, id: NodeId) -> Node<'_> {
        Node { tree: self, id }
    }

    pub fn root(&self) -> Node<'_> {
        self.node(NodeId::ROOT)
    }

    /// The root, and then the first child of each node.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes.main_line().map(|id| self.node(id))
    }

    /// Every node, in the file's order.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes.nodes().map(|id| self.node(id))
    }

    /// The file ended before this tree's last `)`. Some programs save like that, but so does a
    /// download that was cut off, so the user should be told.
    pub fn is_unclosed(&self) -> bool {
        self.unclosed
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl<'a> Node<'a> {
    /// The main line first, then the variations.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Node<'a>> + ExactSizeIterator {
        let children = self.tree.nodes.children(self.id);
        children.iter().map(move |&id| self.tree.node(id))
    }

    /// In the file's order. A name can occur more than once.
    pub fn properties(self) -> &'a [Property] {
        &self.tree.nodes[self.id]
    }

    pub fn property(self, name: &str) -> Option<&'a Property> {
        self.properties().iter().find(|found| found.name == name)
    }

    /// The first value of a property, such as the comment `C`.
    pub fn text(self, name: &str) -> Option<&'a str> {
        self.property(name).map(Property::value)
    }
}

impl Property {
    /// The first value. The reader lets no property through without one.
    pub fn value(&self) -> &str {
        self.values.first().map_or("", String::as_str)
    }
}

/// Makes a tree from a file that is not SGF.
pub(crate) struct Builder {
    nodes: GameTree<Vec<Property>>,
    size: u8,
    /// The line of the file from which the latest node came.
    line: u32,
}

impl Builder {
    pub fn new(size: u8, line: u32) -> Builder {
        let mut builder = Builder {
            nodes: GameTree::new(Vec::new()),
            size,
            line,
        };
        builder.set(NodeId::ROOT, "SZ", [size.to_string()]);
        builder
    }

    /// Without a value, it sets nothing.
    pub fn set(&mut self, node: NodeId, name: &str, values: impl IntoIterator<Item = String>) {
        let property = Property {
            name: name.to_owned(),
            values: values.into_iter().collect(),
            location: Location {
                line: self.line,
                column: 1,
            },
        };
        let property = Some(property).filter(|property| !property.values.is_empty());
        self.nodes[node].extend(property);
    }

    pub fn set_points(&mut self, node: NodeId, name: &str, points: PointSet) {
        let size = self.size;
        self.set(node, name, points.iter().map(|at| coordinates(at, size)));
    }

    pub fn add_move(&mut self, after: NodeId, color: Color, played: Move, line: u32) -> NodeId {
        let node = self.nodes.add(after, Vec::new());
        self.line = line;
        let at = played.point().map(|point| coordinates(point, self.size));
        self.set(node, &letter(color).to_string(), [at.unwrap_or_default()]);
        node
    }

    /// How many moves lead to `node`.
    pub fn moves_to(&self, node: NodeId) -> usize {
        self.nodes.depth(node)
    }

    pub fn finish(self, is_cut_off: bool) -> Tree {
        Tree {
            nodes: self.nodes,
            unclosed: is_cut_off,
        }
    }
}
