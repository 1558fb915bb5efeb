//! Marking the dead stones, and agreeing on them.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, ByColor, Color, Point, PointSet};
use twoeyes_search::ending::Ending;
use twoeyes_search::solver::{Outcome, Problem};

use super::{GameResult, PlayOut, Record, Tally};

/// The part of counting that the players decide, and that a reload keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marking {
    pub dead: PointSet,
    pub accepted: ByColor<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Counting {
    /// The computer's own view.
    pub ending: Ending,
    pub marking: Marking,
    /// The group that was last toggled.
    pub toggled: PointSet,
    pub dispute: Option<Dispute>,
    pub inquiry: Option<DeadStoneInquiry>,
}

/// A group on which the computer does not accept the marking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dispute {
    pub stones: PointSet,
    /// What the computer holds; the marking says the opposite.
    pub is_dead: bool,
}

/// The stages of "Why is this dead?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadStoneInquiry {
    Choosing,
    Solving(Point),
    /// The learner tries it against the solver, which has proved this outcome.
    Proved(Problem, Outcome),
    /// The position is too open for a proof, so the learner tries it against the computer.
    Unproved(Point),
}

/// What the solver has added to a count since it began.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct CountProofs {
    /// A stone of each disputed group that it has read.
    pub appealed: PointSet,
    /// The judgement that `play_out` explains.
    pub explained: Option<Ending>,
    pub play_out: Option<PlayOut>,
    /// How many moves of its line are on the board.
    pub shown: usize,
}

impl CountProofs {
    /// After the last move it starts again. A pass takes no step of its own.
    pub fn show_next(&mut self) {
        if let Some(PlayOut { line, .. }) = &self.play_out {
            let from = self.shown % line.len();
            let passes = line[from..].iter().take_while(|it| it.point().is_none());
            self.shown = line.len().min(from + passes.count() + 1);
        }
    }
}

impl Counting {
    /// Stones that the computer set out to capture after a dispute, and could not, are alive.
    pub(super) fn new(
        board: &Board,
        mut ending: Ending,
        survivors: PointSet,
        marking: Option<Marking>,
    ) -> Counting {
        for color in Color::BOTH {
            ending.dead -= survivors.flood(board.stones(color));
        }
        Counting {
            marking: marking.unwrap_or(Marking {
                dead: ending.dead,
                ..Marking::default()
            }),
            ending,
            toggled: PointSet::EMPTY,
            dispute: None,
            inquiry: None,
        }
    }

    pub fn tally(&self, record: &Record) -> Tally {
        record.count(self.marking.dead, self.ending.seki)
    }

    /// The stones about which "Why is this dead?" can be asked.
    pub fn called_dead(&self) -> PointSet {
        self.dispute
            .map_or(self.marking.dead, |dispute| dispute.stones)
    }

    pub(super) fn tap(&mut self, board: &Board, point: Point) {
        let Some(group) = board.group_at(point) else {
            return;
        };
        match self.inquiry {
            None => {
                let dead = self.marking.dead;
                self.marking = Marking {
                    dead: (dead | group.stones) - (dead & group.stones),
                    ..Marking::default()
                };
                self.toggled = group.stones;
                self.dispute = None;
            }
            Some(DeadStoneInquiry::Choosing) if self.called_dead().contains(point) => {
                self.inquiry = Some(DeadStoneInquiry::Solving(point));
            }
            Some(_) => {}
        }
    }

    pub(super) fn ask_why(&mut self) {
        let stones = self.called_dead();
        self.inquiry = stones
            .first()
            .map(|stone| match stones.components().count() {
                1 => DeadStoneInquiry::Solving(stone),
                _ => DeadStoneInquiry::Choosing,
            });
    }

    /// The computer's view follows a proof. If that ends its objection, this gives the result.
    pub(super) fn take_proof(
        &mut self,
        stone: Point,
        proof: Option<(Problem, Outcome)>,
        record: &Record,
    ) -> Option<GameResult> {
        let before = self.ending;
        proof.inspect(|(problem, outcome)| self.ending.heed(problem, *outcome));
        if self.inquiry.is_none() {
            return self.accept(record.spec.computer()?.opponent(), record);
        }
        let proved = proof.map(|(problem, outcome)| DeadStoneInquiry::Proved(problem, outcome));
        self.inquiry = proved.or(Some(DeadStoneInquiry::Unproved(stone)));
        if self.ending != before {
            (self.dispute, self.marking.accepted) = (None, ByColor::default());
        }
        None
    }

    /// Gives the result once both sides have accepted. The computer answers at once.
    pub(super) fn accept(&mut self, color: Color, record: &Record) -> Option<GameResult> {
        self.marking.accepted[color] = true;
        if let Some(computer) = record.spec.computer() {
            self.dispute = self.objection(record);
            self.marking.accepted[computer] = self.dispute.is_none();
        }
        let Marking { dead, accepted } = self.marking;
        let seki = self.ending.seki;
        (accepted.black && accepted.white).then_some(GameResult::Counted { dead, seki })
    }

    /// The computer lets a difference pass if the margin is the same, or if the winner is the same
    /// and it was unsure of those groups itself.
    fn objection(&self, record: &Record) -> Option<Dispute> {
        let (marked, judged) = (self.marking.dead, self.ending.dead);
        let differing = (marked | judged) - (marked & judged);
        let margin = |dead| record.count(dead, PointSet::EMPTY).area.margin();
        let (theirs, ours) = (margin(marked), margin(judged));
        let unsure = self.ending.unclear;
        if theirs == ours || (theirs.winner() == ours.winner() && differing.is_subset(unsure)) {
            return None;
        }
        let groups = record.position.board().groups().map(|group| group.stones);
        let stones = groups
            .filter(|stones| stones.intersects(differing))
            .max_by_key(|stones| (!stones.intersects(unsure), stones.len()))?;
        let is_dead = stones.intersects(judged);
        Some(Dispute { stones, is_dead })
    }
}
