//! A game tree. Its nodes lie in one list, so that nothing recurses on depth, not even `Drop`.

use crate::error::Location;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    /// In its modern spelling: `SiZe` and `sz` both become `SZ`.
    pub name: String,
    /// With escapes resolved, and `\n` for every line break.
    pub values: Vec<String>,
    pub location: Location,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub properties: Vec<Property>,
    pub children: Vec<usize>,
}

/// One game or problem, with its variations.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The root comes first.
    pub(crate) entries: Vec<Entry>,
    pub(crate) unclosed: bool,
}

impl Tree {
    pub fn root(&self) -> Node<'_> {
        Node {
            tree: self,
            index: 0,
        }
    }

    /// The root, and then the first child of each node.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        std::iter::successors(Some(self.root()), |node| node.children().next())
    }

    /// Every node, in the file's order.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|index| Node { tree: self, index })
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
    index: usize,
}

impl<'a> Node<'a> {
    /// The main line first, then the variations.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Node<'a>> + ExactSizeIterator {
        let children = &self.tree.entries[self.index].children;
        children.iter().map(move |&index| Node { index, ..self })
    }

    /// In the file's order. A name can occur more than once.
    pub fn properties(self) -> &'a [Property] {
        &self.tree.entries[self.index].properties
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
