//! Lambda search on the whole board, with relevance zones.
//!
//! The chaser tries the moves that its aim suggests. Each must be a threat: if the other side
//! passed, a search of lower order would succeed. That search also yields its *zone*, the points
//! that its proof depends on, and every reply in the zone is then read. So a success is a proof,
//! while a failure means only that nothing works within the horizon.

use twoeyes_rules::Point;

use super::Horizon;
use super::aim::{Aim, Tries};
use super::bits::Bits;
use super::grid::{Grid, Played, Side, place};
use super::zone::{replies_to, with_liberties};
use crate::solver::budget::{Meter, Unfinished};
use crate::solver::table::{Table, mix};

/// The most moves of the chaser in a line. It is longer than any ladder, and bounds the stack.
const LONGEST_LINE: usize = 100;

#[derive(Clone, Copy)]
pub struct Node<S, A> {
    pub grid: Grid<S>,
    pub aim: A,
    /// The point that the mover may take only by using a ko threat.
    pub ko: Option<Point>,
    /// Ko threats left: the chaser's, or negated, the other side's.
    pub threats: i8,
}

impl<S: Bits, A: Copy> Node<S, A> {
    #[inline]
    fn key(&self) -> u64 {
        let ko = self.ko.map_or(0, |ko| 1 << 10 | place(ko));
        mix(self.grid.key, ko << 8 | u64::from(self.threats as u8))
    }

    fn after_pass(&self) -> Self {
        Node { ko: None, ..*self }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Reading<S> {
    /// The points that the result depends on: all of them for a success, and those that were
    /// looked at for a failure.
    pub zone: S,
    pub size: u32,
    pub succeeds: bool,
    /// The move by which the mover gets its way.
    pub by: Option<Point>,
    /// The failure rests on repeating an earlier position, so it must not be reused.
    circular: bool,
}

impl<S: Bits> Reading<S> {
    pub fn leaf(succeeds: bool, zone: S) -> Self {
        Reading {
            zone,
            size: 1,
            succeeds,
            ..Reading::default()
        }
    }

    /// Takes in one more line that the mover tried in vain.
    fn absorb(&mut self, line: &Self, zone: S) {
        self.zone |= line.zone | zone;
        self.size = self.size.saturating_add(line.size);
        self.circular |= line.circular;
    }

    /// The reading of the position from which `point` led to this one.
    fn by(self, point: Option<Point>, zone: S) -> Self {
        Reading {
            zone: self.zone | zone,
            size: self.size.saturating_add(1),
            by: point,
            ..self
        }
    }
}

/// A reading in the table, with the horizon at which it was made.
#[derive(Clone, Copy, Default)]
pub struct StoredReading<S> {
    reading: Reading<S>,
    horizon: Horizon,
}

pub struct Search<'a, 'm, S> {
    named: [Point; 2],
    table: &'a mut Table<StoredReading<S>>,
    meter: &'a mut Meter<'m>,
    path: Vec<u64>,
    spare_lists: Vec<Vec<(Point, u8)>>,
}

impl<'a, 'm, S: Bits> Search<'a, 'm, S> {
    pub fn new(
        named: [Point; 2],
        table: &'a mut Table<StoredReading<S>>,
        meter: &'a mut Meter<'m>,
    ) -> Self {
        Search {
            named,
            table,
            meter,
            path: Vec::new(),
            spare_lists: Vec::new(),
        }
    }

    /// The chaser is to move. Short readings come first: their zones are small.
    pub fn chase<A: Aim<S>>(
        &mut self,
        node: &Node<S, A>,
        horizon: Horizon,
    ) -> Result<Reading<S>, Unfinished> {
        if let Some(zone) = node.aim.out_of_reach(&node.grid, horizon) {
            return Ok(Reading::leaf(false, zone));
        }
        // A position has one entry for its cheapest success and one for its deepest failure.
        let key = node.key();
        let success = self.table.get(key);
        if let Some(stored) = success.filter(|stored| horizon.covers(stored.horizon)) {
            return Ok(stored.reading);
        }
        let failure = self.table.get(!key);
        if let Some(stored) = failure.filter(|stored| stored.horizon.covers(horizon)) {
            return Ok(stored.reading);
        }
        let failed = failure.map(|stored| stored.horizon);
        if self.path.contains(&key) || self.path.len() >= LONGEST_LINE {
            return Ok(Reading {
                circular: true,
                ..Reading::leaf(false, S::EMPTY)
            });
        }

        self.path.push(key);
        let mut stored = StoredReading::default();
        for step in horizon.steps() {
            if failed.is_some_and(|failed| failed.covers(step)) {
                continue;
            }
            stored = StoredReading {
                reading: self.try_moves(node, step)?,
                horizon: step,
            };
            if stored.reading.succeeds {
                break;
            }
        }
        self.path.pop();
        let reading = stored.reading;
        if !reading.circular {
            let slot = if reading.succeeds { key } else { !key };
            self.table.put(slot, stored, reading.size.into());
        }
        Ok(reading)
    }

    fn try_moves<A: Aim<S>>(
        &mut self,
        node: &Node<S, A>,
        horizon: Horizon,
    ) -> Result<Reading<S>, Unfinished> {
        self.meter.tick()?;
        let mut tries = Tries::new(horizon, self.spare_lists.pop().unwrap_or_default());
        node.aim.list_tries(&node.grid, &mut tries);
        let reading = self.first_success(node, &tries);
        self.spare_lists.push(tries.moves);
        reading
    }

    fn first_success<A: Aim<S>>(
        &mut self,
        node: &Node<S, A>,
        tries: &Tries<S>,
    ) -> Result<Reading<S>, Unfinished> {
        let (grid, horizon) = (&node.grid, tries.horizon);
        let mut failure = Reading::leaf(false, tries.looked_at);
        for &(point, cost) in &tries.moves {
            let Some((next, played)) = self.play(node, Side::Chaser, point) else {
                continue;
            };
            let touched = grid.around(played.captured) | played.stone;
            let line = match next.aim.reached() {
                Some(zone) => Reading::leaf(true, zone | next.grid.liberties(point.into())),
                None => self.resist(&next, horizon.spending(cost))?,
            };
            if line.succeeds {
                return Ok(line.by(Some(point), touched));
            }
            failure.absorb(&line, grid.around(touched));
        }
        // Waiting to retake a ko is free, and need not be a threat of lower order: the other side
        // has only so many ko threats.
        if node.ko.is_some_and(|ko| tries.listed.contains(ko)) && node.threats <= 0 {
            let line = self.resist_threat(&node.after_pass(), horizon, Some(horizon.order))?;
            if line.succeeds {
                return Ok(line.by(None, S::EMPTY));
            }
            failure.absorb(&line, S::EMPTY);
        }
        Ok(failure)
    }

    /// The other side is to move.
    pub fn resist<A: Aim<S>>(
        &mut self,
        node: &Node<S, A>,
        horizon: Horizon,
    ) -> Result<Reading<S>, Unfinished> {
        let lower = horizon.order.checked_sub(1);
        let order = lower.map(|order| order.min(node.aim.threat_order()));
        self.resist_threat(node, horizon, order)
    }

    /// The other side is to move, and need answer only a threat of at most `order`.
    fn resist_threat<A: Aim<S>>(
        &mut self,
        node: &Node<S, A>,
        horizon: Horizon,
        order: Option<u8>,
    ) -> Result<Reading<S>, Unfinished> {
        self.meter.tick()?;
        let grid = &node.grid;
        let mut proof = Reading::leaf(true, S::EMPTY);
        let mut tried = S::EMPTY;
        let escape = |line: Reading<S>, point| line.by(Some(point), grid.around(point.into()));
        for point in node.aim.natural_replies(grid).points() {
            tried |= point.into();
            match self.reply(node, point, horizon)? {
                line if line.succeeds => proof.absorb(&line, point.into()),
                line => return Ok(escape(line, point)),
            }
        }

        let Some(order) = order else {
            return Ok(Reading::leaf(false, S::EMPTY));
        };
        let threat = self.chase(&node.after_pass(), Horizon { order, ..horizon })?;
        if !threat.succeeds {
            return Ok(threat.by(None, S::EMPTY));
        }
        proof.absorb(&threat, S::EMPTY);

        let mut replies = replies_to(grid, Side::Chaser, threat.zone);
        let [urgent, near] = node.aim.urgent_points(grid);
        loop {
            let left = replies - tried;
            let mut choices = [urgent, near, left].into_iter();
            let Some(point) = choices.find_map(|set| (set & left).first()) else {
                break;
            };
            tried |= point.into();
            let line = self.reply(node, point, horizon)?;
            if !line.succeeds {
                return Ok(escape(line, point));
            }
            proof.absorb(&line, point.into());
            // A reply that the proof never touches was as good as a pass, so that proof also
            // answers every other reply outside its zone.
            if !line.zone.contains(point) {
                replies = replies & replies_to(grid, Side::Chaser, line.zone);
            }
        }
        proof.zone = with_liberties(grid, Side::Chaser, proof.zone);
        Ok(proof)
    }

    fn reply<A: Aim<S>>(
        &mut self,
        node: &Node<S, A>,
        point: Point,
        horizon: Horizon,
    ) -> Result<Reading<S>, Unfinished> {
        let (grid, stone) = (&node.grid, S::from(point));
        let group = || stone.flood(grid.resisters | stone);
        let Some((next, played)) = self.play(node, Side::Resister, point) else {
            // The move stays illegal as long as the stones around it stay.
            return Ok(Reading::leaf(true, grid.around(group())));
        };
        // Retaking a ko gains nothing new, and has cost a threat.
        let toll = if node.ko == Some(point) {
            0
        } else {
            node.aim.toll(&played, &next.aim)
        };
        if toll > horizon.patience {
            return Ok(Reading::leaf(false, next.grid.liberties(group())));
        }
        let mut line = self.chase(&next, horizon.spending(toll))?;
        if !played.captured.is_empty() {
            line.zone |= played.captured | stone;
        }
        Ok(line)
    }

    /// The next node, unless the move is illegal.
    #[inline]
    fn play<A: Aim<S>>(
        &self,
        node: &Node<S, A>,
        side: Side,
        point: Point,
    ) -> Option<(Node<S, A>, Played<S>)> {
        let mut threats = node.threats;
        if node.ko == Some(point) {
            let own = if side == Side::Chaser { 1 } else { -1 };
            if threats.signum() != own {
                return None;
            }
            threats -= own;
        }
        let played = node.grid.after(side, point)?;
        let next = Node {
            aim: A::survey(&played.grid, self.named),
            grid: played.grid,
            ko: played.ko,
            threats,
        };
        Some((next, played))
    }
}
