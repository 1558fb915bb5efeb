//! Plays a position out with quick, plausible moves.

mod draw;
pub mod prior;
mod survey;

pub use survey::Survey;
use twoeyes_rules::Color;

use self::draw::Draw;
use crate::fast::{Cell, FastBoard, PASS, Patterns};
use crate::random::Random;
use crate::situation::Objective;
use crate::tuning::*;

/// Chooses the moves of both sides.
pub struct Player<'a, const W: usize> {
    random: &'a mut Random,
    objective: Objective,
    patterns: &'static Patterns,
}

impl<'a, const W: usize> Player<'a, W> {
    pub fn new(objective: Objective, random: &'a mut Random) -> Self {
        Player {
            random,
            objective,
            patterns: Patterns::get(),
        }
    }

    /// Plays until both sides pass or the objective is reached, and adds the moves to `record`.
    pub fn play_out(&mut self, board: &mut FastBoard<W>, record: &mut Vec<u16>) {
        board.passes = 0;
        // The limit ends the cycles that simple ko does not forbid.
        for _ in 0..3 * u32::from(board.size).pow(2) {
            if board.passes >= 2 || self.objective.winner(board).is_some() {
                return;
            }
            let cell = self.choose(board);
            board.play(cell);
            record.push(cell as u16);
        }
    }

    #[inline]
    fn choose(&mut self, board: &mut FastBoard<W>) -> Cell {
        if self.objective != Objective::Area
            && let Some(cell) = self.race_for_captures(board)
        {
            return cell;
        }
        if board.last != PASS
            && let Some(cell) = self.reply(board)
            && !board.spoils_seki(cell)
        {
            return cell;
        }
        if (board.in_atari & board.stones(board.to_play.opponent())).any()
            && self.random.percent(CAPTURE_ANYWHERE)
            && let Some(cell) = self.any_capture(board)
        {
            return cell;
        }
        self.any_move(board)
    }

    #[inline]
    fn reply(&mut self, board: &FastBoard<W>) -> Option<Cell> {
        self.answer_atari(board)
            .or_else(|| self.fight_for_liberties(board))
            .or_else(|| self.vital_point(board))
            .or_else(|| self.shape(board, board.last, SHAPE))
            .or_else(|| self.shape(board, board.before_last, SHAPE_AT_OWN_MOVE))
    }

    /// When captures win the game, none is missed and every atari is answered.
    fn race_for_captures(&mut self, board: &FastBoard<W>) -> Option<Cell> {
        self.any_capture(board).or_else(|| {
            let endangered = board.in_atari & board.stones(board.to_play);
            board
                .groups_in(endangered)
                .map(|stone| board.group(stone).liberties.first())
                .find(|&exit| board.is_legal(exit))
        })
    }

    #[inline]
    fn answer_atari(&mut self, board: &FastBoard<W>) -> Option<Cell> {
        let mut draw = Draw::new();
        if board.in_atari.has(board.last) && self.random.percent(CAPTURE_LAST_STONE) {
            self.offer_capture(board, board.last, &mut draw);
        }
        for stone in board.stones_beside(board.last, board.to_play) {
            if board.liberty_count(stone) == 1 && self.random.percent(RESCUE) {
                let stake = board.stone_count(stone);
                for cell in board.rescues(stone) {
                    let captures = board.takes(cell, board.to_play);
                    draw.offer(cell, stake * if captures { 4 } else { 1 }, self.random);
                }
            }
        }
        draw.result()
    }

    #[inline]
    fn offer_capture(&mut self, board: &FastBoard<W>, stone: Cell, draw: &mut Draw) {
        let cell = board.group(stone).liberties.first();
        let can_wait = self.objective == Objective::Area
            && (board.is_pointless_sacrifice(cell)
                || (board.is_helpless(stone) && self.random.percent(SPARE_HOPELESS)));
        if cell != board.ko && !can_wait {
            draw.offer(cell, 2 * board.stone_count(stone), self.random);
        }
    }

    fn any_capture(&mut self, board: &FastBoard<W>) -> Option<Cell> {
        let mut draw = Draw::new();
        for stone in board.groups_in(board.in_atari & board.stones(board.to_play.opponent())) {
            self.offer_capture(board, stone, &mut draw);
        }
        draw.result()
    }

    #[inline]
    fn fight_for_liberties(&mut self, board: &FastBoard<W>) -> Option<Cell> {
        let mut draw = Draw::new();
        if board.liberty_count(board.last) == 2 && self.random.percent(TWO_LIBERTIES) {
            let mut ataris = board.ladder_attacks(board.last, board.to_play.opponent());
            if ataris.is_empty() && self.random.percent(IDLE_ATARI) {
                ataris = board.growth_points(board.last, board.to_play.opponent());
            }
            let stake = board.stone_count(board.last);
            draw.offer_all(board.sound_among(ataris), stake, self.random);
        }
        for stone in board.stones_beside(board.last, board.to_play) {
            let stake = board.stone_count(stone);
            let moves = match board.liberty_count(stone) {
                2 if self.random.percent(TWO_LIBERTIES) => {
                    if board.ladder_attacks(stone, board.to_play).any()
                        || self.random.percent(IDLE_ATARI)
                    {
                        board.liberty_defences(stone)
                    } else {
                        continue;
                    }
                }
                3 if stake > 1 && self.random.percent(THREE_LIBERTY_RACE) => {
                    board.race_moves(stone)
                }
                _ => continue,
            };
            draw.offer_all(moves, stake, self.random);
        }
        draw.result()
    }

    /// The vital point of an eye space that the last move has just closed or cleared.
    #[inline]
    fn vital_point(&mut self, board: &FastBoard<W>) -> Option<Cell> {
        let owner = board.to_play.opponent();
        let vital = board
            .empty_beside(board.last)
            .find_map(|cell| board.vital_point(cell, owner))?;
        (self.random.percent(VITAL_POINT) && self.is_playable(board, vital)).then_some(vital)
    }

    #[inline]
    fn shape(&mut self, board: &FastBoard<W>, centre: Cell, chance: u32) -> Option<Cell> {
        if centre == PASS || !self.random.percent(chance) {
            return None;
        }
        let mut draw = Draw::new();
        for cell in board.empty_round(centre) {
            let neighbourhood = board.neighbourhood(cell);
            let weight = self.patterns.weight(neighbourhood, board.to_play);
            if let Some(owner) = Patterns::enclosed_by(neighbourhood) {
                if let Some(corner) = board.eye_corner(cell, owner)
                    && board.is_sound(corner)
                {
                    draw.offer(corner, EYE_CORNER, self.random);
                }
            } else if weight > 0 && board.is_sound(cell) {
                draw.offer(cell, weight, self.random);
            }
        }
        draw.result()
    }

    #[inline]
    fn is_playable(&self, board: &FastBoard<W>, cell: Cell) -> bool {
        !board.is_eye(cell, board.to_play)
            && !board.spoils_seki(cell)
            && match self.objective {
                Objective::Area => board.is_legal(cell) && !board.is_pointless_sacrifice(cell),
                Objective::FirstCapture { .. } => board.is_sound(cell),
            }
    }

    /// A random move. One that lands in a small eye space goes to its vital point instead.
    #[inline]
    fn any_move(&mut self, board: &mut FastBoard<W>) -> Cell {
        for left in (1..=board.vacant_count()).rev() {
            let mut place = self.random.below(left as u32) as usize;
            if board.is_idle_edge(board.vacant(place)) && self.random.percent(REDRAW_EDGE) {
                place = self.random.below(left as u32) as usize;
            }
            let cell = board.vacant(place);
            if self.is_playable(board, cell) {
                return Color::BOTH
                    .into_iter()
                    .filter(|&owner| board.stones_beside(cell, owner).exceeds(0))
                    .find_map(|owner| board.vital_point(cell, owner))
                    .filter(|&vital| self.is_playable(board, vital))
                    .unwrap_or(cell);
            }
            board.swap_vacant(place, left - 1);
        }
        PASS
    }
}
