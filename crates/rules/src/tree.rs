use std::iter::successors;
use std::ops::{Index, IndexMut};

use crate::{Board, Color, Illegal, Move, Position, Turn};

/// A game with its variations. Each node's first child carries on its main line.
///
/// By default it holds legal moves, and gives the [`Position`] at any node:
///
/// ```
/// use twoeyes_rules::{Color, GameTree, Position};
///
/// let mut game = Position::empty(9)?;
/// game.play(Color::Black, "E5".parse()?)?;
/// game.play(Color::White, "A1".parse()?)?;
///
/// let mut tree = GameTree::from(&game);
/// let after_e5 = tree.main_line().nth(1).unwrap();
/// let what_if = tree.play(after_e5, Color::White, "C3".parse()?)?;
/// assert_eq!(tree.position(what_if).board().occupied().to_string(), "C3 E5");
/// assert_eq!(tree.position(tree.main_line().last().unwrap()), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its nodes can hold anything else, such as the properties of an SGF file. They lie in one list,
/// so that nothing recurses on depth, not even `Drop`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree<T = GameNode> {
    nodes: Vec<Linked<T>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Linked<T> {
    value: T,
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    depth: usize,
}

/// Names a node for as long as its [`GameTree`] lasts. Another tree may panic on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);
}

impl<T> GameTree<T> {
    pub fn new(root: T) -> GameTree<T> {
        let root = Linked {
            value: root,
            parent: None,
            children: Vec::new(),
            depth: 0,
        };
        GameTree { nodes: vec![root] }
    }

    /// Adds a last child to `parent`.
    pub fn add(&mut self, parent: NodeId, value: T) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Linked {
            value,
            parent: Some(parent),
            children: Vec::new(),
            depth: self.depth(parent) + 1,
        });
        self.nodes[parent.0].children.push(child);
        child
    }

    /// The first child of `parent` that `is_same` as `value`. It is added if there is none.
    pub fn find_or_add(
        &mut self,
        parent: NodeId,
        value: T,
        is_same: impl Fn(&T, &T) -> bool,
    ) -> NodeId {
        let mut children = self.children(parent).iter().copied();
        let found = children.find(|&child| is_same(&self[child], &value));
        found.unwrap_or_else(|| self.add(parent, value))
    }

    pub const fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes.as_slice()[node.0].parent
    }

    /// The main line first, then the variations in the order in which they were added.
    pub const fn children(&self, node: NodeId) -> &[NodeId] {
        self.nodes.as_slice()[node.0].children.as_slice()
    }

    /// How many steps lead from the root to `node`.
    pub const fn depth(&self, node: NodeId) -> usize {
        self.nodes.as_slice()[node.0].depth
    }

    /// Every node in the order in which it was added, so each comes after its parent.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<T> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// The root, and then the first child of each node.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&at| self.children(at).first().copied())
    }

    /// The nodes from the root to `node`, both included.
    pub fn line_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut line: Vec<NodeId> = successors(Some(node), |&at| self.parent(at)).collect();
        line.reverse();
        line
    }
}

impl<T> Index<NodeId> for GameTree<T> {
    type Output = T;

    fn index(&self, node: NodeId) -> &T {
        &self.nodes[node.0].value
    }
}

impl<T> IndexMut<NodeId> for GameTree<T> {
    fn index_mut(&mut self, node: NodeId) -> &mut T {
        &mut self.nodes[node.0].value
    }
}

/// A legal move in a [`GameTree`], and the board after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameNode {
    turn: Option<Turn>,
    board: Board,
}

impl GameNode {
    /// The root has none.
    pub const fn turn(&self) -> Option<Turn> {
        self.turn
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }
}

impl GameTree {
    /// The position at `node`. Its history is the line that leads there, so a board that came up
    /// in another variation is no repetition.
    pub fn position(&self, node: NodeId) -> Position {
        let mut position = Position::starting_from(self[NodeId::ROOT].board);
        for at in self.line_to(node) {
            if let Some(turn) = self[at].turn {
                position.push(turn, self[at].board);
            }
        }
        position
    }

    /// The node that this move leads to from `node`: a new variation, unless the tree has it.
    pub fn play(&mut self, node: NodeId, color: Color, played: Move) -> Result<NodeId, Illegal> {
        let mut position = self.position(node);
        position.make(color, played)?;
        let (turn, board) = (position.last_turn().copied(), *position.board());
        Ok(self.find_or_add(node, GameNode { turn, board }, GameNode::eq))
    }
}

impl From<&Position> for GameTree {
    /// A tree whose only line is the moves of `position`.
    fn from(position: &Position) -> GameTree {
        let (turn, board) = (None, *position.start());
        let mut tree = GameTree::new(GameNode { turn, board });
        let later = position.earlier_boards().iter().skip(1);
        let mut last = NodeId::ROOT;
        for (&turn, &board) in position.turns().iter().zip(later.chain([position.board()])) {
            let turn = Some(turn);
            last = tree.add(last, GameNode { turn, board });
        }
        tree
    }
}
