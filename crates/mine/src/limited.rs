//! Weak solvers that share nothing with the grading, to test the ratings against.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use twoeyes_rules::{Board, Color, Point, PointSet};
use twoeyes_search::benson;
use twoeyes_search::solver::{Goal, Problem};

use crate::Random;
use crate::geometry::{around, named};

const LONGEST_PLAYOUT: usize = 30;
/// A group with this many liberties has got away.
const FREE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limited {
    /// Reads every nearby move so many moves deep, then counts liberties or eyes.
    Plies(u8),
    /// Finishes the fight at random so many times after each nearby move.
    Playouts(u32),
}

impl Limited {
    /// The first move that it would play. It does not try connections or cuts.
    pub fn choose(self, problem: &Problem, seed: u64) -> Option<Point> {
        if matches!(problem.goal, Goal::Connect | Goal::Cut) {
            return None;
        }
        let (fight, mut random) = (Fight::of(problem), Random::seed_from_u64(seed));
        let (mover, next) = (problem.to_play, problem.to_play.opponent());
        let mut moves: Vec<(Point, Board)> = fight.moves(&problem.board, mover).collect();
        moves.shuffle(&mut random);
        let best = moves.into_iter().max_by_key(|(_, board)| match self {
            Limited::Plies(plies) => {
                -fight.read(board, next, plies.max(1) - 1, -i32::MAX, i32::MAX)
            }
            Limited::Playouts(count) => {
                let is_won = |_: &u32| fight.play_out(*board, next, &mut random) == mover;
                (0..count).filter(is_won).count() as i32
            }
        });
        best.map(|(point, _)| point)
    }
}

struct Fight<'a> {
    problem: &'a Problem,
    is_about_life: bool,
    /// In life and death, the points where moves are tried.
    zone: PointSet,
}

impl<'a> Fight<'a> {
    fn of(problem: &'a Problem) -> Fight<'a> {
        let board = &problem.board;
        let defenders = board.stones(problem.defender());
        let reach = defenders.grown(board.points()).grown(board.points());
        Fight {
            problem,
            is_about_life: problem.goal.is_about_life(),
            zone: defenders.flood(reach - board.stones(problem.attacker()))
                | board.occupied() & around(defenders, board.size()),
        }
    }

    fn moves(&self, board: &Board, mover: Color) -> impl Iterator<Item = (Point, Board)> {
        let stake = named(self.problem, board);
        let points = if self.is_about_life {
            self.zone
        } else {
            let rivals = board.groups_in(self.problem.attacker(), board.beside(stake));
            let weak = rivals
                .map(|rival| rival.liberties)
                .filter(|set| set.len() <= 2);
            weak.chain([board.liberties(stake).grown(board.points())])
                .collect()
        };
        let tried = (points & board.empty()).iter();
        tried.filter_map(move |point| Some((point, board.after(mover, point).ok()?.0)))
    }

    /// The fewest liberties of a group at stake. 0 once one is captured.
    fn liberties(&self, board: &Board) -> usize {
        let points = self.problem.other.into_iter().chain([self.problem.target]);
        let liberties = points.map(|point| {
            let group = board.group_at(point);
            let group = group.filter(|group| group.color == self.problem.defender());
            group.map_or(0, |group| group.liberties.len())
        });
        liberties.min().unwrap_or(0)
    }

    /// How good the board looks for the defender.
    fn health(&self, board: &Board) -> i32 {
        let liberties = self.liberties(board).min(FREE) as i32;
        if liberties == 0 || !self.is_about_life {
            return liberties;
        }
        let attackers = board.stones(self.problem.attacker());
        let areas = board.empty().components();
        let eyes = areas.filter(|&area| !board.beside(area).intersects(attackers));
        let life = benson::life(board, self.problem.defender());
        1 + eyes.count().min(2) as i32 + 4 * i32::from(life.stones.contains(self.problem.target))
    }

    /// Alpha-beta search. The value is from the mover's side.
    fn read(&self, board: &Board, mover: Color, plies: u8, mut floor: i32, ceiling: i32) -> i32 {
        let sign = if mover == self.problem.defender() {
            1
        } else {
            -1
        };
        if plies == 0 || self.liberties(board) == 0 {
            return sign * self.health(board);
        }
        let boards = self.moves(board, mover).map(|(_, board)| board);
        for next in boards.chain([*board]) {
            floor = floor.max(-self.read(&next, mover.opponent(), plies - 1, -ceiling, -floor));
            if floor >= ceiling {
                break;
            }
        }
        floor
    }

    /// Who wins when both sides play at random, but fill no eye of their own.
    fn play_out(&self, mut board: Board, mut mover: Color, random: &mut Random) -> Color {
        for _ in 0..LONGEST_PLAYOUT {
            match self.liberties(&board) {
                0 => return self.problem.attacker(),
                FREE.. if !self.is_about_life => break,
                _ => {}
            }
            let own = board.stones(mover);
            let is_eye = |point: Point| board.beside(point.into()).is_subset(own);
            let moves = self
                .moves(&board, mover)
                .filter(|&(point, _)| !is_eye(point));
            let mut boards: Vec<Board> = moves.map(|(_, board)| board).collect();
            if !boards.is_empty() {
                board = boards.swap_remove(random.random_range(0..boards.len()));
            }
            mover = mover.opponent();
        }
        self.problem.defender()
    }
}
