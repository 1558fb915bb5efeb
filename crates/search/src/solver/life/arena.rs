//! A region as a graph of at most 64 nodes, so that any set of points is one machine word.

use twoeyes_rules::{Board, Point, PointSet};

use super::region::{EXIT_RING, Region};
use crate::solver::table::key_of;

/// A set of an arena's nodes.
pub type Nodes = u64;

/// With more empty points than this in play, no budget would be enough.
const MOST_OPEN_POINTS: usize = 36;
/// A group this long that holds most of the core is its body, and is never a sacrifice.
const BODY_STONES: usize = 6;

pub fn is_body(stones: usize, core_stones_in_it: usize, core_stones: usize) -> bool {
    stones >= BODY_STONES && core_stones_in_it * 2 > core_stones
}

/// The single nodes of a set.
#[inline(always)]
pub fn each(mut nodes: Nodes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let node = (nodes != 0).then(|| nodes.trailing_zeros() as usize)?;
        nodes &= nodes - 1;
        Some(node)
    })
}

#[inline(always)]
pub fn several(nodes: Nodes) -> bool {
    nodes & nodes.wrapping_sub(1) != 0
}

/// Whose win an arena can prove. All that lies outside it is taken to help the other side, who may
/// play anywhere in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prover {
    Defender,
    Attacker,
    /// Both sides keep near the stones. That is quick, and only likely to be right.
    Neither,
}

pub struct Arena {
    pub prover: Prover,
    /// Nothing leads out of it, so it proves either side's win.
    pub is_closed: bool,
    /// What each node stands for: one point, or the whole body.
    points: Vec<PointSet>,
    neighbours: [Nodes; 64],
    diagonals: [Nodes; 64],
    /// How many more of a node's diagonals the attacker may hold before an eye there is false.
    spare_diagonals: [u8; 64],
    /// How many edges of the board each node is on.
    edges: [u8; 64],
    /// For each byte of a set, the neighbours of each value of that byte.
    spread: Box<[[Nodes; 256]; 8]>,
    pub all: Nodes,
    pub open: Nodes,
    /// Where the defender plays only to step out, or to capture.
    pub rim: Nodes,
    /// Where the core is out, or joined to a friend.
    pub havens: Nodes,
    /// Where an attacker's stone is safe at once.
    pub anchored: Nodes,
    /// Where an eye could be before any stone is played.
    pub room: Nodes,
    pub core: Nodes,
    pub heart: Nodes,
    pub body: Nodes,
    /// Tells this arena's positions from another's in the table.
    pub salt: u64,
}

impl Arena {
    /// `None` if the region is too large to search.
    pub fn new(region: &Region, ring: usize, prover: Prover) -> Option<Arena> {
        let (board, core) = (&region.board, region.core);
        let all = board.points();
        let [defenders, attackers] =
            [region.defender, region.defender.opponent()].map(|color| board.stones(color));
        let mut extent = region.rings[ring];
        let unknown = |extent| all - extent - region.wall - region.friends;
        // A group of the side that the outside helps is safe if it touches the outside.
        let helped = if prover == Prover::Attacker {
            defenders - core.flood(defenders)
        } else {
            attackers
        };
        let safe = unknown(extent).grown(extent & helped).flood(helped);
        extent -= safe;
        let exits = region.exits & extent;
        let shore = region.shore & extent;
        let border = unknown(extent).grown(extent) - exits - shore;
        let friendly = region.friends.grown(extent);
        let mut wall = region.wall;
        let is_closed = safe.is_empty() && border.is_empty();
        let prover = if is_closed && prover != Prover::Neither {
            Prover::Attacker
        } else {
            prover
        };
        let by_open_ground = (exits | shore).grown(extent);
        let (anchored, havens) = if prover == Prover::Attacker {
            // A stone that is only beside the shore can still be chased along the edge.
            (
                (wall | exits).grown(extent) | shore,
                friendly | exits | border,
            )
        } else {
            wall |= safe;
            (
                wall.grown(extent) | by_open_ground | border,
                friendly | exits,
            )
        };
        let body = board
            .groups_in(region.defender, core)
            .map(|group| group.stones)
            .find(|&stones| is_body(stones.len(), (stones & core).len(), core.len()));
        let singles = extent - body.unwrap_or_default();
        let points: Vec<PointSet> = singles.iter().map(PointSet::from).chain(body).collect();
        if points.len() > 64 || (region.open & board.empty()).len() > MOST_OPEN_POINTS {
            return None;
        }
        let nodes = |set| nodes_in(&points, set);
        let rim = match prover {
            Prover::Attacker => shore,
            Prover::Defender => exits | shore,
            Prover::Neither => extent - region.rings[EXIT_RING - 1],
        };
        let room = if prover == Prover::Neither {
            singles & region.open
        } else {
            singles
        };
        let room = room - anchored - havens - by_open_ground;
        let mut arena = Arena {
            prover,
            is_closed,
            neighbours: [0; 64],
            diagonals: [0; 64],
            spare_diagonals: [0; 64],
            edges: [0; 64],
            spread: Box::new([[0; 256]; 8]),
            all: nodes(extent),
            open: nodes(region.open),
            rim: nodes(rim),
            havens: nodes(havens),
            anchored: nodes(anchored),
            room: nodes(room),
            core: nodes(core),
            heart: nodes(region.heart),
            body: body.map_or(0, nodes),
            salt: 0,
            points,
        };
        arena.link(board, singles, wall);
        let sets = [
            arena.open,
            arena.rim,
            arena.havens,
            arena.anchored,
            arena.room,
            arena.core,
            arena.heart,
        ];
        arena.salt = key_of(&(extent, body, prover, sets, arena.spare_diagonals));
        Some(arena)
    }

    fn link(&mut self, board: &Board, singles: PointSet, wall: PointSet) {
        let size = board.size();
        for node in 0..self.points.len() {
            self.neighbours[node] = self.nodes(board.beside(self.points[node]));
        }
        for (node, point) in singles.iter().enumerate() {
            let diagonals: PointSet = point.diagonals(size).collect();
            self.diagonals[node] = self.nodes(diagonals);
            self.edges[node] = 4 - point.neighbours(size).count() as u8;
            let on_edge = self.edges[node] > 0;
            match u8::from(!on_edge).checked_sub((diagonals & wall).len() as u8) {
                Some(spare) => self.spare_diagonals[node] = spare,
                None => self.room &= !(1 << node),
            }
        }
        let bytes = self.points.len().div_ceil(8);
        for (byte, spread) in self.spread.iter_mut().enumerate().take(bytes) {
            for value in 1..256_usize {
                let lowest = byte * 8 + value.trailing_zeros() as usize;
                spread[value] = spread[value & (value - 1)] | self.neighbours[lowest];
            }
        }
    }

    pub fn nodes(&self, points: PointSet) -> Nodes {
        nodes_in(&self.points, points)
    }

    pub fn points(&self, nodes: Nodes) -> PointSet {
        each(nodes).map(|node| self.points[node]).collect()
    }

    pub fn point(&self, node: usize) -> Option<Point> {
        self.points.get(node)?.first()
    }

    #[inline(always)]
    pub fn neighbours(&self, node: usize) -> Nodes {
        self.neighbours[node & 63]
    }

    #[inline(always)]
    pub fn diagonals(&self, node: usize) -> Nodes {
        self.diagonals[node & 63]
    }

    #[inline(always)]
    pub fn spare_diagonals(&self, node: usize) -> u32 {
        self.spare_diagonals[node & 63].into()
    }

    #[inline(always)]
    pub fn edges(&self, node: usize) -> u32 {
        self.edges[node & 63].into()
    }

    /// Whether the attacker's stones on `held` make an eye at `node` false.
    #[inline(always)]
    pub fn is_false(&self, node: usize, held: Nodes) -> bool {
        let held = self.diagonals(node) & held;
        if self.spare_diagonals[node & 63] == 0 {
            held != 0
        } else {
            several(held)
        }
    }

    /// Every node that has a neighbour in `nodes`.
    #[inline(always)]
    pub fn beside(&self, nodes: Nodes) -> Nodes {
        let part = |byte: usize| self.spread[byte][(nodes >> (8 * byte)) as u8 as usize];
        let low = part(0) | part(1) | part(2) | part(3);
        if self.all >> 32 == 0 {
            low
        } else {
            low | part(4) | part(5) | part(6) | part(7)
        }
    }

    #[inline(always)]
    pub fn flood(&self, seeds: Nodes, within: Nodes) -> Nodes {
        let mut reached = seeds & within;
        loop {
            let further = reached | self.beside(reached) & within;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// The connected parts of a set.
    #[inline(always)]
    pub fn parts(&self, mut nodes: Nodes) -> impl Iterator<Item = Nodes> {
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if nodes == 0 {
                    return None;
                }
                let part = self.flood(nodes & nodes.wrapping_neg(), nodes);
                nodes &= !part;
                Some(part)
            },
        )
    }
}

fn nodes_in(nodes: &[PointSet], set: PointSet) -> Nodes {
    let bits = nodes.iter().enumerate();
    bits.fold(0, |all, (node, points)| {
        all | Nodes::from(points.intersects(set)) << node
    })
}
