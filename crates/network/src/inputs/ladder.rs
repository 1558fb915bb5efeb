//! Ladders as the network learnt them: atari after atari, with every ko won by the runner.
//! The solver's ladders differ at the margins, and so cannot stand in.

use twoeyes_rules::{Board, ByColor, Color, Effect, Group, Point, PointSet, Position};

/// A ladder that is not read out within so many moves counts as failing.
const MOST_MOVES: u32 = 25_000;

#[derive(Default)]
pub struct Ladders {
    /// Stones in atari that cannot run, and those with two liberties that an atari would catch.
    pub caught: PointSet,
    /// For each colour, the ataris that catch.
    pub ataris: ByColor<PointSet>,
}

impl Ladders {
    /// On the board as it was so many moves ago.
    pub fn of(position: &Position, moves_ago: usize) -> Ladders {
        let moves = position.turns().len() - moves_ago;
        let board = position
            .earlier_boards()
            .get(moves)
            .unwrap_or(position.board());
        let ko = position.turns()[..moves].last().and_then(|turn| {
            let group = board.group_at(turn.played.point()?)?;
            ko_after(&group, turn.captured)
        });
        let mut ladders = Ladders::default();
        for group in board.groups() {
            let chaser = group.color.opponent();
            let catches = |&atari: &Point| {
                let after = board
                    .after(chaser, atari)
                    .ok()
                    .filter(|_| ko != Some(atari));
                after.is_some_and(|(board, _)| Chase::catches(&board, &group))
            };
            let ataris: PointSet = match group.liberties.len() {
                2 => group.liberties.iter().filter(catches).collect(),
                _ => PointSet::EMPTY,
            };
            if !ataris.is_empty() || (group.in_atari() && Chase::catches(board, &group)) {
                ladders.caught |= group.stones;
                ladders.ataris[chaser] |= ataris;
            }
        }
        ladders
    }
}

/// The point that may not be retaken at once, after a stone that is now in `group` has captured.
fn ko_after(group: &Group, captured: PointSet) -> Option<Point> {
    captured
        .only()
        .filter(|_| group.stones.len() == 1 && group.in_atari())
}

struct Chase {
    runner: Color,
    /// The runner's stones at the start. Those that it adds are found from these.
    stones: PointSet,
    moves_left: u32,
}

impl Chase {
    /// With the runner to move.
    fn catches(board: &Board, runner: &Group) -> bool {
        let mut chase = Chase {
            runner: runner.color,
            stones: runner.stones,
            moves_left: MOST_MOVES,
        };
        let longest = board.points().len() * 3 / 2;
        chase.run_fails(board, None, longest) && chase.moves_left > 0
    }

    fn runner_on(&self, board: &Board) -> (PointSet, PointSet) {
        let stones = self.stones.flood(board.stones(self.runner));
        (stones, board.liberties(stones))
    }

    /// The board after a move, and the ko that it starts.
    fn play(
        &mut self,
        board: &Board,
        color: Color,
        point: Point,
    ) -> Option<(Board, Option<Point>)> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        let (next, Effect { captured, group }) = board.after(color, point).ok()?;
        Some((next, ko_after(&group, captured)))
    }

    /// The moves that take a stone beside the runner's.
    fn captures(&self, board: &Board, stones: PointSet) -> PointSet {
        let neighbours = board.groups_in(self.runner.opponent(), board.beside(stones));
        neighbours
            .filter(Group::in_atari)
            .map(|group| group.liberties)
            .collect()
    }

    fn run_fails(&mut self, board: &Board, ko: Option<Point>, depth: usize) -> bool {
        let (stones, liberties) = self.runner_on(board);
        if depth == 0 || liberties.len() > 1 || ko.is_some() {
            return depth == 0;
        }
        (self.captures(board, stones) | liberties)
            .iter()
            .all(|point| {
                let after = self.play(board, self.runner, point);
                after.is_none_or(|(board, ko)| self.atari_works(&board, ko, depth - 1))
            })
    }

    fn atari_works(&mut self, board: &Board, ko: Option<Point>, depth: usize) -> bool {
        let (stones, liberties) = self.runner_on(board);
        if depth == 0 || liberties.len() != 2 {
            return depth == 0 || liberties.len() < 2;
        }
        self.dies_in_double_ko(board, stones, liberties)
            || liberties
                .iter()
                .filter(|&point| ko != Some(point))
                .any(|point| {
                    let after = self.play(board, self.runner.opponent(), point);
                    after.is_some_and(|(board, ko)| self.run_fails(&board, ko, depth - 1))
                })
    }

    /// Both liberties are kos for the chaser to take, and the runner gains nothing by filling either.
    fn dies_in_double_ko(&self, board: &Board, stones: PointSet, liberties: PointSet) -> bool {
        let is_lost_ko = |point: Point| {
            let (taken, filled) = (
                || board.after(self.runner.opponent(), point),
                || board.after(self.runner, point),
            );
            board
                .beside(point.into())
                .is_subset(board.stones(self.runner))
                && taken().is_ok_and(|(_, effect)| effect.captured.len() == 1)
                && filled()
                    .ok()
                    .is_none_or(|(_, effect)| effect.group.liberties.len() <= 2)
        };
        liberties.iter().all(is_lost_ko) && self.captures(board, stones).is_empty()
    }
}
