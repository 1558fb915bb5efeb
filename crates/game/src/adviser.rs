//! The one source of advice. The hint, the coach's warning and the review all ask it, so they agree.
//!
//! Proof comes first, and then the network. Without a network, and in a capture game, playouts stand
//! in. Nothing here reads a clock or the game's seed, so a position always gets the same advice.

use serde::{Deserialize, Serialize};
use twoeyes_network::Network;
use twoeyes_rules::{Move, PointSet};
use twoeyes_search::opponent::{Analysis, Outlook, analyse, lead_for, look_ahead, reason_for};

use crate::coach::{self, Findings};
use crate::{NetworkEvaluator, Record, Suggestion};

/// The network's visits to a position, up to 9x9 and beyond.
const VISITS: [u32; 2] = [48, 16];
/// A cost is the mean of so many independent searches, whose spread shows its noise.
const VIEWS: u64 = 2;
/// A glance is the mean of so many evaluations.
const GLANCES: u64 = 4;
/// A second opinion on a cost searches so many times as long.
const CLOSER: u32 = 4;
/// Playouts times board points, so that it takes about as long on any board.
const PLAYOUT_EFFORT: u32 = 600_000;
const FEWEST_PLAYOUTS: u32 = 2000;
/// Moves that differ by less than this many points are as good as each other.
pub(super) const SAME_POINTS: f32 = 1.5;
/// A move that takes a point from the other side gains two. Less than this is noise.
const LEAST_GAIN: f32 = 1.0;
/// Ownership above which a point is past fighting for.
const SETTLED: f32 = 0.9;

#[derive(Default)]
pub struct Adviser {
    pub network: Option<Network>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    pub hint: Suggestion,
    /// Its first move is not the hint where a proof speaks against that move.
    pub outlook: Outlook,
}

/// Two moves from one position, each played and given the same search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// What the side to play gives up by the first. In a capture game it is in per cent.
    pub cost: f32,
    /// How far the cost moves from one search to another.
    pub noise: f32,
    /// After the first move, and after the second.
    pub outlooks: [Outlook; 2],
}

impl Comparison {
    /// The cost that can be relied on.
    pub fn least_cost(&self) -> f32 {
        self.cost - self.noise
    }
}

impl Adviser {
    /// Whether the network judges this game. Otherwise estimates are too rough to state.
    pub fn has_estimates_for(&self, record: &Record) -> bool {
        self.network.is_some() && record.spec.capture.is_none()
    }

    fn evaluator(&mut self, record: &Record, view: u64) -> Option<NetworkEvaluator<'_>> {
        let network = self
            .network
            .as_mut()
            .filter(|_| record.spec.capture.is_none())?;
        Some(NetworkEvaluator { network, view })
    }

    /// Black's lead at a first look: in points, or in a capture game as the per cent by which
    /// Black's chance is better than even.
    pub fn quick_lead(&mut self, record: &Record) -> f32 {
        match self.evaluator(record, 0) {
            Some(mut evaluator) => evaluator.estimate(&record.situation()).lead,
            None => by_playouts(record, 0, 5).lead,
        }
    }

    fn outlook(&mut self, record: &Record, view: u64, effort: u32) -> Outlook {
        let visits = effort * VISITS[usize::from(record.position.size() > 9)];
        match self.evaluator(record, view) {
            Some(mut evaluator) => look_ahead(&mut evaluator, &record.situation(), visits),
            None => by_playouts(record, view, 1),
        }
    }

    /// The best move that the coach would find no fault with.
    pub fn advise(&mut self, record: &Record) -> Advice {
        let outlook = self.outlook(record, 0, 1);
        let played = self.choose(record, &outlook);
        let reason = reason_for(&record.situation(), played);
        Advice {
            hint: Suggestion { played, reason },
            outlook,
        }
    }

    fn choose(&mut self, record: &Record, outlook: &Outlook) -> Move {
        let best = outlook.moves[0].0;
        let is_settled =
            |&(point, owner): &(_, f32)| best == Move::Play(point) && owner.abs() > SETTLED;
        let is_over = self.has_estimates_for(record)
            && outlook.ownership.iter().any(is_settled)
            && self
                .compare(record, Move::Pass, best)
                .is_some_and(|it| it.cost < LEAST_GAIN);
        if is_over {
            return Move::Pass;
        }
        let faults =
            |played| after(record, played).map(|next| coach::examine(&next, PointSet::EMPTY));
        let findings = faults(best).unwrap_or_default();
        if findings == Findings::default() {
            return best;
        }
        let capture = findings.missed.map(|missed| Move::Play(missed.point));
        let mut others = capture
            .into_iter()
            .chain(outlook.moves[1..].iter().map(|&(other, _)| other));
        let sound = others.find(|&other| faults(other) == Some(Findings::default()));
        // The network knows when stones are worth giving up, and playouts do not.
        sound
            .filter(|&sound| {
                !self.has_estimates_for(record)
                    || self.worth(record, best) - self.worth(record, sound) < SAME_POINTS
            })
            .unwrap_or(best)
    }

    /// `None` if either move is not legal.
    pub fn compare(&mut self, record: &Record, first: Move, second: Move) -> Option<Comparison> {
        self.compare_from(record, [first, second], 0, 1)
    }

    /// What the first move gives up beside the second, with nothing read out. `None` without estimates.
    pub(super) fn cost_at_a_glance(&mut self, record: &Record, moves: [Move; 2]) -> Option<f32> {
        let [first, second] =
            [after(record, moves[0])?, after(record, moves[1])?].map(|it| it.situation());
        let mut total = 0.0;
        for view in 0..GLANCES {
            let mut evaluator = self.evaluator(record, view)?;
            total += evaluator.estimate(&second).lead - evaluator.estimate(&first).lead;
        }
        Some(lead_for(record.to_play(), total / GLANCES as f32))
    }

    /// A longer search, from other views. The move that a search picks tends to be one that it
    /// overrates, so a cost is checked in this way before a learner is blamed for it.
    pub(super) fn second_opinion(
        &mut self,
        record: &Record,
        moves: [Move; 2],
    ) -> Option<Comparison> {
        self.compare_from(record, moves, VIEWS, CLOSER)
    }

    fn compare_from(
        &mut self,
        record: &Record,
        [first, second]: [Move; 2],
        first_view: u64,
        effort: u32,
    ) -> Option<Comparison> {
        let games = [after(record, first)?, after(record, second)?];
        let mut views: Vec<[Outlook; 2]> = (first_view..first_view + VIEWS)
            .map(|view| {
                games
                    .each_ref()
                    .map(|game| self.outlook(game, view, effort))
            })
            .collect();
        let costs = views
            .iter()
            .map(|[first, second]| lead_for(record.to_play(), second.lead - first.lead));
        let cost = costs.clone().sum::<f32>() / VIEWS as f32;
        let noise = costs.map(|one| (one - cost).abs()).fold(0.0, f32::max);
        Some(Comparison {
            cost,
            noise,
            outlooks: views.swap_remove(0),
        })
    }

    /// The mover's lead after a legal move, by the same searches as in [`compare`](Self::compare).
    fn worth(&mut self, record: &Record, played: Move) -> f32 {
        let game = after(record, played).expect("a legal move");
        let leads = (0..VIEWS).map(|view| self.outlook(&game, view, 1).lead);
        lead_for(record.to_play(), leads.sum::<f32>() / VIEWS as f32)
    }

    /// What is proved against the record's last move, leaving `excused` stones aside. It is let
    /// pass only if it was the hint, or if the network finds the stones well spent.
    pub fn check(&mut self, record: &Record, excused: PointSet) -> Findings {
        let findings = coach::examine(record, excused);
        let Some(turn) = record
            .position
            .last_turn()
            .filter(|_| findings != Findings::default())
        else {
            return findings;
        };
        let before = record.truncated(record.moves() - 1);
        let hint = self.advise(&before).hint.played;
        if turn.played == hint {
            return Findings::default();
        }
        let mut findings = match self.has_estimates_for(record) {
            true => self.weigh(findings, &before, turn.played, hint),
            false => findings,
        };
        if let Some(loss) = &mut findings.loss {
            // It becomes a puzzle, which can be solved only if the escape can be proved.
            loss.rescue = loss.proved_rescue(hint).and(loss.rescue);
        }
        findings
    }

    /// The findings that cost `played` something.
    fn weigh(&mut self, findings: Findings, before: &Record, played: Move, hint: Move) -> Findings {
        let enough = self.worth(before, played) + SAME_POINTS;
        if self.worth(before, hint) < enough {
            return Findings::default();
        }
        // The move may be poor for another reason than these stones.
        let rescue = findings
            .loss
            .as_ref()
            .and_then(|loss| self.likeliest(before, &loss.likely_rescues()));
        let mut is_better = |other| other == hint || self.worth(before, other) >= enough;
        Findings {
            loss: findings.loss.filter(|_| rescue.is_none_or(&mut is_better)),
            missed: findings
                .missed
                .filter(|missed| is_better(missed.point.into())),
        }
    }

    fn likeliest(&mut self, record: &Record, among: &[Move]) -> Option<Move> {
        let policy = self
            .evaluator(record, 0)?
            .estimate(&record.situation())
            .policy;
        policy
            .into_iter()
            .map(|(played, _)| played)
            .find(|played| among.contains(played))
    }
}

pub(super) fn after(record: &Record, played: Move) -> Option<Record> {
    let mut next = record.truncated(record.moves());
    next.position.make(record.to_play(), played).ok()?;
    Some(next)
}

/// With one part in `share` of the full effort.
fn by_playouts(record: &Record, seed: u64, share: u32) -> Outlook {
    let points = u32::from(record.position.size()).pow(2).max(81);
    let playouts = (PLAYOUT_EFFORT / points).max(FEWEST_PLAYOUTS) / share;
    let analysis = analyse(&record.situation(), seed, playouts, &mut || 0.0);
    let Some(goal) = record.spec.capture else {
        return analysis.into();
    };
    let captures = record.position.captures();
    let black_wins = match (captures.black >= goal, captures.white >= goal) {
        (true, _) => 1.0,
        (_, true) => 0.0,
        _ => analysis.win_rate,
    };
    Analysis {
        lead: 100.0 * (black_wins - 0.5),
        ..analysis
    }
    .into()
}
