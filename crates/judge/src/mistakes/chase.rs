//! Mistakes in chasing stones, in running, and in cutting.

use twoeyes_rules::{Board, Effect, Group, Point, PointSet, Rect};
use twoeyes_search::solver::ladder;

use super::Miss;
use crate::{CaptureKind, Fact};

/// Stones that run fewer times are in no ladder.
const LADDER_RUNS: usize = 3;

impl Miss<'_> {
    /// The groups that the problem names, on `board`.
    fn named_on(&self, board: &Board) -> Vec<Group> {
        let defender = self.prover.problem.defender();
        board.groups_in(defender, self.prover.named()).collect()
    }

    /// The group at stake before the move, if there is only one.
    fn target(&self) -> Option<Group> {
        match self.named_on(self.board())[..] {
            [group] => Some(group),
            _ => None,
        }
    }

    /// The group that the move takes a liberty from, and that group once the reply has extended it.
    fn pushed(&self) -> Option<(Group, Group)> {
        let mut named = self.named_on(self.board()).into_iter();
        let reply = self.reply.filter(|_| self.lost_at_once.is_empty())?;
        let group =
            named.find(|it| it.liberties.contains(self.point) && it.liberties.contains(reply))?;
        let (_, effect) = self.after.board().after(group.color, reply).ok()?;
        Some((group, effect.group))
    }

    /// Whether a stone at `point` stands where `group` would run to, without touching it.
    fn nets(&self, group: &Group, point: Point) -> bool {
        let (board, size) = (self.board(), self.board().size());
        let around = board.beside(point.into()) | point.diagonals(size).collect();
        !group.liberties.contains(point) && around.intersects(group.liberties)
    }

    /// The group at stake, if every right move is a quiet one that nets it.
    fn to_be_netted(&self) -> Option<Group> {
        let group = self.target()?;
        let is_other = |point, board: &Board, effect: &Effect| {
            let mut touched = board.groups_in(group.color, board.beside(PointSet::from(point)));
            let mut joined = (self.board()).groups_in(self.learner, effect.group.stones);
            !self.nets(&group, point)
                || effect.group.in_atari()
                || !effect.captured.is_empty()
                || touched.any(|it| it.in_atari())
                || joined.any(|it| it.in_atari())
        };
        (!self.some_right(is_other)).then_some(group)
    }
}

pub fn missed_capture(miss: &mut Miss) -> Option<PointSet> {
    let mut named = miss.named_on(miss.board()).into_iter();
    let group = named.find(|it| it.in_atari() && it.liberties.is_subset(miss.right))?;
    Some(group.stones)
}

pub fn left_in_atari(miss: &mut Miss) -> Option<PointSet> {
    let mut named = miss.named_on(miss.board()).into_iter();
    let group = named.find(|it| it.in_atari() && it.stones.is_subset(miss.lost_at_once))?;
    (!group.liberties.contains(miss.point)).then_some(group.stones)
}

pub fn single_atari(miss: &mut Miss) -> Option<PointSet> {
    let in_atari = |board: &Board| {
        let named = miss.named_on(board);
        named.iter().filter(|group| group.in_atari()).count()
    };
    let holds =
        in_atari(miss.after.board()) == 1 && miss.some_right(|_, board, _| in_atari(board) == 2);
    holds.then_some(miss.stake)
}

/// An atari, and the reply joins other stones.
pub fn towards_friends(miss: &mut Miss) -> Option<PointSet> {
    let (group, grown) = miss.pushed().filter(|it| it.0.liberties.len() == 2)?;
    let met = miss.board().beside(miss.reply?.into()) & (grown.stones - group.stones);
    (!met.is_empty() && grown.liberties.len() > 2).then_some(met)
}

/// An atari starts a ladder that fails, and that works once one or two groups in its path are gone.
pub fn ladder_breaker(miss: &mut Miss) -> Option<PointSet> {
    let (group, _) = miss.pushed().filter(|it| it.0.liberties.len() == 2)?;
    let (board, runner) = (miss.after.board(), group.stones.first()?);
    if ladder(board, runner, group.color).captured {
        return None;
    }
    let breaks = |stones: PointSet| {
        let chase = ladder(&board.without(stones), runner, group.color);
        let runs: PointSet = chase.line.iter().copied().step_by(2).collect();
        let turns = Rect::around(runs).is_some_and(|runs| runs.width().min(runs.height()) > 1);
        let path: PointSet = chase.line.iter().copied().collect();
        let met = stones & path.grown(board.points());
        let is_in_path = stones.components().all(|it| it.intersects(met));
        (chase.captured && runs.len() >= LADDER_RUNS && turns && is_in_path).then_some(met)
    };
    let others: Vec<PointSet> = (board.stones(group.color) - group.stones)
        .components()
        .collect();
    let pairs = (others.iter().enumerate())
        .flat_map(|(at, &one)| others[..at].iter().map(move |&other| one | other));
    others.iter().copied().chain(pairs).find_map(breaks)
}

pub fn chased_too_soon(miss: &mut Miss) -> Option<PointSet> {
    miss.pushed()?;
    Some(miss.to_be_netted()?.stones)
}

/// The move takes one liberty, the reply gains more at another, and that one was the one to take.
pub fn towards_open_space(miss: &mut Miss) -> Option<PointSet> {
    let (group, grown) = miss.pushed()?;
    let holds = grown.liberties.len() > group.liberties.len()
        && grown.stones.len() == group.stones.len() + 1
        && miss.right.contains(miss.reply?);
    holds.then_some(group.stones)
}

pub fn hole_in_net(miss: &mut Miss) -> Option<PointSet> {
    let group = miss.to_be_netted()?;
    let runs = group.liberties.contains(miss.reply?) && miss.lost_at_once.is_empty();
    (runs && miss.nets(&group, miss.point)).then_some(group.stones)
}

/// Every right move is an atari, and this one threatens no stone at all.
pub fn no_atari(miss: &mut Miss) -> Option<PointSet> {
    let board = miss.after.board();
    let mut touched = board.groups_in(miss.learner.opponent(), board.beside(miss.point.into()));
    let is_quiet = |board: &Board| !miss.named_on(board).iter().any(Group::in_atari);
    let holds = is_quiet(board)
        && miss.effect.captured.is_empty()
        && !touched.any(|group| group.in_atari())
        && !miss.some_right(|_, board, _| is_quiet(board));
    holds.then_some(miss.stake)
}

pub fn ran_into_ladder(miss: &mut Miss) -> Option<PointSet> {
    match miss.fact {
        Fact::Captured {
            manner: CaptureKind::Ladder,
            ..
        } => ran_in_vain(miss),
        _ => None,
    }
}

/// Stones in atari extend to two liberties, and ataris alone catch them.
pub fn ran_in_vain(miss: &mut Miss) -> Option<PointSet> {
    let (group, own) = (miss.target()?, miss.effect.group);
    let holds = group.liberties.only() == Some(miss.point)
        && own.liberties.len() == 2
        && ladder(miss.after.board(), miss.point, miss.learner.opponent()).captured;
    holds.then_some(own.stones)
}

/// The stones have no more liberties than before, and every right move gains some.
pub fn no_liberty_gained(miss: &mut Miss) -> Option<PointSet> {
    let group = miss.target()?;
    let gains = |board: &Board| {
        let mut named = miss.named_on(board).into_iter();
        named.all(|it| it.liberties.len() > group.liberties.len())
    };
    let holds = !gains(miss.after.board()) && !miss.some_right(|_, board, _| !gains(board));
    holds.then_some(group.stones)
}

/// The reply takes a point that touches both groups, and that the learner needed.
pub fn cutting_point(miss: &mut Miss) -> Option<PointSet> {
    let [one, other] = miss.named_on(miss.board())[..] else {
        return None;
    };
    let between = one.liberties & other.liberties;
    let holds = (between & miss.right).contains(miss.reply?) && !between.contains(miss.point);
    holds.then_some(one.stones | other.stones)
}
