//! A fight that the count cannot settle, and how it would go.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position};
use twoeyes_search::ending::{BentFour, Ending};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};

const NODES: u64 = 300_000;
/// How many of the unclear groups are tried, the largest first.
const MOST_GROUPS: usize = 3;

/// Whether the count has a fight to show. The game never waits for the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayOutQuestion {
    board: Board,
    ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayOut {
    pub fight: Fight,
    pub stones: PointSet,
    /// Who plays the first move of the line, which is never a pass.
    pub first: Color,
    pub line: Vec<Move>,
}

/// What the side that moves first can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fight {
    Kill,
    Save,
    Ko,
    /// Start the ko of a bent four, once every threat has been removed. The stones are dead.
    BentFour,
    /// The same, but a seki holds a threat that cannot be removed.
    BentFourWithThreat,
}

impl PlayOutQuestion {
    pub(super) fn about(board: &Board, ending: &Ending) -> Option<PlayOutQuestion> {
        let has_fight = !ending.unclear.is_empty() || BentFour::among(board, ending.dead).is_some();
        has_fight.then_some(PlayOutQuestion {
            board: *board,
            ending: *ending,
        })
    }

    /// `None` if nothing is proved. This is the part that runs in a worker.
    pub fn answer(&self) -> Option<PlayOut> {
        let Ending { dead, unclear, .. } = self.ending;
        let groups = self.board.groups().map(|group| group.stones);
        let mut groups: Vec<PointSet> = groups.filter(|it| it.is_subset(unclear)).collect();
        groups.sort_by_key(|stones| std::cmp::Reverse(stones.len()));
        let threatened = if self.ending.seki.is_empty() {
            PointSet::EMPTY
        } else {
            unclear
        };
        let mut groups = groups.into_iter().take(MOST_GROUPS);
        self.bent_four(threatened, Fight::BentFourWithThreat)
            .or_else(|| groups.find_map(|stones| self.unsettled(stones)))
            .or_else(|| {
                self.bent_four(dead, Fight::BentFour)
                    .filter(|_| unclear.is_empty())
            })
    }

    fn bent_four(&self, among: PointSet, fight: Fight) -> Option<PlayOut> {
        let bent = BentFour::among(&self.board, among)?;
        Some(PlayOut {
            fight,
            stones: bent.stones,
            first: bent.owner.opponent(),
            line: bent.line(&self.board)?,
        })
    }

    /// The line that goes against the computer's mark, if each side gains by moving first.
    fn unsettled(&self, stones: PointSet) -> Option<PlayOut> {
        let target = stones.first()?;
        let owner = self.board.get(target)?;
        let try_for = |first, goal: Goal, success| {
            let problem = Problem::new(self.board, first, goal, target);
            let (start, mut budget) = (problem.start().ok()?, Budget::nodes(NODES));
            let mut solver = Solver::new(&problem, Solver::TABLE_BYTES).ok()?;
            let outcome = solver.outcome(&start, first, &mut budget);
            if !outcome.succeeds(goal) {
                return None;
            }
            let line = solver.line(&start, first, &mut budget);
            line.first()?.point()?;
            Some(PlayOut {
                fight: if outcome == Outcome::Ko {
                    Fight::Ko
                } else {
                    success
                },
                stones: (solver.stake(&start) & self.ending.unclear) | stones,
                first,
                line,
            })
        };
        let kill = try_for(owner.opponent(), Goal::Kill, Fight::Kill)?;
        let save = try_for(owner, Goal::Live, Fight::Save)?;
        Some(if stones.intersects(self.ending.dead) {
            save
        } else {
            kill
        })
    }
}

impl PlayOut {
    /// The move that decides. A bent four has no such point.
    pub fn key_point(&self) -> Option<Point> {
        let is_urgent = !matches!(self.fight, Fight::BentFour | Fight::BentFourWithThreat);
        self.line.first()?.point().filter(|_| is_urgent)
    }

    /// The position after the first `moves` of the line.
    pub fn position(&self, board: &Board, moves: usize) -> Option<Position> {
        let mut position = Position::new(*board).ok()?;
        let movers = [self.first, self.first.opponent()].into_iter().cycle();
        for (color, &played) in movers.zip(&self.line).take(moves) {
            position.make(color, played).ok()?;
        }
        Some(position)
    }
}
