//! Finding the answers that need no solver.

use twoeyes_locale::t;
use twoeyes_rules::{Illegal, Move, PointSet};

use twoeyes_content::claim::{ClaimError, Context, Finding, names_answer};
use twoeyes_content::{ContentError, Source, Step, Task};

/// Positions tried before giving up: all pairs on 19x19, or all triples on 9x9.
const MOST_TRIES: usize = 100_000;

/// The first part of `aim` that does not hold. A claim about a stone that is gone does not.
pub fn unmet(aim: &[Source], context: &Context) -> Result<Option<Finding>, ContentError> {
    for claim in aim {
        match context.finding(&claim.text) {
            Ok(Finding { holds: true, .. }) => {}
            Ok(finding) => return Ok(Some(finding)),
            Err(ClaimError::NoStone(_) | ClaimError::Impossible(_)) => {
                return Ok(Some(Finding {
                    holds: false,
                    evidence: None,
                }));
            }
            Err(why) => return Err(why.at(claim)),
        }
    }
    Ok(None)
}

/// Up to `most` of the shortest ways to do a `move` step, and at least one.
pub fn ways(step: &Step, most: usize) -> Result<Vec<Vec<Move>>, ContentError> {
    let Task::Move {
        aim,
        moves,
        may_pass,
        ..
    } = &step.task
    else {
        return Ok(Vec::new());
    };
    let start = step.setup.context();
    let board = start.board();
    // Points beside stones come first: long answers are nearly always made of them.
    let in_view = board.empty() & step.setup.view.points();
    let near = in_view & board.beside(board.occupied());
    let candidates = may_pass
        .then_some(Move::Pass)
        .into_iter()
        .chain(near.iter().chain(in_view - near).map(Move::Play));
    let mut search = Ways {
        aim,
        candidates: candidates.collect(),
        most,
        tries: 0,
        found: Vec::new(),
        context: start.clone(),
    };
    for length in 1..=*moves {
        search.tries = 0;
        search.extend(length.into(), search.candidates.len())?;
        if !search.found.is_empty() {
            let already = start.position.turns().len();
            return Ok(search
                .found
                .iter()
                .map(|line| line[already..].to_vec())
                .collect());
        }
    }
    Err(ContentError::new(
        step.line,
        t!("lesson-no-way", moves),
        t!("lesson-no-way-fix"),
    ))
}

/// Up to `most` other ways to do a `move` step than `shortest`: the same moves backwards, and with
/// a spare move spent first.
pub fn roundabout_ways(step: &Step, shortest: &[Vec<Move>], most: usize) -> Vec<Vec<Move>> {
    let Task::Move { aim, moves, .. } = &step.task else {
        return Vec::new();
    };
    let ends_the_step = |way: &Vec<Move>| {
        let mut context = step.setup.context();
        way.len() <= usize::from(*moves)
            && way.iter().enumerate().all(|(at, &played)| {
                context.position.make(context.to_play, played).is_ok()
                    && matches!(unmet(aim, &context), Ok(None)) == (at + 1 == way.len())
            })
    };
    let backwards = shortest.iter().filter(|way| way.len() > 1);
    let backwards = backwards.map(|way| way.iter().rev().copied().collect());
    let spare = step.setup.position.board().empty() & step.setup.view.points();
    let longer = spare.iter().flat_map(|point| {
        let after_spare = move |way: &Vec<Move>| [&[point.into()], &way[..]].concat();
        shortest.iter().map(after_spare)
    });
    let ways = backwards.chain(longer).filter(ends_the_step);
    ways.take(most).collect()
}

/// The points that finish a `try` step: those refused, unless its closing words are untrue of them.
pub fn asked_refusals(step: &Step) -> PointSet {
    let context = step.setup.context();
    let refused = context.board().empty() - context.position.legal_points(context.to_play);
    let done = step.done.iter().filter(|done| names_answer(&done.text));
    let is_untrue_of = |point, done: &Source| {
        let verdict = context.verify_after(point, &done.text);
        matches!(verdict, Err(ClaimError::False(_)))
    };
    (refused & step.setup.view.points())
        .iter()
        .filter(|&point| !done.clone().any(|done| is_untrue_of(point, done)))
        .collect()
}

/// Where a `move` step ends: after the learner's moves, and the opponent's reply if it has one.
pub fn after_way(step: &Step, way: &[Move]) -> Result<Context<'static>, Illegal> {
    let mut context = step.setup.context();
    let learner = context.to_play;
    way.iter()
        .try_for_each(|&played| context.position.make(learner, played))?;
    match step.task {
        Task::Move {
            reply: Some(reply), ..
        } => context.position.make(learner.opponent(), reply)?,
        _ => context.to_play = learner.opponent(),
    }
    Ok(context)
}

struct Ways<'a> {
    aim: &'a [Source],
    candidates: Vec<Move>,
    most: usize,
    tries: usize,
    found: Vec<Vec<Move>>,
    context: Context<'a>,
}

impl Ways<'_> {
    /// Tries each choice of `left` more moves from the first `among` candidates, latest first, so
    /// that every set of moves is met once and the sets of early candidates are met soonest.
    fn extend(&mut self, left: usize, among: usize) -> Result<(), ContentError> {
        if left == 0 {
            self.tries += 1;
            if unmet(self.aim, &self.context)?.is_none() {
                self.found.push(
                    self.context
                        .position
                        .turns()
                        .iter()
                        .map(|turn| turn.played)
                        .collect(),
                );
            }
            return Ok(());
        }
        for at in 0..among {
            if self.found.len() >= self.most || self.tries >= MOST_TRIES {
                break;
            }
            if self
                .context
                .position
                .make(self.context.to_play, self.candidates[at])
                .is_ok()
            {
                self.extend(left - 1, at)?;
                self.context.position.undo();
            }
        }
        Ok(())
    }
}
