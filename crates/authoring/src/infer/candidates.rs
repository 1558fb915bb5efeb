//! The goals that a position may have.

use std::cmp::Reverse;

use twoeyes_judge::Certainty;
use twoeyes_rules::{Color, Group, Move, Point, PointSet, Position};
use twoeyes_search::solver::{Goal, Problem};

use super::GoalEvidence;

const MOST_LIFE_GROUPS: usize = 4;
const MOST_TACTICAL_GROUPS: usize = 8;
const MOST_PAIRS: usize = 3;
/// With more liberties than this, a group is in no tactical danger, unless it is in a race.
const MOST_LIBERTIES: usize = 4;
const MOST_LIBERTIES_IN_RACE: usize = 6;

impl GoalEvidence {
    /// The groups where the author plays: marked ones first, then by size.
    fn groups_in_play(&self) -> Vec<Group> {
        let openings = self
            .right
            .iter()
            .chain(&self.wrong)
            .flat_map(|line| line.iter().take(3));
        let played: PointSet = openings.filter_map(|played| played.point()).collect();
        let area = self.near(played, 2) | self.marked;
        let in_play = |group: &Group| played.is_empty() || group.stones.intersects(area);
        let mut groups: Vec<Group> = self.board.groups().filter(in_play).collect();
        groups.sort_by_key(|group| {
            Reverse((group.stones.intersects(self.marked), group.stones.len()))
        });
        groups
    }

    /// The problem of attacking `group` by `attack`, or of defending it against that.
    fn about(&self, group: &Group, attack: Goal) -> Option<Problem> {
        let goal = if group.color == self.to_play {
            attack.opposite()
        } else {
            attack
        };
        let target = (group.stones & self.marked)
            .first()
            .or(group.stones.first())?;
        Some(Problem::new(self.board, self.to_play, goal, target))
    }

    /// Where the author's lines end.
    fn ends<'a>(&'a self, lines: &'a [Vec<Move>]) -> impl Iterator<Item = Position> {
        lines.iter().filter_map(|line| {
            let mut turns = line
                .iter()
                .zip([self.to_play, self.to_play.opponent()].into_iter().cycle());
            let start = Position::new(self.board).ok()?;
            turns.try_fold(start, |at, (&played, color)| at.after(color, played).ok())
        })
    }

    /// Whether the group touches one of the other colour that is about as short of liberties.
    pub(super) fn is_in_race(&self, group: &Group) -> bool {
        let beside = self.board.beside(group.stones);
        let mut rivals = self.board.groups_in(group.color.opponent(), beside);
        let liberties = group.liberties.len();
        (3..=MOST_LIBERTIES_IN_RACE).contains(&liberties)
            && rivals.any(|it| it.stones.len() > 1 && it.liberties.len().abs_diff(liberties) <= 1)
    }

    /// What the right lines bring about: stones joined to others, however far apart they began,
    /// and one of two groups captured.
    fn achieved(&self) -> Vec<Problem> {
        let own = self.board.stones(self.to_play);
        let theirs = self.board.stones(self.to_play.opponent());
        let (mut problems, mut captured) = (Vec::new(), PointSet::EMPTY);
        for end in self.ends(&self.right) {
            captured |= theirs - end.board().stones(self.to_play.opponent());
            let groups = end.board().groups_in(self.to_play, own);
            problems.extend(groups.filter_map(|it| self.two_largest(it.stones & own, Goal::Cut)));
        }
        problems.truncate(MOST_PAIRS);
        problems.extend(self.two_largest(captured, Goal::Capture));
        problems
    }

    /// The problem about the two largest groups among `stones`, which are of one colour.
    fn two_largest(&self, stones: PointSet, attack: Goal) -> Option<Problem> {
        let mut groups: Vec<PointSet> = stones.components().collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        Some(Problem {
            other: Some(groups.get(1)?.first()?),
            ..self.about(&self.board.group_at(groups[0].first()?)?, attack)?
        })
    }

    pub(super) fn candidates(&self) -> Vec<Problem> {
        let groups = self.groups_in_play();
        let mut covered = PointSet::EMPTY;
        let mut is_new = |problem: &Problem| {
            let is_new = !covered.contains(problem.target);
            covered |= if is_new {
                stake(problem)
            } else {
                PointSet::EMPTY
            };
            is_new
        };
        let life = groups
            .iter()
            .filter_map(|group| self.about(group, Goal::Kill));
        let mut candidates: Vec<Problem> = life
            .filter(|problem| is_new(problem))
            .take(MOST_LIFE_GROUPS)
            .collect();
        let weak = || {
            groups
                .iter()
                .filter(|group| group.liberties.len() <= MOST_LIBERTIES || self.is_in_race(group))
        };
        let tactics = weak().filter_map(|group| self.about(group, Goal::Capture));
        candidates.extend(tactics.take(MOST_TACTICAL_GROUPS));
        for color in Color::BOTH {
            candidates.extend(self.pairs(&groups, color, Goal::Cut, 2));
        }
        candidates.extend(self.pairs(weak(), self.to_play.opponent(), Goal::Capture, 1));
        for problem in self.achieved() {
            if !candidates.contains(&problem) {
                candidates.push(problem);
            }
        }
        candidates
    }

    /// Problems about two groups of `color` that are marked, or within `steps` of an answer.
    fn pairs<'a>(
        &self,
        groups: impl IntoIterator<Item = &'a Group>,
        color: Color,
        attack: Goal,
        steps: usize,
    ) -> Vec<Problem> {
        let area = self.near(self.answer_points(), steps) | self.marked;
        let is_close = |group: &&Group| group.color == color && group.stones.intersects(area);
        let close: Vec<&Group> = groups.into_iter().filter(is_close).collect();
        let pairs =
            (1..close.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let problem = |(first, second): (usize, usize)| {
            let other: Option<Point> = close[second].stones.first();
            Some(Problem {
                other,
                ..self.about(close[first], attack)?
            })
        };
        pairs.filter_map(problem).take(MOST_PAIRS).collect()
    }
}

/// The stones that stand or fall with the target.
fn stake(problem: &Problem) -> PointSet {
    let stake = || {
        let start = problem.start().ok()?;
        Some(
            Certainty::Likely
                .solver(problem, &start)
                .ok()?
                .stake(&start),
        )
    };
    stake().unwrap_or_default()
}
