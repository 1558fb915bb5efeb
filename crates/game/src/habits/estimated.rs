//! The habits whose harm is an estimate. Each must show at a glance, in a search and in a longer
//! search from other views, and must cost points beyond the noise of both.

use std::collections::BTreeMap;

use twoeyes_progress::habits::Habit;
use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position};
use twoeyes_search::ending;
use twoeyes_search::opponent::Tactic;
use twoeyes_search::solver::ladder;

use crate::{Adviser, Comparison, NetworkEvaluator, Record};

const LEAST_COST: f32 = 3.0;
/// Ownership runs from 1 for surely the mover's to -1 for surely the opponent's.
const SURE: f32 = 0.75;
const LIKELY: f32 = 0.4;
/// The ataris, played and still to come, that make a chase a ladder.
const LADDER_ATARIS: usize = 3;
/// Fewer stones than this are a skirmish, and no group that could make eyes.
const SMALLEST_GROUP: usize = 3;
/// A move within so many steps of some points has to do with them.
const NEAR: u8 = 2;
/// The first line is early while stones cover less than one part in so many of the board.
const OPENING: usize = 4;

/// The habit, what it is about, and the hint.
pub(super) fn find(
    adviser: &mut Adviser,
    before: &Record,
    after: &Record,
    excused: PointSet,
) -> Option<(Habit, PointSet, Move)> {
    let network = adviser.network.as_mut()?;
    if before.spec.capture.is_some() {
        return None;
    }
    let mut evaluator = NetworkEvaluator { network, view: 0 };
    let [then, now] = [before, after].map(|game| evaluator.estimate(&game.situation()));
    let played = after.position.last_turn()?.played;
    let sign = if before.to_play() == Color::Black {
        1.0
    } else {
        -1.0
    };
    if sign * (then.lead - now.lead) < LEAST_COST / 2.0 {
        return None;
    }
    let open = match played {
        Move::Pass => ending::judge(before.position.board(), 0).open_borders,
        Move::Play(_) => PointSet::EMPTY,
    };
    let habit = |better: Option<Move>, owners: [&[(Point, f32)]; 2]| {
        let choice = Choice {
            before,
            after: &after.position,
            open,
            better,
            owners: owners.map(|all| all.iter().map(|&(at, black)| (at, sign * black)).collect()),
        };
        choice.habit().filter(|found| !found.1.intersects(excused))
    };
    habit(None, [&now.ownership, &then.ownership])?;
    let better = Some(adviser.advise(before).hint.played).filter(|&hint| hint != played)?;
    let shown_by = |comparison: Comparison| {
        let owners = comparison.outlooks.each_ref().map(|it| &it.ownership[..]);
        habit(Some(better), owners).filter(|_| comparison.least_cost() >= LEAST_COST)
    };
    let (first, _) = shown_by(adviser.compare(before, played, better)?)?;
    let (second, points) = shown_by(adviser.second_opinion(before, [played, better])?)?;
    (first == second).then_some((second, points, better))
}

const PLAYED: usize = 0;
const BETTER: usize = 1;

struct Choice<'a> {
    before: &'a Record,
    after: &'a Position,
    /// The borders that a pass left open.
    open: PointSet,
    /// `None` before it has been searched for.
    better: Option<Move>,
    owners: [BTreeMap<Point, f32>; 2],
}

fn is_near(point: Point, points: PointSet) -> bool {
    points.iter().any(|other| other.distance(point) <= NEAR)
}

impl Choice<'_> {
    fn habit(&self) -> Option<(Habit, PointSet)> {
        let as_a = |habit| move |points| (habit, points);
        let Some(point) = self.after.last_stone() else {
            return (self.open_border().map(as_a(Habit::OpenBorders)))
                .or_else(|| self.unsettled().map(as_a(Habit::UnsettledGroup)));
        };
        (self.failed_ladder(point).map(as_a(Habit::FailedLadder)))
            .or_else(|| self.dead_stones(point).map(as_a(Habit::SavingDeadStones)))
            .or_else(|| self.first_line(point).map(as_a(Habit::FirstLine)))
            .or_else(|| self.own_territory(point).map(as_a(Habit::OwnTerritory)))
            .or_else(|| self.unsettled().map(as_a(Habit::UnsettledGroup)))
    }

    fn board(&self) -> &Board {
        self.before.position.board()
    }

    /// The mean over `points`.
    fn owner(&self, line: usize, points: PointSet) -> f32 {
        let owners = points.iter().filter_map(|it| self.owners[line].get(&it));
        owners.sum::<f32>() / points.len().max(1) as f32
    }

    /// Whether the better move is a stone of this kind, or may yet be.
    fn is_better(&self, test: impl FnOnce(Point) -> bool) -> bool {
        self.better.is_none_or(|it| it.point().is_some_and(test))
    }

    fn open_border(&self) -> Option<PointSet> {
        let mut borders = self.open.components();
        borders.find(|border| self.is_better(|better| border.contains(better)))
    }

    /// The stones that the move chases, in a ladder that is read out and does not catch them.
    fn failed_ladder(&self, point: Point) -> Option<PointSet> {
        if self.before.spec.withheld.contains(&Tactic::Ladder) {
            return None;
        }
        let (board, enemy) = (self.after.board(), self.before.to_play().opponent());
        let mut in_atari = (board.groups_in(enemy, board.beside(point.into())))
            .filter(|group| group.in_atari())
            .map(|group| group.stones);
        let stones = in_atari.next().filter(|_| in_atari.next().is_none())?;
        let was_in_atari = |earlier: &&Board| {
            let mut groups = earlier.groups_in(enemy, stones);
            groups.any(|group| group.in_atari())
        };
        let after_own_moves = self.after.earlier_boards().iter().rev().skip(1).step_by(2);
        let earlier = after_own_moves.take_while(was_in_atari).count();
        let chase = ladder(board, stones.first()?, enemy);
        let ataris = earlier + 1 + chase.line.len() / 2;
        let gets_away = !chase.captured && self.owner(PLAYED, stones) < 0.0;
        (gets_away && ataris >= LADDER_ATARIS).then_some(stones)
    }

    /// The mover's stones that the move joins, and that die with it or without.
    fn dead_stones(&self, point: Point) -> Option<PointSet> {
        let group = self.after.board().group_at(point)?.stones;
        let old = group & self.board().occupied();
        let is_dead = self.owner(PLAYED, group) < -SURE && self.owner(BETTER, old) < -SURE;
        (is_dead && self.is_better(|better| !self.board().beside(old).contains(better)))
            .then_some(old)
    }

    /// A move that touches a group short of liberties is part of a fight, wherever it is.
    fn first_line(&self, point: Point) -> Option<PointSet> {
        let (board, size) = (self.board(), self.board().size());
        let is_early = size >= 7 && OPENING * board.occupied().len() < board.points().len();
        let mut touched = point.neighbours(size).filter_map(|it| board.group_at(it));
        let is_idle = point.line(size) == 1 && touched.all(|group| group.liberties.len() > 2);
        (is_early && is_idle && self.is_better(|better| better.line(size) > 1))
            .then_some(PointSet::EMPTY)
    }

    fn own_territory(&self, point: Point) -> Option<PointSet> {
        let board = self.board();
        let inside = board.points() - board.stones(self.before.to_play());
        let area = PointSet::from(point).grown(inside).grown(inside);
        let is_owned = |it: Point| (0..2).all(|line| self.owner(line, it.into()) > SURE);
        let is_safe = (area | board.beside(area)).iter().all(is_owned);
        (is_safe && self.is_better(|better| !is_near(better, area))).then_some(PointSet::EMPTY)
    }

    /// The stones of either side whose life the better move decides, far from the move played.
    fn unsettled(&self) -> Option<PointSet> {
        let board = self.board();
        let camps = Color::BOTH.into_iter().flat_map(|color| {
            let groups = board.groups_in(color, board.points()).map(|it| it.stones);
            let flips = |&stones: &PointSet| {
                let [played, better] = [PLAYED, BETTER].map(|line| self.owner(line, stones));
                match self.better {
                    Some(_) => played < -LIKELY && better > LIKELY,
                    // A glance seldom sees a fight through.
                    None => better - played > LIKELY,
                }
            };
            let stones: PointSet = groups.filter(flips).collect();
            let linked = stones | board.liberties(stones);
            linked.components().map(move |camp| camp & stones)
        });
        let stones = camps.max_by_key(|stones| stones.len())?;
        let is_away = (self.after.last_stone()).is_none_or(|point| !is_near(point, stones));
        (stones.len() >= SMALLEST_GROUP && is_away && self.is_better(|it| is_near(it, stones)))
            .then_some(stones)
    }
}
