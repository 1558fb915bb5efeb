//! The solver's definitions, applied to the whole graph of a small fight with no shortcut.

use std::collections::HashMap;

use twoeyes_rules::{Board, Color, Move, Point, PointSet};
use twoeyes_search::benson;
use twoeyes_search::solver::{Goal, Outcome, Problem};

const KO_THREATS: i8 = 3;
/// A group of this many stones that holds most of the stones at stake is never a sacrifice.
const BODY_STONES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    board: Board,
    mover: Color,
    ko: Option<Point>,
    /// The defender's, or negated, the attacker's.
    threats: i8,
    attacker_passed: bool,
}

pub struct Fight {
    pub problem: Problem,
    /// Where either side may play. It holds all of the defender's stones.
    pub area: PointSet,
    /// The most positions to look at before giving up.
    pub limit: usize,
}

impl Fight {
    /// The outcome of each legal first move in the area and of the pass, unless there are too
    /// many positions.
    pub fn first_moves(&self) -> Option<Vec<(Move, Outcome)>> {
        let (defender, attacker) = (self.problem.defender(), self.problem.attacker());
        let (favoured, opposed) = (self.graph(KO_THREATS)?, self.graph(-KO_THREATS)?);
        let survives = |graph: &Graph| -> Vec<bool> {
            let captured = graph.forces(attacker);
            captured.into_iter().map(|captured| !captured).collect()
        };
        // Whether the defender gets at least ko, seki and a clean success, move by move.
        let levels = match self.problem.goal {
            Goal::Connect | Goal::Cut => {
                [&favoured, &opposed, &opposed].map(|g| g.forces(defender))
            }
            Goal::Capture | Goal::Escape => [&favoured, &opposed, &opposed].map(survives),
            Goal::Kill | Goal::Live => [
                survives(&favoured),
                survives(&opposed),
                opposed.forces(defender),
            ],
        };
        let moves = self.successors(&self.root(0)).into_iter().enumerate();
        let outcomes = moves.map(|(at, (played, _))| {
            let reached = levels.iter().take_while(|level| level[at]).count();
            let outcome = [Outcome::Fails, Outcome::Ko, Outcome::Seki, Outcome::Clean][reached];
            let attacks = self.problem.goal.attacks();
            (played, if attacks { outcome.flipped() } else { outcome })
        });
        Some(outcomes.collect())
    }

    fn is_about_life(&self) -> bool {
        matches!(self.problem.goal, Goal::Kill | Goal::Live)
    }

    fn root(&self, threats: i8) -> Node {
        Node {
            board: self.problem.board,
            mover: self.problem.to_play,
            ko: None,
            threats,
            attacker_passed: false,
        }
    }

    fn successors(&self, node: &Node) -> Vec<(Move, Node)> {
        let defends = node.mover == self.problem.defender();
        let own_threat = if defends { 1 } else { -1 };
        let quiet = Node {
            mover: node.mover.opponent(),
            ko: None,
            attacker_passed: false,
            ..*node
        };
        let play = |point: Point| {
            let (board, effect) = node.board.after(node.mover, point).ok()?;
            let retakes = node.ko == Some(point);
            if retakes && node.threats.signum() != own_threat {
                return None;
            }
            let is_ko = effect.group.stones.len() == 1 && effect.group.liberties == effect.captured;
            let next = Node {
                board,
                ko: effect.captured.only().filter(|_| is_ko),
                threats: node.threats - own_threat * i8::from(retakes),
                ..quiet
            };
            Some((Move::Play(point), next))
        };
        let passed = Node {
            threats: node.threats * i8::from(!node.attacker_passed),
            attacker_passed: !defends && node.threats > 0 && self.is_about_life(),
            ..quiet
        };
        let plays = self.area.iter().filter_map(play);
        plays.chain([(Move::Pass, passed)]).collect()
    }

    /// Who has won by the move from `before` to `after`, if it ends the fight.
    fn winner(&self, before: &Node, after: &Board) -> Option<Color> {
        let Problem { target, other, .. } = self.problem;
        let (defender, attacker) = (self.problem.defender(), self.problem.attacker());
        let own = after.stones(defender);
        if !self.is_about_life() {
            let named: PointSet = other.into_iter().chain([target]).collect();
            if !named.is_subset(own) {
                return Some(attacker);
            }
            let joined = other.is_some() && named.is_subset(PointSet::from(target).flood(own));
            return joined.then_some(defender);
        }
        let core = self.problem.board.stones(defender);
        let is_body =
            |lost: PointSet| lost.len() >= BODY_STONES && (lost & core).len() * 2 > core.len();
        if before.mover == attacker {
            let mut lost = (before.board.stones(defender) - own).components();
            return (!own.intersects(core) || lost.any(is_body)).then_some(attacker);
        }
        let lives = benson::life(after, defender).stones.intersects(core);
        lives.then_some(defender)
    }

    fn graph(&self, threats: i8) -> Option<Graph> {
        let mut nodes = vec![self.root(threats); Graph::ROOT + 1];
        let mut children: Vec<Vec<usize>> = vec![Vec::new(); Graph::ROOT];
        let mut numbers = HashMap::new();
        while let Some(&node) = nodes.get(children.len()) {
            if nodes.len() > self.limit {
                return None;
            }
            let number = |(_, next): (Move, Node)| match self.winner(&node, &next.board) {
                Some(winner) => Graph::won_by(winner),
                None => *numbers.entry(next).or_insert_with(|| {
                    nodes.push(next);
                    nodes.len() - 1
                }),
            };
            children.push(self.successors(&node).into_iter().map(number).collect());
        }
        let movers = nodes.iter().map(|node| node.mover).collect();
        Some(Graph { movers, children })
    }
}

/// Every position of a fight, by number. The first two stand for each side's win.
struct Graph {
    movers: Vec<Color>,
    children: Vec<Vec<usize>>,
}

impl Graph {
    const ROOT: usize = 2;

    fn won_by(color: Color) -> usize {
        usize::from(color == Color::White)
    }

    /// After which first moves `prover` can force a win. Endless play is none.
    fn forces(&self, prover: Color) -> Vec<bool> {
        let mut wins = vec![false; self.movers.len()];
        wins[Graph::won_by(prover)] = true;
        loop {
            let mut changed = false;
            for at in (Graph::ROOT..wins.len()).rev() {
                let mut results = self.children[at].iter().map(|&child| wins[child]);
                let won = if self.movers[at] == prover {
                    results.any(|won| won)
                } else {
                    results.all(|won| won)
                };
                changed |= won != std::mem::replace(&mut wins[at], won);
            }
            if !changed {
                let first = &self.children[Graph::ROOT];
                return first.iter().map(|&child| wins[child]).collect();
            }
        }
    }
}
