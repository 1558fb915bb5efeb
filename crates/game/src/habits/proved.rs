//! The habits that the coach's proofs show.

use twoeyes_progress::habits::Habit;
use twoeyes_progress::{Mistake, MistakeKind};
use twoeyes_rules::{Move, PointSet};
use twoeyes_search::solver::ladder;

use crate::{Adviser, Findings, Loss, Record};

/// A chase of fewer moves than this is not called a ladder.
const SHORTEST_LADDER: usize = 6;

/// The habit, the stones at stake and a better move; and the one problem to revise.
pub(super) fn find(
    adviser: &mut Adviser,
    before: &Record,
    after: &Record,
    excused: PointSet,
) -> (Option<(Habit, PointSet, Move)>, Option<Mistake>) {
    let Findings { loss, missed, .. } = adviser.check(after, excused);
    let played = after.position.last_stone().map_or(Move::Pass, Move::Play);
    let mistake = |kind, problem: Option<_>| {
        Some(Mistake {
            problem: problem?,
            kind,
            played,
        })
    };
    let revision = mistake(
        MistakeKind::ForcedLoss,
        loss.as_ref().and_then(|it| it.rescue),
    )
    .or_else(|| mistake(MistakeKind::MissedCapture, missed.as_ref()?.problem));
    let found = loss.and_then(|loss| {
        let (habit, stones) = habit_behind(&loss, before, after)?;
        let hint = adviser.advise(before).hint.played;
        let better = match loss.doomed {
            true => hint,
            false => loss.proved_rescue(hint)?,
        };
        Some((habit, stones, better))
    });
    let missed = missed.map(|it| (Habit::MissedCapture, it.stones, it.point.into()));
    (found.or(missed), revision)
}

/// With the stones as they stood before the move.
fn habit_behind(loss: &Loss, before: &Record, after: &Record) -> Option<(Habit, PointSet)> {
    let (board, mover) = (before.position.board(), before.to_play());
    let stones = loss.stones & board.stones(mover);
    let group = board.group_at(stones.first()?)?;
    let is_in_atari = after.position.board().liberties(loss.stones).len() == 1;
    let is_joined = stones != loss.stones;
    let habit = if loss.doomed {
        let chase = ladder(board, stones.first()?, mover);
        match chase.captured && chase.line.len() >= SHORTEST_LADDER {
            true => Habit::FailedLadder,
            false => Habit::SavingDeadStones,
        }
    } else if loss.either || !is_in_atari {
        return None;
    } else if !is_joined && group.in_atari() {
        Habit::LeftInAtari
    } else if is_joined && group.stones == stones && !group.in_atari() {
        Habit::OwnLiberty
    } else {
        return None;
    };
    Some((habit, stones))
}
