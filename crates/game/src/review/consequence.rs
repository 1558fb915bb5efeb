//! What a worse move changes on the board beside a better one: from who owns what after each, and
//! from the solver where it has a proof.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Move, Point, PointSet};
use twoeyes_search::opponent::{Reason, lead_for, reason_for};
use twoeyes_search::solver::{Budget, Goal, Horizon, Outcome, Problem, Solver};

use crate::{Comparison, Record};

// Ownership runs from 1 for surely the mover's to -1 for surely the opponent's.

/// Beyond this, stones are likely to live or to die.
const LIKELY: f32 = 0.4;
/// Beyond this, a point is not in doubt.
const SURE: f32 = 0.75;
/// The change that puts stones at stake, and the change that counts for ground.
const STONES_SWING: f32 = 0.55;
const GROUND_SWING: f32 = 0.2;
/// Stones are named only if they and the ground around them make up this share of the cost.
const LEAST_SHARE: f32 = 0.4;
/// Stones that are only in more danger are named if they are no safer than this, and so many steps
/// from the move that makes the difference.
const IN_DOUBT: f32 = 0.25;
const NEAR: u8 = 3;
/// Fewer stones than this are not a group that one would try to make eyes for.
const FEWEST_KILLED: usize = 3;
const PROOF_NODES: u64 = 60_000;

/// "The mover" is the side that had the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Consequence {
    /// The mover's stones meet this fate after the worse move, and not after the better.
    Loses { stones: PointSet, fate: Fate },
    /// The opponent's stones meet this fate after the better move, and not after the worse.
    Spares { stones: PointSet, fate: Fate },
    /// The worse move is a stone that is likely to die. It `joins` stones that die either way.
    Wasted { joins: PointSet },
    /// The worse move attacks stones that are likely to die either way.
    AlreadyDead { stones: PointSet, larger: Zone },
    /// The worse move fills a point that is the mover's either way.
    AlreadyOwned { larger: Zone },
    /// The better move gains `points`, and the worse is played in another part of the board.
    Elsewhere { points: PointSet, larger: Zone },
    /// After the worse move the opponent takes the better move's point. `reason` is what that does.
    KeyPoint { points: PointSet, reason: Reason },
    /// The better move gains `points`, which lie around `centre`. `reason` is what it does.
    Ground {
        points: PointSet,
        centre: Point,
        reason: Reason,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// Proved: they can be taken off the board by force.
    Captured,
    /// Proved: they cannot make two eyes.
    Killed,
    /// Estimated: they are likely to die, and in the other line to live.
    Dies,
    /// Estimated: they are in much more danger.
    Endangered,
}

/// A ninth of the board. Each figure is 0, 1 or 2, from the left and from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub across: u8,
    pub up: u8,
}

impl Zone {
    fn of(point: Point, size: u8) -> Zone {
        let third = |line: u8| (3 * line + 1) / size;
        Zone {
            across: third(point.col()),
            up: third(point.row()),
        }
    }
}

impl Consequence {
    /// The stones that it speaks of.
    pub const fn stones(self) -> PointSet {
        match self {
            Consequence::Loses { stones, .. }
            | Consequence::Spares { stones, .. }
            | Consequence::AlreadyDead { stones, .. }
            | Consequence::Wasted { joins: stones } => stones,
            _ => PointSet::EMPTY,
        }
    }
}

/// `games` are `record` after the worse move and after the better, as in `comparison`. With the
/// consequence comes the line that proves it, which is empty if it is an estimate.
pub(super) fn find(
    record: &Record,
    games: &[Record; 2],
    comparison: &Comparison,
) -> Option<(Consequence, Vec<Move>)> {
    let mover = record.to_play();
    let owners = comparison.outlooks.each_ref().map(|outlook| {
        let owners = outlook.ownership.iter();
        owners
            .map(|&(point, black)| (point, lead_for(mover, black)))
            .collect()
    });
    let better = games[BETTER].position.last_turn()?.played;
    let choice = Choice {
        board: record.position.board(),
        mover,
        games,
        owners,
        cost: comparison.cost,
        reason: reason_for(&record.situation(), better),
        retort: (comparison.outlooks[WORSE].line.first())
            .filter(|&&reply| reply == better && reply != Move::Pass)
            .map(|&reply| reason_for(&games[WORSE].situation(), reply)),
    };
    let estimate = || Some((choice.idle_move().or_else(|| choice.ground())?, Vec::new()));
    choice.stones_at_stake().or_else(estimate)
}

const WORSE: usize = 0;
const BETTER: usize = 1;

struct Choice<'a> {
    board: &'a Board,
    mover: Color,
    games: &'a [Record; 2],
    owners: [BTreeMap<Point, f32>; 2],
    cost: f32,
    /// What the better move does.
    reason: Reason,
    /// What the opponent does on that point, if that is the answer to the worse move.
    retort: Option<Reason>,
}

impl Choice<'_> {
    fn point(&self, line: usize) -> Option<Point> {
        self.games[line].position.last_stone()
    }

    /// The mean over `points`.
    fn owner(&self, line: usize, points: PointSet) -> f32 {
        let owners = points
            .iter()
            .filter_map(|point| self.owners[line].get(&point));
        owners.sum::<f32>() / points.len().max(1) as f32
    }

    fn swing(&self, points: PointSet) -> f32 {
        self.owner(BETTER, points) - self.owner(WORSE, points)
    }

    /// In points of the score.
    fn gain(&self, points: PointSet) -> f32 {
        self.swing(points) * points.len() as f32
    }

    fn largest(&self, sets: impl Iterator<Item = PointSet>) -> Option<PointSet> {
        sets.max_by(|a, b| self.gain(*a).total_cmp(&self.gain(*b)))
    }

    /// The connected part of the board in which the better move gains most.
    fn gained(&self) -> Option<PointSet> {
        let points = self.board.points().iter();
        let gained: PointSet = points
            .filter(|&it| self.swing(it.into()) > GROUND_SWING)
            .collect();
        self.largest(gained.components())
    }

    fn stones_at_stake(&self) -> Option<(Consequence, Vec<Move>)> {
        let region = self.gained()?;
        let at_stake = |color| -> PointSet {
            let groups = self
                .board
                .groups_in(color, region)
                .map(|group| group.stones);
            groups
                .filter(|&stones| self.swing(stones) > STONES_SWING)
                .collect()
        };
        let stones = self.largest(Color::BOTH.into_iter().map(at_stake))?;
        let owner = self.board.get(stones.first()?)?;
        let around = stones.grown(region).grown(region);
        if self.gain(around) < LEAST_SHARE * self.cost {
            return None;
        }
        let (fatal, other) = if owner == self.mover {
            (WORSE, BETTER)
        } else {
            (BETTER, WORSE)
        };
        let safety =
            |line, stones| self.owner(line, stones) * if owner == self.mover { 1.0 } else { -1.0 };
        // What a move takes off the board is not "in danger", so it is named alone or left out.
        let taken = stones - self.games[fatal].position.board().occupied();
        let is_taken = 2 * taken.len() >= stones.len();
        let stones = if is_taken { taken } else { stones - taken };
        // Of several groups, speak of those that change sides, if they are the greater part.
        let flips =
            |&group: &PointSet| safety(fatal, group) < -LIKELY && safety(other, group) > LIKELY;
        let flipped: PointSet = stones.components().filter(flips).collect();
        let (stones, estimate) = match 2 * flipped.len() >= stones.len() {
            true => (flipped, Fate::Dies),
            false => (stones, Fate::Endangered),
        };
        let group = self.largest(stones.components())?;
        let target = group.first()?;
        if prove_death(&self.games[other], owner, target).is_some() {
            return None;
        }
        let proof = (2 * group.len() > stones.len() && safety(fatal, group) < IN_DOUBT)
            .then(|| prove_death(&self.games[fatal], owner, target))
            .flatten()
            .filter(|&(fate, _)| fate == Fate::Captured || group.len() >= FEWEST_KILLED);
        if is_taken && proof.is_none() {
            return None;
        }
        let (stones, (fate, line)) =
            proof.map_or((stones, (estimate, Vec::new())), |it| (group, it));
        // Stones that are well off in both lines, or badly off, are not what the moves are about.
        if safety(fatal, stones) > LIKELY || safety(other, stones) < -LIKELY {
            return None;
        }
        // Only the better move attacks, while either may be why the mover's own stones are weak.
        let causes = [BETTER, fatal].into_iter();
        let mut moves = causes.filter_map(|line| self.point(line));
        let is_near = moves.any(|point| stones.iter().any(|it| it.distance(point) <= NEAR));
        if fate == Fate::Endangered && !(is_near && safety(fatal, stones) < IN_DOUBT) {
            return None;
        }
        Some(match owner == self.mover {
            true => (Consequence::Loses { stones, fate }, line),
            false => (Consequence::Spares { stones, fate }, line),
        })
    }

    /// Why the worse move achieves nothing, if it does not.
    fn idle_move(&self) -> Option<Consequence> {
        let played = PointSet::from(self.point(WORSE)?);
        let beside = self.board.beside(played);
        let touched = |color| {
            self.board
                .groups_in(color, beside)
                .map(|group| group.stones)
        };
        if self.owner(WORSE, played) < -SURE {
            let is_dead = |&stones: &PointSet| self.owner(BETTER, stones) < -SURE;
            let joins = touched(self.mover).filter(is_dead).collect();
            return Some(Consequence::Wasted { joins });
        }
        let larger = self.other_zone()?;
        let is_owned = |point: Point| {
            [WORSE, BETTER]
                .iter()
                .all(|&line| self.owner(line, point.into()) > SURE)
        };
        if !(played | beside).iter().all(is_owned) {
            return None;
        }
        Some(match self.largest(touched(self.mover.opponent())) {
            Some(stones) => Consequence::AlreadyDead { stones, larger },
            None => Consequence::AlreadyOwned { larger },
        })
    }

    /// Where the better move is, if that is well away from the worse.
    fn other_zone(&self) -> Option<Zone> {
        let (worse, better, size) = (self.point(WORSE)?, self.point(BETTER)?, self.board.size());
        let zone = Zone::of(better, size);
        (zone != Zone::of(worse, size) && worse.distance(better) > 2 + size / 5).then_some(zone)
    }

    fn ground(&self) -> Option<Consequence> {
        let points = self.gained()?;
        let spread = |&from: &Point| {
            points
                .iter()
                .map(|to| u32::from(from.distance(to)).pow(2))
                .sum::<u32>()
        };
        // An area is named by a point that stays empty, where it has one.
        let taken = self.games[BETTER].position.board().occupied();
        let centre = (points.iter()).min_by_key(|point| (taken.contains(*point), spread(point)))?;
        let is_by_better = |line| self.point(line).map(|point| point.distance(centre));
        Some(match (self.other_zone(), self.retort) {
            (Some(larger), _) if is_by_better(BETTER) < is_by_better(WORSE) => {
                Consequence::Elsewhere { points, larger }
            }
            (_, Some(reason)) => Consequence::KeyPoint { points, reason },
            _ => Consequence::Ground {
                points,
                centre,
                reason: self.reason,
            },
        })
    }
}

/// The proof that `owner`'s stone at `target` is lost, whoever is to play.
fn prove_death(game: &Record, owner: Color, target: Point) -> Option<(Fate, Vec<Move>)> {
    let (position, mover) = (&game.position, game.to_play());
    if position.board().get(target) != Some(owner) {
        return Some((Fate::Captured, Vec::new()));
    }
    let goals = [(Goal::Capture, Fate::Captured), (Goal::Kill, Fate::Killed)];
    goals.into_iter().find_map(|(goal, fate)| {
        let problem = Problem::new(*position.board(), owner.opponent(), goal, target);
        let solver = Solver::resumed(&problem, position, Solver::TABLE_BYTES).ok()?;
        // A capture that the quick reading finds is proved. A kill would only be likely.
        let mut solver = match goal {
            Goal::Capture => solver.with_horizon(Horizon::NETS),
            _ => solver,
        };
        let budget = || Budget::nodes(PROOF_NODES);
        let outcome = solver.outcome(position, mover, &mut budget());
        (outcome == Outcome::Clean).then(|| (fate, solver.line(position, mover, &mut budget())))
    })
}
