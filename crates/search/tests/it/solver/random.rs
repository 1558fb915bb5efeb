//! Seeded positions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twoeyes_rules::{Board, Color, Point, PointSet};
use twoeyes_search::solver::{Goal, Problem};

const SIZE: u8 = 9;
const DEFENDER: Color = Color::White;
const ATTACKER: Color = Color::Black;

/// A problem, and the points that are not part of its wall.
pub type Walled = (Problem, PointSet);

pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub fn new(seed: u64) -> Generator {
        Generator(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn pick(&mut self, points: PointSet) -> Option<Point> {
        points.iter().choose(&mut self.0)
    }

    /// A connected set of points in the corner, on the side or in the open.
    fn blob(&mut self, points: usize) -> PointSet {
        let (col, row) = [(0, 0), (0, 0), (1, 0), (3, 0), (2, 2)][self.0.random_range(0..5)];
        let mut blob = PointSet::from(Point::new(col, row));
        while blob.len() < points {
            let next = self.pick(blob.grown(PointSet::whole_board(SIZE)) - blob);
            // Most eye spaces lie along the edge.
            blob.extend(next.filter(|next| next.row() <= row || self.0.random_bool(0.4)));
        }
        blob
    }

    /// Puts each colour on about that share of the points, and clears the others.
    fn scatter(&mut self, board: &mut Board, points: PointSet, defenders: f64, attackers: f64) {
        for point in points {
            let roll: f64 = self.0.random();
            let stone = if roll < defenders { DEFENDER } else { ATTACKER };
            board.set(point, (roll < defenders + attackers).then_some(stone));
        }
    }

    fn problem(&mut self, board: Board, goal: Goal) -> Option<Problem> {
        let stones = board.stones(DEFENDER);
        let longest = stones.components().max_by_key(|group| group.len())?;
        let to_play = if goal.attacks() { ATTACKER } else { DEFENDER };
        let mut problem = Problem::new(board, to_play, goal, longest.first()?);
        if matches!(goal, Goal::Connect | Goal::Cut) {
            problem.other = self.pick(stones - longest);
        }
        problem.validate().ok().map(|()| problem)
    }

    /// Fills the board outside `area` with a living wall.
    fn walled(&mut self, mut board: Board, goal: Goal, area: PointSet) -> Option<Walled> {
        let filled = board.points() - area - "J9 G9 E9".parse().unwrap();
        for point in filled {
            board.set(point, Some(ATTACKER));
        }
        let wall = filled.flood(board.stones(ATTACKER));
        let is_solid = wall.components().count() == 1;
        let problem = self.problem(board, goal).filter(|_| is_solid)?;
        Some((problem, area - wall))
    }

    /// A group round an eye space of `space` points, with flaws in its border, inside a living wall.
    pub fn enclosed(&mut self, goal: Goal, space: usize) -> Walled {
        loop {
            let inside = self.blob(space);
            let mut board = Board::new(SIZE).unwrap();
            let corners = inside.iter().flat_map(|point| point.diagonals(SIZE));
            let (sides, corners) = (board.beside(inside), corners.collect::<PointSet>());
            let mut area = inside | sides | corners;
            let outside_liberty = self.pick(board.beside(area));
            area.extend(outside_liberty.filter(|_| self.0.random_bool(0.3)));
            self.scatter(&mut board, corners, 0.75, 0.2);
            self.scatter(&mut board, sides, 0.93, 0.0);
            self.scatter(&mut board, inside, 0.08, 0.25);
            if let Some(fight) = self.walled(board, goal, area) {
                return fight;
            }
        }
    }

    /// Stones of both colours strewn over a few points, inside a living wall.
    pub fn tangle(&mut self, goal: Goal, points: usize) -> Walled {
        loop {
            let area = self.blob(points);
            let mut board = Board::new(SIZE).unwrap();
            self.scatter(&mut board, area, 0.42, 0.12);
            if let Some(fight) = self.walled(board, goal, area) {
                return fight;
            }
        }
    }

    /// An enclosed group whose wall is thinned to the stones that touch it.
    pub fn loose(&mut self, goal: Goal, space: usize) -> Problem {
        loop {
            let (problem, area) = self.enclosed(goal, space);
            let near = area.grown(problem.board.points());
            let board = problem.board.without(problem.board.points() - near);
            if let Some(problem) = self.problem(board, goal) {
                return problem;
            }
        }
    }

    /// The problem with stones of both colours strewn over the empty points outside `zone`, none of
    /// which captures anything or is left without a liberty.
    pub fn strewn_outside(&mut self, mut problem: Problem, zone: PointSet) -> Problem {
        let share = self.0.random_range(0.1..0.7);
        for point in problem.board.empty() - zone {
            let color = Color::BOTH[self.0.random_range(0..2)];
            if let Ok((board, effect)) = problem.board.after(color, point)
                && effect.captured.is_empty()
                && self.0.random_bool(share)
            {
                problem.board = board;
            }
        }
        problem
    }

    /// A whole board of `size` lines with only `empty` points left on it.
    pub fn crowded(&mut self, goal: Goal, size: u8, empty: usize) -> Problem {
        loop {
            let mut board = Board::new(size).unwrap();
            let mut points = board.points();
            for _ in 0..empty {
                points.remove(self.pick(points).unwrap());
            }
            self.scatter(&mut board, points, 0.5, 0.5);
            if let Some(problem) = self.problem(board, goal) {
                return problem;
            }
        }
    }

    /// A contact fight on an open board, about a group of at most `liberties` liberties.
    pub fn skirmish(&mut self, goal: Goal, liberties: usize) -> Problem {
        loop {
            let mut board = Board::new(SIZE).unwrap();
            let mut near = PointSet::from(self.pick(board.points()).unwrap());
            for color in Color::BOTH
                .into_iter()
                .cycle()
                .take(self.0.random_range(8..28))
            {
                let point = self.pick(near & board.empty());
                let point = point.filter(|at| at.line(SIZE) > 1 || self.0.random_bool(0.2));
                if let Some((next, effect)) = point.and_then(|at| board.after(color, at).ok())
                    && !effect.group.in_atari()
                {
                    board = next;
                    near |= board.beside(effect.group.stones).grown(board.points());
                }
            }
            let is_short = |problem: &Problem| {
                let group = board.group_at(problem.target);
                group.is_some_and(|group| group.liberties.len() <= liberties)
            };
            if let Some(problem) = self.problem(board, goal).filter(is_short) {
                return problem;
            }
        }
    }
}
