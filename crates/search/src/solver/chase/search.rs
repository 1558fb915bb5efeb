//! Lambda search on the whole board, with relevance zones.
//!
//! The chaser tries the moves that its aim suggests. Each must be a threat: if the other side
//! passed, a search of lower order would succeed. That search also yields its *zone*, the points
//! that its proof depends on, and every reply in the zone is then read. So a success is a proof,
//! while a failure means only that nothing works within the horizon.

use twoeyes_rules::{Board, Color, Point, PointSet};

use super::{Aim, Horizon};
use crate::solver::budget::{Meter, Unfinished};
use crate::solver::table::{Table, key_of};

/// Longer than any ladder; it bounds the stack.
const LONGEST_LINE: usize = 160;

#[derive(Clone, Copy, Hash)]
pub struct Node {
    pub board: Board,
    /// The point that the mover may take only by using a ko threat.
    pub ko: Option<Point>,
    /// Ko threats left: the chaser's, or negated, the other side's.
    pub threats: i8,
}

#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// The points that the result depends on: all of them for a success, and those that were
    /// looked at for a failure.
    pub zone: PointSet,
    pub size: u32,
    pub succeeds: bool,
    /// The move by which the mover gets its way.
    pub by: Option<Point>,
    /// The failure rests on repeating an earlier position, so it must not be reused.
    circular: bool,
}

impl Reading {
    fn leaf(succeeds: bool, zone: PointSet) -> Reading {
        Reading {
            zone,
            size: 1,
            succeeds,
            ..Reading::default()
        }
    }

    /// Takes in one more line that the mover tried in vain.
    fn absorb(&mut self, line: &Reading, zone: PointSet) {
        self.zone |= line.zone | zone;
        self.size = self.size.saturating_add(line.size);
        self.circular |= line.circular;
    }

    /// The reading of the position from which `point` led to this one.
    fn by(self, point: Option<Point>, zone: PointSet) -> Reading {
        Reading {
            zone: self.zone | zone,
            size: self.size.saturating_add(1),
            by: point,
            ..self
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    reading: Reading,
    horizon: Horizon,
}

pub struct Search<'a, 'm> {
    pub aim: &'a dyn Aim,
    pub chaser: Color,
    pub table: &'a mut Table<Entry>,
    pub meter: &'a mut Meter<'m>,
    pub path: Vec<u64>,
}

impl Search<'_, '_> {
    /// The chaser is to move. Short readings come first: their zones are small.
    pub fn chase(&mut self, node: &Node, horizon: Horizon) -> Result<Reading, Unfinished> {
        if let Some(zone) = self.aim.out_of_reach(&node.board, horizon.order) {
            return Ok(Reading::leaf(false, zone));
        }
        let key = key_of(node);
        if let Some(known) = self.known(key, horizon) {
            return Ok(known);
        }
        if self.path.contains(&key) || self.path.len() >= LONGEST_LINE {
            return Ok(Reading {
                circular: true,
                ..Reading::leaf(false, PointSet::EMPTY)
            });
        }
        self.path.push(key);
        let mut reading = Reading::default();
        for step in horizon.steps() {
            if step != horizon && self.known(key, step).is_some() {
                continue;
            }
            reading = self.try_moves(node, step)?;
            if !reading.circular {
                let entry = Entry {
                    reading,
                    horizon: step,
                };
                self.table
                    .put(slot(key, reading.succeeds), entry, reading.size.into());
            }
            if reading.succeeds {
                break;
            }
        }
        self.path.pop();
        Ok(reading)
    }

    fn known(&self, key: u64, horizon: Horizon) -> Option<Reading> {
        let find = |succeeds| self.table.get(slot(key, succeeds));
        let success = find(true).filter(|entry| horizon.covers(entry.horizon));
        let failure = || find(false).filter(|entry| entry.horizon.covers(horizon));
        success.or_else(failure).map(|entry| entry.reading)
    }

    fn try_moves(&mut self, node: &Node, horizon: Horizon) -> Result<Reading, Unfinished> {
        self.meter.tick()?;
        let board = &node.board;
        let tries = self.aim.tries(board, horizon);
        let mut failure = Reading::leaf(false, tries.looked_at);
        for &(point, cost) in &tries.moves {
            let Some((next, captured)) = self.play(node, self.chaser, point) else {
                continue;
            };
            let touched = captured.grown(board.points()) | point.into();
            let line = match self.aim.reached(&next.board) {
                Some(zone) => Reading::leaf(true, zone | next.board.liberties(point.into())),
                None => self.resist(&next, horizon.spending(cost))?,
            };
            if line.succeeds {
                return Ok(line.by(Some(point), touched));
            }
            failure.absorb(&line, touched.grown(board.points()));
        }
        if node.ko.is_some() && node.threats <= 0 && horizon.patience > 0 {
            let line = self.resist(&Node { ko: None, ..*node }, horizon.spending(1))?;
            if line.succeeds {
                return Ok(line.by(None, PointSet::EMPTY));
            }
            failure.absorb(&line, PointSet::EMPTY);
        }
        Ok(failure)
    }

    /// The other side is to move.
    pub fn resist(&mut self, node: &Node, horizon: Horizon) -> Result<Reading, Unfinished> {
        self.meter.tick()?;
        let board = &node.board;
        let mut proof = Reading::leaf(true, PointSet::EMPTY);
        let mut tried = PointSet::EMPTY;
        let escape = |line: Reading, point: Point| {
            line.by(Some(point), PointSet::from(point).grown(board.points()))
        };
        for point in self.aim.natural_replies(board) {
            tried.insert(point);
            match self.reply(node, point, horizon)? {
                line if line.succeeds => proof.absorb(&line, point.into()),
                line => return Ok(escape(line, point)),
            }
        }

        let Some(order) = horizon.order.checked_sub(1) else {
            return Ok(Reading::leaf(false, PointSet::EMPTY));
        };
        let order = order.min(self.aim.threat_order(board));
        let threat = self.chase(&Node { ko: None, ..*node }, Horizon { order, ..horizon })?;
        if !threat.succeeds {
            return Ok(threat.by(None, PointSet::EMPTY));
        }
        proof.absorb(&threat, PointSet::EMPTY);

        let mut replies = self.replies_to(board, threat.zone);
        let (urgent, near) = self.aim.urgent_points(board);
        loop {
            let left = replies - tried;
            let Some(point) = [urgent, near, left]
                .iter()
                .find_map(|&set| (set & left).first())
            else {
                break;
            };
            tried.insert(point);
            let line = self.reply(node, point, horizon)?;
            if !line.succeeds {
                return Ok(escape(line, point));
            }
            proof.absorb(&line, point.into());
            // A reply that the proof never touches was as good as a pass, so that proof also
            // answers every other reply outside its zone.
            if !line.zone.contains(point) {
                replies &= self.replies_to(board, line.zone);
            }
        }
        proof.zone = self.with_liberties(board, proof.zone);
        Ok(proof)
    }

    fn reply(
        &mut self,
        node: &Node,
        point: Point,
        horizon: Horizon,
    ) -> Result<Reading, Unfinished> {
        let (board, color) = (&node.board, self.chaser.opponent());
        let Some((next, captured)) = self.play(node, color, point) else {
            // The move stays illegal as long as the stones around it stay.
            let string = PointSet::from(point).flood(board.stones(color) | point.into());
            return Ok(Reading::leaf(true, string.grown(board.points())));
        };
        let toll = self.aim.toll(board, &next.board);
        if toll > horizon.patience {
            let string = PointSet::from(point).flood(next.board.stones(color));
            return Ok(Reading::leaf(false, next.board.liberties(string)));
        }
        let mut line = self.chase(&next, horizon.spending(toll))?;
        if !captured.is_empty() {
            line.zone |= captured | point.into();
        }
        Ok(line)
    }

    /// The replies that could upset a proof with this zone.
    fn replies_to(&self, board: &Board, zone: PointSet) -> PointSet {
        let strings = board.groups_in(self.chaser, zone);
        let captures = strings
            .filter(|string| string.in_atari())
            .map(|string| string.liberties);
        zone & board.empty() | captures.collect()
    }

    /// Widens a zone so that no single move outside it puts a chaser's string in it in atari.
    fn with_liberties(&self, board: &Board, mut zone: PointSet) -> PointSet {
        for string in board.groups_in(self.chaser, zone) {
            let missing = 2_usize.saturating_sub((string.liberties & zone).len());
            zone.extend((string.liberties - zone).iter().take(missing));
            zone |= string.stones;
        }
        zone
    }

    /// The next node and the stones captured, unless the move is illegal.
    fn play(&self, node: &Node, color: Color, point: Point) -> Option<(Node, PointSet)> {
        let mut threats = node.threats;
        if node.ko == Some(point) {
            let own = if color == self.chaser { 1 } else { -1 };
            if threats.signum() != own {
                return None;
            }
            threats -= own;
        }
        let (board, effect) = node.board.after(color, point).ok()?;
        let is_ko =
            effect.group.liberties == effect.captured && effect.group.stones == point.into();
        let ko = if is_ko { effect.captured.only() } else { None };
        Some((Node { board, ko, threats }, effect.captured))
    }
}

/// A position has one entry for its cheapest success and one for its deepest failure.
fn slot(key: u64, succeeds: bool) -> u64 {
    if succeeds { key } else { !key }
}
