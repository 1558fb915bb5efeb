//! Fights that range over the whole board: capturing a string, and joining two.

mod capture;
mod connect;
mod horizon;
mod ladder;
mod search;

pub use horizon::Horizon;
pub use ladder::{Ladder, ladder};
use twoeyes_rules::{Board, Color, Group, Move, Point, PointSet, Position};

use self::capture::Capture;
use self::connect::Connect;
use self::search::{Entry, Node, Reading, Search};
use super::budget::{Meter, Unfinished};
use super::standing::{Proof, Standing};
use super::table::Table;
use super::{Finish, Goal, Problem};
use crate::benson;

/// What the chaser is trying to force.
trait Aim {
    /// Once it is achieved: the points that show it, beyond those of the last move.
    fn reached(&self, board: &Board) -> Option<PointSet>;
    /// If no search of this order can succeed: the points that show it.
    fn out_of_reach(&self, board: &Board, order: u8) -> Option<PointSet>;
    fn tries(&self, board: &Board, horizon: Horizon) -> Tries;
    /// The few replies that usually suffice, best first.
    fn natural_replies(&self, board: &Board) -> Vec<Point>;
    /// The other replies to read first, and those to read next.
    fn urgent_points(&self, board: &Board) -> (PointSet, PointSet);
    /// The highest order at which the chaser's last move counts as a threat.
    fn threat_order(&self, board: &Board) -> u8;
    /// The patience that a reply costs the chaser.
    fn toll(&self, before: &Board, after: &Board) -> u8;
}

/// The chaser's moves in the order in which to read them, each with its cost in patience.
struct Tries {
    moves: Vec<(Point, u8)>,
    listed: PointSet,
    /// Points that bear on the choice of moves.
    looked_at: PointSet,
    patience: u8,
}

impl Tries {
    fn new(horizon: Horizon) -> Tries {
        Tries {
            moves: Vec::new(),
            listed: PointSet::EMPTY,
            looked_at: PointSet::EMPTY,
            patience: horizon.patience,
        }
    }

    fn can_afford(&self, cost: u8) -> bool {
        cost <= self.patience
    }

    /// A point that is added twice keeps its first place and its lowest cost.
    fn add(&mut self, points: PointSet, cost: u8) {
        if !self.can_afford(cost) {
            return;
        }
        if points.intersects(self.listed) {
            for (_, listed) in self
                .moves
                .iter_mut()
                .filter(|(point, _)| points.contains(*point))
            {
                *listed = cost.min(*listed);
            }
        }
        self.moves
            .extend((points - self.listed).iter().map(|point| (point, cost)));
        self.listed |= points;
    }
}

/// The moves that capture a neighbour of `string`.
fn captures_around(board: &Board, string: &Group) -> PointSet {
    let neighbours = board.groups_in(string.color.opponent(), board.beside(string.stones));
    neighbours
        .filter(Group::in_atari)
        .map(|neighbour| neighbour.liberties)
        .collect()
}

pub struct ChaseReader {
    /// The stones that the problem names.
    named: PointSet,
    defender: Color,
    /// Present if the defender is the chaser, trying to connect.
    connect: Option<Connect>,
    /// How many moves of a position were played before the problem began.
    prelude: usize,
    pub horizon: Horizon,
    table: Table<Entry>,
}

impl ChaseReader {
    pub fn new(problem: &Problem, prelude: usize, table_bytes: usize) -> ChaseReader {
        let connects = matches!(problem.goal, Goal::Connect | Goal::Cut);
        ChaseReader {
            named: problem.other.into_iter().chain([problem.target]).collect(),
            defender: problem.defender(),
            connect: problem.other.filter(|_| connects).map(|other| Connect {
                ends: [problem.target, other],
                owner: problem.defender(),
            }),
            prelude,
            horizon: Horizon::STANDARD,
            table: Table::new(table_bytes),
        }
    }

    /// The stones that were taken along with a named one.
    fn lost(&self, position: &Position) -> Option<PointSet> {
        let mut captures = position
            .turns()
            .iter()
            .skip(self.prelude)
            .map(|turn| turn.captured);
        captures.find(|captured| captured.intersects(self.named))
    }

    fn read(
        &mut self,
        position: &Position,
        mover: Color,
        standing: Standing,
        horizon: Horizon,
        meter: &mut Meter,
    ) -> Result<(Proof, PointSet), Unfinished> {
        if self.lost(position).is_some() {
            return Ok((Proof::evident(false), PointSet::EMPTY));
        }
        let capture = Capture {
            targets: self.named,
            owner: self.defender,
        };
        let (aim, chaser, threats): (&dyn Aim, _, _) = match &self.connect {
            Some(connect) => (connect, self.defender, standing.threats()),
            None => (&capture, self.defender.opponent(), -standing.threats()),
        };
        let board = *position.board();
        if let Some(zone) = aim.reached(&board) {
            return Ok((Proof::evident(true), zone));
        }
        let ko = position.forbidden_by_repetition(mover).first();
        let node = Node { board, ko, threats };
        let mut search = Search {
            aim,
            chaser,
            table: &mut self.table,
            meter,
            path: Vec::new(),
        };
        let Reading {
            succeeds,
            size,
            by,
            zone,
            ..
        } = if mover == chaser {
            search.chase(&node, horizon)?
        } else {
            search.resist(&node, horizon)?
        };
        let holds = succeeds == (chaser == self.defender);
        let by = by.map(Move::Play);
        Ok((Proof { holds, size, by }, zone))
    }

    pub fn test(
        &mut self,
        position: &Position,
        mover: Color,
        standing: Standing,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        Ok(self.read(position, mover, standing, self.horizon, meter)?.0)
    }

    /// The points where a move may differ from the pass that led to `passed`, whose standing is known.
    pub fn relevant(
        &mut self,
        passed: &Position,
        mover: Color,
        standing: Standing,
        meter: &mut Meter,
    ) -> Result<PointSet, Unfinished> {
        let mut zone = self.region(passed);
        for (test, needed) in [
            (Standing::Ko, standing <= Standing::Ko),
            (Standing::Safe, standing >= Standing::Ko),
        ] {
            if needed {
                zone |= self.read(passed, mover, test, self.horizon, meter)?.1;
            }
        }
        let board = passed.board();
        let touching = zone.grown(board.points());
        let strings = Color::BOTH
            .into_iter()
            .flat_map(|color| board.groups_in(color, touching));
        let short = strings
            .map(|string| string.liberties)
            .filter(|liberties| liberties.len() <= 3);
        Ok(zone | short.collect())
    }

    /// The lowest order at which the chaser wins with the ko threats on its side.
    pub fn order(&mut self, position: &Position, mover: Color, meter: &mut Meter) -> Option<u8> {
        let connects = self.connect.is_some();
        let standing = if connects {
            Standing::Ko
        } else {
            Standing::Safe
        };
        for order in 0..=self.horizon.order {
            let horizon = Horizon {
                order,
                ..self.horizon
            };
            if self
                .read(position, mover, standing, horizon, meter)
                .ok()?
                .0
                .holds
                == connects
            {
                return Some(order);
            }
        }
        None
    }

    pub fn stake(&self, position: &Position) -> PointSet {
        let left = self.named - self.lost(position).unwrap_or_default();
        left.flood(position.board().stones(self.defender))
    }

    pub fn region(&self, position: &Position) -> PointSet {
        let (board, stake) = (position.board(), self.stake(position));
        stake | board.liberties(stake).grown(board.empty())
    }

    /// How the fight looks to have ended, and whether that is certain without reading.
    pub fn finish(&self, position: &Position) -> Option<(Finish, bool)> {
        if let Some(stones) = self.lost(position) {
            return Some((Finish::Captured { stones }, true));
        }
        let (board, stake) = (position.board(), self.stake(position));
        let Some(connect) = &self.connect else {
            let life = benson::life(board, self.defender).around(stake);
            if stake.is_subset(life.stones) {
                return Some((Finish::TwoEyes(life), true));
            }
            let strings = board.groups_in(self.defender, stake);
            let liberties = strings
                .map(|string| string.liberties)
                .min_by_key(|set| set.len())?;
            return (liberties.len() >= 3).then_some((Finish::Escaped { liberties }, false));
        };
        if connect.reached(board).is_some() {
            return Some((Finish::Connected, true));
        }
        let (gap, attacker) = (connect.gap(board), self.defender.opponent());
        let is_guarded = |point| {
            board
                .after(attacker, point)
                .map_or(true, |(_, effect)| effect.group.in_atari())
        };
        if gap.is_tied() || gap.paths(1).iter().any(is_guarded) {
            return Some((Finish::Connected, false));
        }
        let is_firm = |(cutter, misses): (Group, u8)| misses > 0 || cutter.liberties.len() >= 3;
        let is_cut = gap.paths(1).is_empty() && gap.cutters(board, attacker).all(is_firm);
        is_cut.then_some((Finish::Cut, false))
    }
}
