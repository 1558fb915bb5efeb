//! Mistakes that cost the learner stones, whatever the goal.

use twoeyes_rules::{Effect, Group, Point, PointSet};

use super::Miss;
use crate::tactics;

impl Miss<'_> {
    /// Whether a move at `point` leaves its group fewer liberties than every group that it joins.
    fn costs_liberty(&self, point: Point, effect: &Effect) -> bool {
        let board = self.board();
        let joined = board.groups_in(self.learner, board.beside(point.into()));
        let fewest = joined.map(|group| group.liberties.len()).min();
        effect.captured.is_empty() && fewest.is_some_and(|it| effect.group.liberties.len() < it)
    }

    /// The learner's group and the opponent's, if they are shut in together and the learner's is lost.
    fn race(&self) -> Option<(Group, Group)> {
        let target = self.board().group_at(self.prover.problem.target)?;
        let rival = tactics::rival(self.board(), &target)?;
        let (ours, theirs) = if target.color == self.learner {
            (target, rival)
        } else {
            (rival, target)
        };
        let is_race = !ours.in_atari() && !theirs.in_atari() && ours.stones.is_subset(self.lost);
        is_race.then_some((ours, theirs))
    }
}

pub fn own_liberty(miss: &mut Miss) -> Option<PointSet> {
    // A dead group's stones all come off in the end, whatever their liberties.
    let lost = if miss.prover.is_about_life() {
        miss.lost_at_once
    } else {
        miss.lost
    };
    let stones = miss.effect.group.stones;
    let holds = miss.costs_liberty(miss.point, &miss.effect)
        && stones.is_subset(lost)
        && !miss.some_right(|point, _, effect| miss.costs_liberty(point, effect));
    holds.then_some(stones)
}

pub fn self_atari(miss: &mut Miss) -> Option<PointSet> {
    let stones = miss.effect.group.stones;
    let holds = miss.effect.captured.is_empty()
        && stones.is_subset(miss.lost_at_once)
        && !miss.some_right(|_, _, effect| effect.group.in_atari());
    holds.then_some(stones)
}

pub fn took_bait(miss: &mut Miss) -> Option<PointSet> {
    let (bait, stones) = (miss.effect.captured, miss.effect.group.stones);
    let holds =
        !bait.is_empty() && bait.len() < stones.len() && stones.is_subset(miss.lost_at_once);
    holds.then_some(stones)
}

/// The opponent gets out of trouble by capturing stones that stood beside those at stake.
pub fn short_of_liberties(miss: &mut Miss) -> Option<PointSet> {
    let board = miss.after.board();
    let beside = board.beside(miss.stake) & miss.lost;
    let mut weak = board.groups_in(miss.learner, beside);
    let weak = weak.find(|group| group.liberties.len() <= 2)?;
    miss.prover.problem.goal.attacks().then_some(weak.stones)
}

pub fn shared_liberty(miss: &mut Miss) -> Option<PointSet> {
    let (ours, theirs) = miss.race()?;
    let shared = ours.liberties & theirs.liberties;
    let holds = shared.contains(miss.point)
        && miss.costs_liberty(miss.point, &miss.effect)
        && miss.right.is_subset(theirs.liberties - shared);
    holds.then_some(ours.stones)
}

pub fn slow_in_race(miss: &mut Miss) -> Option<PointSet> {
    let (ours, theirs) = miss.race()?;
    let holds = !theirs.liberties.contains(miss.point)
        && miss.effect.captured.is_empty()
        && miss.right.is_subset(theirs.liberties);
    holds.then_some(ours.stones)
}
