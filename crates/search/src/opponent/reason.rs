//! Names what a move does.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Move, PointSet};

use super::Situation;
use crate::fast::{Bits, Cell, FastBoard, LARGE, PASS};

/// A technique that the course teaches, and that a game can hold back until it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tactic {
    DoubleAtari,
    Ladder,
    Net,
    Snapback,
    /// Playing on the vital point of the opponent's eye space.
    VitalPoint,
    /// Taking a stone so that a ko begins.
    Ko,
}

impl Tactic {
    pub const ALL: [Tactic; 6] = [
        Tactic::Snapback,
        Tactic::DoubleAtari,
        Tactic::Ladder,
        Tactic::Net,
        Tactic::VitalPoint,
        Tactic::Ko,
    ];

    /// Whether a legal move of the side to play uses this tactic.
    pub(super) fn is_used_by<const W: usize>(self, board: &FastBoard<W>, cell: Cell) -> bool {
        let (color, enemy) = (board.to_play, board.to_play.opponent());
        let touched = Bits::around(cell) & board.stones(enemy);
        let ataris = || {
            board
                .groups_in(touched)
                .filter(|&stone| board.liberty_count(stone) == 2)
        };
        let exit = |stone| board.group(stone).liberties.without(cell).first();
        match self {
            Tactic::DoubleAtari => {
                board.is_sound(cell) && ataris().map(exit).collect::<Bits<W>>().exceeds(1)
            }
            Tactic::Ladder => ataris().any(|stone| {
                board.ladder_attacks(stone, enemy).has(cell)
                    && !board.after(cell).is_self_atari(exit(stone), enemy)
            }),
            Tactic::Net => board.is_sound(cell) && closes_net(board, cell),
            Tactic::Snapback => {
                let offered = board.group_after(cell, color);
                !offered.stones.exceeds(1)
                    && !offered.liberties.exceeds(1)
                    && ataris().any(|stone| {
                        let retaking = board.after(cell).group_after(exit(stone), enemy);
                        offered.liberties.has(exit(stone)) && !retaking.liberties.exceeds(1)
                    })
            }
            Tactic::VitalPoint => board.vital_point(cell, enemy) == Some(cell),
            Tactic::Ko => board.takes(cell, color) && board.after(cell).ko != PASS,
        }
    }
}

/// The legal moves that use any of these tactics.
pub fn points_using(tactics: &[Tactic], situation: &Situation) -> PointSet {
    let (position, color) = (&situation.position, situation.to_play);
    let board = FastBoard::<LARGE>::from_position(position, color);
    let uses = |&point: &_| {
        let cell = Bits::<LARGE>::cell(point);
        tactics.iter().any(|tactic| tactic.is_used_by(&board, cell))
    };
    position.legal_points(color).iter().filter(uses).collect()
}

/// Whether a move, without touching a group of two liberties that could have run, leaves it no way out.
fn closes_net<const W: usize>(board: &FastBoard<W>, cell: Cell) -> bool {
    let enemy = board.to_play.opponent();
    let exits = Bits::around(cell) & board.empty;
    board
        .groups_in(exits.grown() & board.stones(enemy))
        .any(|stone| {
            let liberties = board.group(stone).liberties;
            let can_run = |on: &FastBoard<W>| {
                liberties
                    .into_iter()
                    .any(|exit| on.survives_at(exit, enemy))
            };
            board.liberty_count(stone) == 2 && !liberties.has(cell) && can_run(board) && {
                let next = board.after(cell);
                !can_run(&next) && next.liberty_defences(stone).is_empty()
            }
        })
}

/// The plainest thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Capture {
        stones: u32,
    },
    /// It gets so many stones out of atari.
    Rescue {
        stones: u32,
    },
    Tactic(Tactic),
    Atari,
    /// It joins two groups.
    Connect,
    /// It takes the point at which two of the opponent's groups could have joined.
    Cut,
    /// It is on the third or fourth line near a corner, with no stone close by.
    Corner,
    /// The same along a side.
    Side,
    /// None of the above: it is played for the ground that it takes or keeps.
    Territory,
    /// A pass.
    NothingLeft,
}

/// What a move does. One that is not legal does nothing in particular.
pub fn reason_for(situation: &Situation, mv: Move) -> Reason {
    let Situation {
        position, to_play, ..
    } = situation;
    match mv.point() {
        None => Reason::NothingLeft,
        Some(point) if position.preview(*to_play, point).is_err() => Reason::Territory,
        Some(point) => {
            let board = FastBoard::<LARGE>::from_position(position, *to_play);
            reason_at(&board, Bits::<LARGE>::cell(point))
        }
    }
}

fn reason_at(board: &FastBoard<LARGE>, cell: Cell) -> Reason {
    let color = board.to_play;
    let taken = board.taken_by(cell, color);
    if taken.any() {
        return Reason::Capture {
            stones: taken.len(),
        };
    }
    let next = board.after(cell);
    let rescued = (board.in_atari & board.stones(color)) - next.in_atari;
    if rescued.any() {
        return Reason::Rescue {
            stones: rescued.len(),
        };
    }
    if let Some(tactic) = Tactic::ALL
        .into_iter()
        .find(|tactic| tactic.is_used_by(board, cell))
    {
        return Reason::Tactic(tactic);
    }
    let groups_touched = |color| {
        board
            .groups_in(Bits::around(cell) & board.stones(color))
            .count()
    };
    if ((next.in_atari - board.in_atari) & board.stones(color.opponent())).any() {
        Reason::Atari
    } else if groups_touched(color) > 1 {
        Reason::Connect
    } else if groups_touched(color.opponent()) > 1 {
        Reason::Cut
    } else {
        place_at(board, cell)
    }
}

fn place_at(board: &FastBoard<LARGE>, cell: Cell) -> Reason {
    let point = Bits::<LARGE>::point(cell);
    let from_edge = |at: u8| at.min(board.size - 1 - at) + 1;
    let (across, up) = (from_edge(point.col()), from_edge(point.row()));
    let outer_lines = if board.size >= 11 { 4 } else { 3 };
    let alone = ((Bits::ring(cell) & board.points) - board.empty).is_empty();
    if !alone || board.size < 7 || !(3..=outer_lines).contains(&across.min(up)) {
        Reason::Territory
    } else if across.max(up) <= outer_lines + 1 {
        Reason::Corner
    } else {
        Reason::Side
    }
}
