//! A position inside an arena, and the moves from it.

use twoeyes_rules::{Board, Color, PointSet};

use super::arena::{Arena, Nodes, Prover, each, is_body, several};
use crate::solver::standing::Standing;
use crate::solver::table::mix;

/// Stands for a pass where a node is expected.
pub const PASS: usize = 64;

#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub defenders: Nodes,
    /// The attacker's stones that could still be captured.
    pub attackers: Nodes,
    pub empty: Nodes,
    /// Where an attacker's stone would join the wall. Stones that have joined it are in no set.
    pub anchored: Nodes,
    /// Where a true eye could still be.
    pub room: Nodes,
    /// The group whose capture ends the fight, once there is one.
    pub body: Nodes,
    /// The point that the mover may take only by using a ko threat.
    pub ko: Nodes,
    /// Ko threats left: the defender's, or negated, the attacker's.
    pub threats: i8,
    pub defender_moves: bool,
    /// Whether it is the defender who must make progress, or the attacker.
    pub defender_proves: bool,
    /// The attacker has just passed. If the defender passes too, its threats are gone.
    pub waiting: bool,
}

/// A group and its liberties.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub stones: Nodes,
    pub liberties: Nodes,
}

/// The groups of a state, worked out once for all of its moves.
#[derive(Default)]
pub struct Groups {
    pub defenders: Vec<Group>,
    pub attackers: Vec<Group>,
}

impl Groups {
    #[inline(always)]
    pub fn read(&mut self, arena: &Arena, state: &State) {
        for (groups, stones) in [
            (&mut self.defenders, state.defenders),
            (&mut self.attackers, state.attackers),
        ] {
            groups.clear();
            for stones in arena.parts(stones) {
                groups.push(Group {
                    stones,
                    liberties: arena.beside(stones) & state.empty,
                });
            }
        }
    }
}

impl State {
    pub fn new(arena: &Arena, board: &Board, defender: Color, mover: Color, ko: PointSet) -> State {
        let mut state = State {
            defenders: arena.nodes(board.stones(defender)),
            attackers: arena.nodes(board.stones(defender.opponent())),
            empty: arena.nodes(board.empty()),
            anchored: arena.anchored,
            room: arena.room,
            body: arena.body,
            ko: arena.nodes(ko),
            defender_moves: mover == defender,
            ..State::default()
        };
        for group in arena.parts(state.defenders) {
            state.note_body(arena, group);
        }
        state.join_wall(arena, arena.flood(arena.anchored, state.attackers));
        state
    }

    /// The same position, with the question whether the defender gets `standing`.
    pub fn asking(self, standing: Standing, threats: i8) -> State {
        State {
            threats,
            defender_proves: standing == Standing::Safe,
            ..self
        }
    }

    #[inline(always)]
    pub fn in_play(&self) -> Nodes {
        self.defenders | self.attackers | self.empty
    }

    #[inline(always)]
    pub fn key(&self, salt: u64) -> u64 {
        let turn = u64::from(self.threats as u8) << 8
            | u64::from(self.ko.trailing_zeros()) << 16
            | u64::from(self.defender_proves) << 2
            | u64::from(self.defender_moves) << 1
            | u64::from(self.waiting);
        mix(mix(salt ^ turn, 0), self.defenders)
            ^ mix(mix(!salt, self.attackers), self.empty).rotate_left(1)
    }

    #[inline(always)]
    fn note_body(&mut self, arena: &Arena, group: Nodes) {
        let count = |nodes: Nodes| nodes.count_ones() as usize;
        if group & self.body != 0
            || self.body == 0 && is_body(count(group), count(group & arena.core), count(arena.core))
        {
            self.body = group;
        }
    }

    /// Takes stones that have become safe out of play, with whatever they seal off.
    #[inline(always)]
    fn join_wall(&mut self, arena: &Arena, stones: Nodes) {
        self.attackers &= !stones;
        let beside = arena.beside(stones);
        self.anchored |= beside;
        self.room &= !(beside | stones);
        let in_play = self.in_play();
        let diagonal = each(stones).fold(0, |all, node| all | arena.diagonals(node));
        for node in each(self.room & diagonal) {
            if arena.is_false(node, !in_play) {
                self.room &= !(1 << node);
            }
        }
        if several(beside & in_play) || beside & in_play & !self.body != 0 {
            let kept = arena.flood(self.body | self.defenders & arena.core, in_play);
            self.room &= kept;
            self.defenders &= kept;
            self.attackers &= kept;
            self.empty &= kept;
        }
    }

    #[inline(always)]
    pub fn has_threat(&self) -> bool {
        if self.defender_moves {
            self.threats > 0
        } else {
            self.threats < 0
        }
    }

    /// The points worth playing for the mover. What is left out is dormant, or no better than
    /// another move or a pass.
    #[inline(always)]
    pub fn candidates(&self, arena: &Arena, groups: &Groups) -> Nodes {
        let mut awake = arena.open;
        let (mut endangered, mut captures) = (0, 0);
        for group in &groups.attackers {
            if group.liberties.count_ones() <= 3 {
                awake |= group.liberties;
                endangered |= group.stones;
                captures |= if several(group.liberties) {
                    0
                } else {
                    group.liberties
                };
            }
        }
        let endangered = arena.beside(endangered);
        let mut way_out = 0;
        for group in &groups.defenders {
            if group.stones & (arena.open | endangered) != 0 || group.liberties & arena.open != 0 {
                awake |= group.liberties;
            }
            if group.stones & arena.heart != 0 {
                way_out |= group.liberties & arena.havens;
            }
        }
        let is_free = if self.defender_moves {
            Prover::Attacker
        } else {
            Prover::Defender
        };
        if arena.prover == is_free || arena.is_closed && arena.prover != Prover::Neither {
            awake = arena.all;
        } else if arena.prover == Prover::Attacker {
            awake |= arena.beside(self.defenders | self.empty & arena.beside(self.defenders));
        }
        let moves = awake & self.empty & if self.has_threat() { !0 } else { !self.ko };

        let plain = moves & self.plain(arena);
        if self.defender_moves {
            moves & !plain & (!arena.rim | way_out | captures)
        } else {
            let outside = plain & self.anchored;
            moves & !outside | outside & outside.wrapping_neg()
        }
    }

    /// A side that must make progress passes only to wait for a ko.
    #[inline(always)]
    pub fn may_pass(&self) -> bool {
        let banned = self.ko != 0 && !self.has_threat();
        // With three stones inside, the attacker may wait until the ko threats are gone: this is
        // what kills bent four in the corner.
        let waits = !self.defender_moves && self.threats > 0 && self.attackers.count_ones() >= 3;
        self.defender_moves != self.defender_proves || banned || waits
    }

    #[inline(always)]
    pub fn after_pass(&self) -> State {
        let cancelled = self.defender_moves && self.waiting;
        State {
            ko: 0,
            threats: if cancelled { 0 } else { self.threats },
            defender_moves: !self.defender_moves,
            waiting: !self.defender_moves && self.threats > 0,
            ..*self
        }
    }

    /// Points that touch nothing in play but the body are all alike.
    #[inline(always)]
    pub fn plain(&self, arena: &Arena) -> Nodes {
        !arena.beside(self.in_play() & !self.body) & !arena.havens
    }

    /// `None` for a suicide.
    #[inline(always)]
    pub fn after(&self, arena: &Arena, groups: &Groups, node: usize) -> Option<State> {
        let stone: Nodes = 1 << node;
        let (own, enemy, safe_at, enemy_safe_at) = if self.defender_moves {
            (&groups.defenders, &groups.attackers, arena.havens, 0)
        } else {
            (
                &groups.attackers,
                &groups.defenders,
                self.anchored,
                arena.havens,
            )
        };
        let mut captured = 0;
        for group in enemy {
            if group.liberties == stone && group.stones & enemy_safe_at == 0 {
                captured |= group.stones;
            }
        }
        let mut joined = stone;
        let mut liberties = arena.neighbours(node) & (self.empty | captured);
        for group in own {
            if group.liberties & stone != 0 {
                joined |= group.stones;
                liberties |= group.liberties;
            }
        }
        liberties &= !stone;
        let safe = joined & safe_at != 0;
        if liberties == 0 && !safe {
            return None;
        }
        let is_ko = joined == stone && liberties == captured && !several(captured) && !safe;
        let mut next = State {
            empty: self.empty & !stone | captured,
            ko: if is_ko { captured } else { 0 },
            threats: self.threats
                - if stone & self.ko != 0 {
                    self.threats.signum()
                } else {
                    0
                },
            defender_moves: !self.defender_moves,
            waiting: false,
            ..*self
        };
        if self.defender_moves {
            next.defenders |= stone;
            next.attackers &= !captured;
            next.note_body(arena, joined);
        } else if captured & self.body != 0 {
            next.defenders = 0;
        } else {
            next.attackers |= stone;
            next.defenders &= !captured;
            if safe {
                next.join_wall(arena, joined);
            }
        }
        Some(next)
    }
}
