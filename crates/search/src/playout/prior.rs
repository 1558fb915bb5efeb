//! What is known about each move before any playout.

use crate::fast::{Bits, Cell, FastBoard, Grid, PASS, Patterns};
use crate::tuning::*;

/// Imagined playouts.
#[derive(Clone, Copy)]
pub struct Prior {
    pub wins: f32,
    pub playouts: f32,
}

impl Prior {
    fn even(playouts: f32) -> Prior {
        Prior {
            wins: playouts / 2.0,
            playouts,
        }
    }

    #[inline]
    fn add(&mut self, playouts: f32) {
        self.wins += playouts.max(0.0);
        self.playouts += playouts.abs();
    }
}

/// The priors of each legal move that does not fill an own eye, and of the pass.
pub fn of_moves<const W: usize>(board: &FastBoard<W>) -> Vec<(Cell, Prior)> {
    let mut moves = Vec::with_capacity(board.vacant_count() + 1);
    let mut priors = Grid::filled(Prior::even(PRIOR_EVEN));
    add_tactics(board, &mut priors);
    add_places(board, &mut priors);
    let (color, patterns) = (board.to_play, Patterns::get());
    for cell in board.empty {
        if !board.is_legal(cell) || board.is_eye(cell, color) {
            continue;
        }
        let prior = &mut priors[cell];
        let captures = board.takes(cell, color);
        if board.is_pointless_sacrifice(cell) {
            prior.add(PRIOR_POINTLESS_SACRIFICE);
        } else if !captures && board.is_self_atari(cell, color) {
            prior.add(PRIOR_SACRIFICE);
        } else if !captures && !board.survives_at(cell, color) {
            prior.add(PRIOR_INTO_LADDER);
        } else {
            match patterns.weight(board.neighbourhood(cell), color) {
                0 if makes_empty_triangle(board, cell) => prior.add(PRIOR_EMPTY_TRIANGLE),
                weight => prior.add(weight as f32 * PRIOR_SHAPE),
            }
        }
        moves.push((cell, *prior));
    }
    priors[PASS].add(PRIOR_PASS);
    moves.push((PASS, priors[PASS]));
    moves
}

fn add<const W: usize>(priors: &mut Grid<Prior, W>, cells: Bits<W>, playouts: f32) {
    for cell in cells {
        priors[cell].add(playouts);
    }
}

fn add_tactics<const W: usize>(board: &FastBoard<W>, priors: &mut Grid<Prior, W>) {
    let (color, enemy) = (board.to_play, board.to_play.opponent());
    let stake = |stone| f32::from(board.stone_count(stone) > 1) * PRIOR_MANY_STONES;
    for stone in board.groups_in(board.stones(enemy)) {
        let liberties = board.group(stone).liberties;
        match board.liberty_count(stone) {
            // Stones that cannot get away can be taken later.
            1 if !board.survives_at(liberties.first(), enemy) => {
                add(priors, liberties, PRIOR_ATARI)
            }
            1 => add(priors, liberties, PRIOR_CAPTURE + stake(stone)),
            2 => {
                let ladders = board.ladder_attacks(stone, enemy);
                if board.growth_points(stone, enemy).any() {
                    add(priors, ladders, PRIOR_LADDER_ATTACK);
                }
                add(priors, board.sound_among(liberties), PRIOR_ATARI);
            }
            _ => {}
        }
    }
    for stone in board.groups_in(board.stones(color)) {
        match board.liberty_count(stone) {
            1 => add(priors, board.rescues(stone), PRIOR_RESCUE + stake(stone)),
            2 if board.ladder_attacks(stone, color).any() => {
                add(priors, board.liberty_defences(stone), PRIOR_LADDER_DEFENCE);
            }
            3 if board.stone_count(stone) > 1 => add(priors, board.race_moves(stone), PRIOR_ATARI),
            _ => {}
        }
    }
    for owner in [color, enemy] {
        for cell in board.empty & board.stones(owner).grown().grown() {
            if board.vital_point(cell, owner) == Some(cell) {
                priors[cell].add(PRIOR_VITAL_POINT);
            }
        }
    }
}

fn add_places<const W: usize>(board: &FastBoard<W>, priors: &mut Grid<Prior, W>) {
    let stones = board.points - board.empty;
    if stones.has(board.last) {
        let mut reached = board.group(board.last).stones;
        for playouts in PRIOR_NEAR {
            let step = (reached.grown() & board.points) - reached;
            add(priors, step & board.empty, playouts);
            reached |= step;
            for stone in board.groups_in(step & stones) {
                reached |= board.group(stone).stones;
            }
        }
    }
    if board.size < 7 {
        return;
    }
    let near_stones = (stones.grown() & board.points).grown();
    let mut outside = board.points.grown() - board.points;
    for (line, playouts) in PRIOR_OPEN_LINE.into_iter().enumerate() {
        let on_line = (outside.grown() & board.points) - outside;
        add(priors, on_line - near_stones, playouts);
        if line == 0 {
            for cell in on_line & near_stones {
                if (Bits::ring(cell) & stones).is_empty() {
                    priors[cell].add(PRIOR_LONE_EDGE);
                }
            }
        }
        outside |= on_line;
    }
}

fn makes_empty_triangle<const W: usize>(board: &FastBoard<W>, cell: Cell) -> bool {
    let own = board.stones(board.to_play);
    let (sides, corners) = (Bits::<W>::neighbours(cell), Bits::<W>::diagonals(cell));
    (Bits::around(cell) & own).any()
        && (0..4).any(|turn| {
            let square = [sides[turn], corners[turn], sides[(turn + 1) % 4]];
            square.iter().filter(|&&other| own.has(other)).count() == 2
                && square.iter().any(|&other| board.empty.has(other))
        })
}
