//! "These are the stones that matter": the part of a proof's zone that is worth showing.

use twoeyes_rules::{PointSet, Position};

use super::prover::{MAP_NODES, Prover};
use super::{MistakeKind, Terms};

impl Prover {
    /// The stones of the zone, its empty points in the thick of the fight, and any stones that
    /// spoil a chase. The rest of a zone is room for the outer stones, and would hide all that.
    pub fn key_stones(&mut self) -> Option<PointSet> {
        let start = self.problem.start().ok()?;
        self.allow(MAP_NODES);
        let (zone, board) = (self.zone(&start)?, start.board());
        let fight = if self.is_about_life() {
            self.region(&start)
        } else {
            board.liberties(self.stake(&start))
        };
        Some(zone & (board.occupied() | fight) | self.breakers(&start))
    }

    /// The proof of a net does not depend on a ladder's breaker, but the need for a net does.
    fn breakers(&mut self, start: &Position) -> PointSet {
        let terms = Terms {
            expected: self.outcome(start),
            seed: 0,
            first_move_only: true,
        };
        let runner = start.board().group_at(self.problem.target);
        let runner = runner.filter(|it| it.liberties.len() == 2 && !self.is_about_life());
        let ataris = runner.map_or(PointSet::EMPTY, |it| it.liberties);
        let spoilers = ataris.iter().filter_map(|atari| {
            let next = self.after(start, atari.into())?;
            let verdict = self.verdict(&next, terms)?;
            let mistake = self.mistake(&next, terms, &verdict)?;
            let kinds = [MistakeKind::LadderBreaker, MistakeKind::TowardsFriends];
            kinds.contains(&mistake.kind).then_some(mistake.points)
        });
        spoilers.collect()
    }
}
