//! Shares out a game's clock, as `time_settings` and `time_left` describe it.

use twoeyes_rules::{Board, ByColor, Color};

/// The part of a move's share that is used: the rest covers the controller's delays.
const SAFETY: f32 = 0.85;
const FEWEST_MOVES_LEFT: f32 = 12.0;
const SHORTEST_MOVE: f32 = 0.01;

/// Seconds in which to play so many stones, or the rest of the game if `stones` is zero.
#[derive(Clone, Copy, Default)]
pub struct Period {
    pub seconds: f32,
    pub stones: u32,
}

pub struct Timing {
    main: f32,
    overtime: Period,
    pub left: ByColor<Period>,
}

impl Timing {
    /// `None` for the settings by which GTP says that there is no limit.
    pub fn new(main: f32, overtime: Period) -> Option<Timing> {
        let unlimited = overtime.stones == 0 && (overtime.seconds > 0.0 || main == 0.0);
        let mut timing = Timing {
            main,
            overtime,
            left: ByColor::default(),
        };
        timing.restart();
        (!unlimited).then_some(timing)
    }

    pub fn restart(&mut self) {
        self.left = ByColor::from_fn(|_| Period {
            seconds: self.main,
            stones: 0,
        });
    }

    pub fn allowance(&self, color: Color, board: &Board) -> f32 {
        let per_stone = |period: Period| period.seconds / period.stones.max(1) as f32;
        let left = self.left[color];
        let share = if left.stones > 0 {
            per_stone(left)
        } else {
            let moves_left = (board.empty().len() as f32 / 2.0).max(FEWEST_MOVES_LEFT);
            (left.seconds / moves_left).max(per_stone(self.overtime))
        };
        (SAFETY * share).max(SHORTEST_MOVE)
    }

    /// Keeps the main time running for a controller that never sends `time_left`.
    pub fn spend(&mut self, color: Color, seconds: f32) {
        let left = &mut self.left[color];
        if left.stones == 0 {
            left.seconds -= seconds;
        }
    }
}
