//! The search tree, as one flat list in which a node's children lie together.

use std::ops::Range;

use super::fast::{Cell, FastBoard};
use super::prior::{self, Prior};
use super::tuning::{PRIOR_BIAS, RAVE_EQUIVALENCE};

/// The most memory that the tree takes, even while a part is copied out of it for the next move.
pub const MAX_TREE_BYTES: usize = 64_000_000;
const MAX_NODES: usize = MAX_TREE_BYTES / 2 / size_of::<Node>();

pub const ROOT: usize = 0;

/// A move. Its results are from the side of the player who made it.
#[derive(Clone, Copy, Default)]
pub struct Node {
    cell: u16,
    child_count: u16,
    first_child: u32,
    pub visits: u32,
    /// Results of playouts through this move, the imagined ones of its prior included.
    playouts: f32,
    wins: f32,
    /// Results of playouts in which the same player made this move at any later time.
    rave_playouts: f32,
    rave_wins: f32,
    bias: f32,
}

impl Node {
    fn new(cell: Cell, prior: Prior) -> Node {
        Node {
            cell: cell as u16,
            playouts: prior.playouts,
            wins: prior.wins,
            bias: PRIOR_BIAS * (prior.mean() - 0.5),
            ..Node::default()
        }
    }

    #[inline]
    pub fn cell(&self) -> Cell {
        self.cell.into()
    }

    #[inline]
    pub fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    /// The two means, blended so that the move's own takes over as its visits grow.
    #[inline]
    pub fn promise(&self) -> f32 {
        let own_weight = 1.0 + self.rave_playouts * (1.0 / RAVE_EQUIVALENCE);
        let wins = self.rave_wins + own_weight * self.wins;
        wins / (self.rave_playouts + own_weight * self.playouts) + self.bias
    }

    #[inline]
    pub fn record(&mut self, reward: f32) {
        const FADE_FROM: f32 = 8.0;
        self.visits += 1;
        self.playouts += 1.0;
        self.wins += reward;
        self.bias *= 1.0 - 0.5 / (self.visits as f32 + FADE_FROM);
    }

    #[inline]
    pub fn record_rave(&mut self, reward: f32, weight: f32) {
        self.rave_playouts += weight;
        self.rave_wins += weight * reward;
    }
}

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    /// The margin, for Black, that the results in the tree count as a win.
    pub aim: f32,
}

impl Tree {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.nodes.push(Node::default());
        self.aim = 0.0;
    }

    /// Gives a leaf its children. A full tree stays as it is, and the search goes on within it.
    pub fn expand<const W: usize>(&mut self, leaf: usize, board: &FastBoard<W>) {
        let first = self.nodes.len();
        if !self.make_room(board.vacant_count() + 1) {
            return;
        }
        prior::for_each_move(board, |cell, prior| self.nodes.push(Node::new(cell, prior)));
        self.nodes[leaf].first_child = first as u32;
        self.nodes[leaf].child_count = (self.nodes.len() - first) as u16;
    }

    /// Grows the list by doubling, but never past the limit.
    fn make_room(&mut self, more: usize) -> bool {
        let needed = self.nodes.len() + more;
        if needed > self.nodes.capacity() && needed <= MAX_NODES {
            let capacity = (2 * needed).min(MAX_NODES);
            self.nodes.reserve_exact(capacity - self.nodes.len());
        }
        needed <= MAX_NODES
    }

    #[inline]
    pub fn most_promising(&self, parent: usize, allowed: impl Fn(Cell) -> bool) -> usize {
        let children = self.nodes[parent].children();
        let (mut best, mut most) = (children.start, f32::MIN);
        for (index, child) in children.clone().zip(&self.nodes[children]) {
            let promise = child.promise();
            if promise > most && allowed(child.cell()) {
                (best, most) = (index, promise);
            }
        }
        best
    }

    pub fn root_moves(&self) -> &[Node] {
        &self.nodes[self.nodes[ROOT].children()]
    }

    /// Keeps only what follows a line of moves, or nothing if the line was never searched.
    pub fn advance(&mut self, line: impl IntoIterator<Item = Cell>) {
        let child = |parent: usize, cell| {
            let mut children = self.nodes[parent].children();
            children.find(|&child| self.nodes[child].cell() == cell)
        };
        let Some(root) = line.into_iter().try_fold(ROOT, child) else {
            return self.clear();
        };
        let mut kept = Vec::with_capacity(self.nodes.len());
        kept.push(self.nodes[root]);
        let mut next = 0;
        while next < kept.len() {
            let children = kept[next].children();
            kept[next].first_child = kept.len() as u32;
            kept.extend_from_slice(&self.nodes[children]);
            next += 1;
        }
        self.nodes = kept;
    }
}

#[cfg(test)]
mod tests {
    use twoeyes_rules::{Board, Color};

    use super::*;
    use crate::opponent::fast::LARGE;

    #[test]
    fn a_full_tree_stops_growing_within_its_limit() {
        let board = FastBoard::<LARGE>::new(&Board::new(19).unwrap(), Color::Black);
        let mut tree = Tree::default();
        tree.clear();
        let mut leaf = ROOT;
        while leaf == ROOT || !tree.nodes[leaf - 1].children().is_empty() {
            tree.expand(leaf, &board);
            leaf += 1;
        }
        let bytes = |tree: &Tree| tree.nodes.capacity() * size_of::<Node>();
        let full = bytes(&tree);
        tree.advance([tree.root_moves()[0].cell()]);
        assert!(full + bytes(&tree) <= 64_000_000);
        assert!(tree.nodes.len() > 1 && full > 16_000_000);
    }
}
