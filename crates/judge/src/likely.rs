//! What is answered where no proof is found. The quick reading may accept a move, hint and reply.
//! It never finds a move wrong, and what it finds is not stated as a fact.

use twoeyes_rules::{Color, Move, Position};
use twoeyes_search::solver::Outcome;

use super::demonstration::Demonstration;
use super::prover::{DEMONSTRATION_NODES, Prover, VERDICT_NODES};
use super::{Advice, Certainty, Fact, Grade, Reply, Terms, Verdict};

const UNPROVED: Fact = Fact::Proved(Outcome::Unknown);

impl Prover {
    pub fn likely_verdict(&mut self, position: &Position, terms: Terms) -> Option<Verdict> {
        let mut verdict = self.reading(Certainty::Likely, |it| it.verdict(position, terms))?;
        match &mut verdict {
            Verdict::Missed { .. } => return None,
            Verdict::Solved { account, .. } => account.fact = UNPROVED,
            Verdict::GoesOn(_) => {}
        }
        Some(verdict)
    }

    pub fn likely_advice(&mut self, position: &Position, terms: Terms) -> Option<Advice> {
        let mut advice = self.reading(Certainty::Likely, |it| it.advice(position, terms))?;
        let next = self.after(position, advice.point.into())?;
        self.allow(DEMONSTRATION_NODES);
        let misses = |it: &mut Prover| {
            Grade::of(it.outcome(&next), terms.expected, it.problem.goal).is_miss()
        };
        if self.reading(Certainty::Likely, misses) || misses(self) {
            return None;
        }
        let moves = advice.solution.iter().map(|step| step.played);
        if !self.is_proved_after(position, moves) {
            advice.ending.fact = UNPROVED;
        }
        Some(advice)
    }

    pub fn likely_reply(&mut self, position: &Position) -> Option<Reply> {
        let mut reply = self.reading(Certainty::Likely, |it| it.reply(position))?;
        if !self.is_proved_after(position, reply.played) {
            reply.account.fact = UNPROVED;
        }
        Some(reply)
    }

    /// Plays out a proved `outcome` by the quick reading, if proofs bear out its first move and its end.
    pub fn likely_play_out(
        &mut self,
        start: &Position,
        outcome: Outcome,
        prover: Color,
    ) -> Option<Demonstration> {
        self.allow(DEMONSTRATION_NODES);
        let shown = self.reading(Certainty::Likely, |it| it.play_out(start, outcome, prover));
        let first = shown.end.truncated(start.turns().len() + 1);
        self.allow(VERDICT_NODES);
        let holds = self.outcome(&first) == outcome && self.outcome(&shown.end) == outcome;
        holds.then_some(shown)
    }

    /// Whether a proof bears out the quick reading of the position after `moves`.
    fn is_proved_after(&mut self, start: &Position, moves: impl IntoIterator<Item = Move>) -> bool {
        let mut moves = moves.into_iter();
        let end = moves.try_fold(start.clone(), |at, played| self.after(&at, played));
        self.allow(DEMONSTRATION_NODES);
        end.is_some_and(|end| self.likely_outcome(&end) == self.outcome(&end))
    }
}
