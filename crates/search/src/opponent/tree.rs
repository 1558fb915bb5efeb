//! The search tree, as one flat list in which a node's children lie together.

use std::ops::Range;

use crate::fast::Cell;
use crate::playout::prior::Prior;
use crate::tuning::{EXPLORATION, PRIOR_BIAS, RAVE_EQUIVALENCE, UNTRIED_PENALTY};

/// The most memory that the tree takes, even while a part is copied out of it for the next move.
const MAX_TREE_BYTES: usize = 64_000_000;
const MAX_NODES: usize = MAX_TREE_BYTES / 2 / size_of::<Node>();

pub const ROOT: usize = 0;

/// How the move to try next is chosen.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Selection {
    /// For playouts: the best blend of a move's own results and those of playing it later.
    #[default]
    Rave,
    /// For a policy: the best sum of a move's results and a bonus for being likely but little tried.
    Puct,
}

/// A move. Its results are from the side of the player who made it.
#[derive(Clone, Copy, Default)]
pub struct Node {
    cell: u16,
    child_count: u16,
    first_child: u32,
    pub visits: u32,
    /// Results through this move, the imagined ones of its prior included.
    playouts: f32,
    wins: f32,
    /// Results of playouts in which the same player made this move at any later time.
    rave_playouts: f32,
    rave_wins: f32,
    /// How much the move was favoured in advance: for RAVE a bonus, for PUCT its probability.
    bias: f32,
}

impl Node {
    #[inline]
    pub fn with_prior(cell: Cell, prior: Prior) -> Node {
        Node {
            cell: cell as u16,
            playouts: prior.playouts,
            wins: prior.wins,
            bias: PRIOR_BIAS * (prior.wins / prior.playouts - 0.5),
            ..Node::default()
        }
    }

    pub fn with_probability(cell: Cell, probability: f32) -> Node {
        Node {
            cell: cell as u16,
            bias: probability,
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

    pub fn mean(&self) -> Option<f32> {
        (self.playouts > 0.0).then(|| self.wins / self.playouts)
    }

    /// The two means, blended so that the move's own takes over as its visits grow.
    #[inline]
    fn blend(&self) -> f32 {
        let own_weight = 1.0 + self.rave_playouts * (1.0 / RAVE_EQUIVALENCE);
        let wins = self.rave_wins + own_weight * self.wins;
        wins / (self.rave_playouts + own_weight * self.playouts) + self.bias
    }

    #[inline]
    pub fn record(&mut self, reward: f32) {
        self.visits += 1;
        self.playouts += 1.0;
        self.wins += reward;
    }

    #[inline]
    pub fn fade_bias(&mut self) {
        const FADE_FROM: f32 = 8.0;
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
    pub selection: Selection,
    /// The margin, for Black, that the results in the tree are measured against.
    pub aim: f32,
}

impl Tree {
    pub fn new(selection: Selection) -> Tree {
        Tree {
            selection,
            ..Tree::default()
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.nodes.push(Node::default());
        self.aim = 0.0;
    }

    /// Gives a leaf its children. A full tree stays as it is, and the search goes on within it.
    pub fn expand(&mut self, leaf: usize, children: impl ExactSizeIterator<Item = Node>) {
        let first = self.nodes.len();
        if !self.make_room(children.len()) {
            return;
        }
        self.nodes.extend(children);
        self.nodes[leaf].first_child = first as u32;
        self.nodes[leaf].child_count = (self.nodes.len() - first) as u16;
    }

    /// Whether a leaf with so many moves could still be expanded.
    pub fn has_room(&self, children: usize) -> bool {
        self.nodes.len() + children <= MAX_NODES
    }

    /// Grows the list by doubling, but never past the limit.
    fn make_room(&mut self, more: usize) -> bool {
        let needed = self.nodes.len() + more;
        if needed > self.nodes.capacity() && self.has_room(more) {
            let capacity = (2 * needed).min(MAX_NODES);
            self.nodes.reserve_exact(capacity - self.nodes.len());
        }
        self.has_room(more)
    }

    #[inline]
    pub fn most_promising(&self, parent: usize, allowed: impl Fn(Cell) -> bool) -> usize {
        let children = self.nodes[parent].children();
        if self.selection == Selection::Rave {
            return self.best_of(children, allowed, Node::blend);
        }
        let tried = self.nodes[children.clone()]
            .iter()
            .filter(|node| node.visits > 0);
        // The likelier the moves that were tried, the less is expected of the rest.
        let doubt = UNTRIED_PENALTY * tried.map(|node| node.bias).sum::<f32>().sqrt();
        let parent = &self.nodes[parent];
        let untried = 1.0 - parent.mean().unwrap_or(0.5) - doubt;
        let bonus = EXPLORATION * parent.playouts.max(1.0).sqrt();
        self.best_of(children, allowed, |node| {
            node.mean().unwrap_or(untried) + bonus * node.bias / (1.0 + node.playouts)
        })
    }

    #[inline]
    fn best_of(
        &self,
        children: Range<usize>,
        allowed: impl Fn(Cell) -> bool,
        score: impl Fn(&Node) -> f32,
    ) -> usize {
        let (mut best, mut most) = (children.start, f32::MIN);
        for (index, child) in children.clone().zip(&self.nodes[children]) {
            let score = score(child);
            if score > most && allowed(child.cell()) {
                (best, most) = (index, score);
            }
        }
        best
    }

    /// How good a move seems by now. Untried moves of a policy come last, the likeliest first.
    #[inline]
    pub fn worth(&self, node: &Node) -> f32 {
        match self.selection {
            Selection::Rave => node.blend(),
            Selection::Puct => node.mean().unwrap_or(node.bias - 1.0),
        }
    }

    pub fn root_moves(&self) -> &[Node] {
        &self.nodes[self.nodes[ROOT].children()]
    }

    /// A move, and after it the most visited reply to each, as long as any was visited.
    pub fn line_from(&self, first: Node) -> impl Iterator<Item = Cell> {
        let reply = |node: &Node| {
            let replies = self.nodes[node.children()].iter().copied();
            replies
                .filter(|reply| reply.visits > 0)
                .max_by_key(|reply| reply.visits)
        };
        std::iter::successors(Some(first), reply).map(|node| node.cell())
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
    use super::*;

    #[test]
    fn a_full_tree_stops_growing_within_its_limit() {
        let mut tree = Tree::default();
        tree.clear();
        let mut leaf = ROOT;
        while leaf == ROOT || !tree.nodes[leaf - 1].children().is_empty() {
            tree.expand(leaf, (0..362).map(|cell| Node::with_probability(cell, 0.0)));
            leaf += 1;
        }
        let bytes = |tree: &Tree| tree.nodes.capacity() * size_of::<Node>();
        let full = bytes(&tree);
        tree.advance([tree.root_moves()[0].cell()]);
        assert!(full + bytes(&tree) <= 64_000_000);
        assert!(tree.nodes.len() > 1 && full > 16_000_000);
    }
}
