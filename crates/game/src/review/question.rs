//! What a review asks the [`Adviser`], and how each question is answered.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Move, PointSet};
use twoeyes_search::opponent::lead_for;

use super::Contrast;
use crate::adviser::{SAME_POINTS, after};
use crate::{Adviser, Findings, Record, Suggestion};

/// A try is good if it gives up no more than this share of what the game's move did.
const GOOD_ENOUGH: f32 = 0.25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewQuestion {
    /// The game up to the position that is asked about.
    pub(super) record: Record,
    pub(super) subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Subject {
    /// The lead, from one evaluation.
    Glance,
    Look,
    /// What separates two moves, if that is surely `least` points or more.
    Contrast {
        worse: Move,
        better: Move,
        least: f32,
    },
    /// How a move compares with `better`, where the game's move cost `cost`.
    Try {
        tried: Move,
        better: Move,
        cost: f32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ReviewAnswer {
    Glance(f32),
    Look(Look),
    Contrast(Option<Box<Contrast>>),
    Try(Verdict),
}

/// A position, searched as for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Look {
    /// Black's, in points.
    pub lead: f32,
    pub hint: Suggestion,
    /// The next move that the search thought of, and how much worse it seemed.
    pub(super) runner_up: Option<(Move, f32)>,
}

/// On a learner's try at a better move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Good,
    /// It gains on the game's move, but there is clearly more to be had.
    Partly,
    /// It clearly gives up about so many points.
    Costs(f32),
    /// It is the game's own move.
    Same,
}

impl ReviewQuestion {
    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub fn answer(&self, adviser: &mut Adviser) -> ReviewAnswer {
        let record = &self.record;
        match self.subject {
            Subject::Glance => ReviewAnswer::Glance(adviser.quick_lead(record)),
            Subject::Look => ReviewAnswer::Look(look(adviser, record)),
            Subject::Contrast {
                worse,
                better,
                least,
            } => {
                let contrast = Contrast::of(adviser, record, [worse, better], least);
                ReviewAnswer::Contrast(contrast.map(Box::new))
            }
            Subject::Try {
                tried,
                better,
                cost,
            } => ReviewAnswer::Try(judge(adviser, record, [tried, better], cost)),
        }
    }
}

fn look(adviser: &mut Adviser, record: &Record) -> Look {
    let advice = adviser.advise(record);
    let (lead, hint) = (advice.outlook.lead, advice.hint);
    let mut tried = advice.outlook.moves.into_iter();
    let runner_up = tried.find(|&(other, _)| other != hint.played && other != Move::Pass);
    let gap = |other| lead_for(record.to_play(), lead - other);
    Look {
        lead,
        hint,
        runner_up: runner_up.map(|(played, other)| (played, gap(other))),
    }
}

fn judge(adviser: &mut Adviser, record: &Record, [tried, better]: [Move; 2], cost: f32) -> Verdict {
    let Some((comparison, next)) = adviser
        .compare(record, tried, better)
        .zip(after(record, tried))
    else {
        return Verdict::Costs(cost);
    };
    // What the coach would warn of in a game is not praised here.
    let is_good = comparison.least_cost() < SAME_POINTS.max(GOOD_ENOUGH * cost)
        && adviser.check(&next, PointSet::EMPTY) == Findings::default();
    if is_good {
        Verdict::Good
    } else if comparison.cost + comparison.noise + SAME_POINTS < cost {
        Verdict::Partly
    } else {
        Verdict::Costs(comparison.cost)
    }
}
