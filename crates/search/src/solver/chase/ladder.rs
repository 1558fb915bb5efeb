//! Reads a ladder move by move, to show it.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Group, Point, PointSet};

/// Ladders hardly branch, so this many positions are met only in a tangle of kos.
const MOST_POSITIONS: u32 = 20_000;
const LONGEST_LINE: usize = 320;

/// How a chase by ataris alone ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    pub captured: bool,
    /// The moves in turn, starting with the mover's: the winner's quickest against the loser's
    /// longest. It ends with the capture, or with the move that gets away.
    pub line: Vec<Point>,
}

/// Reads the ladder against the group at `target`. No position may come back, so a ko is won by
/// whoever takes it first.
pub fn ladder(board: &Board, target: Point, mover: Color) -> Ladder {
    let mut reader = Reader {
        target,
        path: vec![*board],
        positions: 0,
    };
    let mut ladder = reader.read(board, mover);
    ladder.line.reverse();
    ladder
}

/// The moves that capture a neighbour of `group`.
fn captures_around(board: &Board, group: &Group) -> PointSet {
    let neighbours = board.groups_in(group.color.opponent(), board.beside(group.stones));
    neighbours
        .filter(Group::in_atari)
        .map(|neighbour| neighbour.liberties)
        .collect()
}

struct Reader {
    target: Point,
    path: Vec<Board>,
    positions: u32,
}

impl Reader {
    /// The line comes back last move first.
    fn read(&mut self, board: &Board, mover: Color) -> Ladder {
        self.positions += 1;
        let Some(group) = board.group_at(self.target) else {
            return Ladder {
                captured: self.path.len() > 1,
                line: Vec::new(),
            };
        };
        let chasing = mover != group.color;
        let moves = match (chasing, group.liberties.len()) {
            _ if self.positions > MOST_POSITIONS || self.path.len() > LONGEST_LINE => {
                return Ladder::default();
            }
            (true, 1 | 2) => group.liberties,
            (false, 1) => group.liberties | captures_around(board, &group),
            _ => return Ladder::default(),
        };
        let mut lines = Vec::new();
        for point in moves {
            match board.after(mover, point) {
                Ok((next, _)) if !self.path.contains(&next) => {
                    self.path.push(next);
                    let mut ladder = self.read(&next, mover.opponent());
                    self.path.pop();
                    ladder.line.push(point);
                    lines.push(ladder);
                }
                _ => {}
            }
        }
        let best = lines.into_iter().max_by_key(|ladder| {
            let length = ladder.line.len() as i32;
            let wins = ladder.captured == chasing;
            (wins, if wins { -length } else { length })
        });
        best.unwrap_or(Ladder {
            captured: !chasing,
            line: Vec::new(),
        })
    }
}
