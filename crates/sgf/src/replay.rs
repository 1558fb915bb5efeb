//! The main line, played out on a board.

use twoeyes_rules::{Board, Color, Illegal, Move, Position};

use crate::error::{Cause, Error};
use crate::{MAX_MOVES, Node, Tree};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Its history reaches back to the last set-up, or to the last move that only other rules
    /// allow (suicide, or a repetition).
    pub position: Position,
    pub to_play: Color,
}

impl Tree {
    /// The position after so many moves of the main line, or after all of them.
    pub fn replay(&self, moves: Option<usize>) -> Result<Replay, Error> {
        let mut position = start(self.empty_board()?, self.root())?;
        let handicap = self
            .info("HA")
            .and_then(|ha| ha.value().trim().parse().ok());
        let mut to_play = match handicap {
            Some(2..=u32::MAX) => Color::White,
            _ => Color::Black,
        };
        let mut number = 0;
        for node in self.main_line() {
            let mut board = *position.board();
            node.set_up(&mut board)?;
            if board != *position.board() {
                position = start(board, node)?;
            }
            for next in node.moves(board.size()) {
                let (color, played) = next?;
                if moves == Some(number) {
                    let to_play = color;
                    return Ok(Replay { position, to_play });
                }
                number += 1;
                if number > MAX_MOVES {
                    return Err(Cause::TooManyMoves.into());
                }
                if let (Err(why), Move::Play(point)) = (position.make(color, played), played) {
                    let mut board = *position.board();
                    board.set(point, Some(color));
                    let removed = match why {
                        Illegal::Suicide { group, .. } => group,
                        Illegal::Ko { captured } | Illegal::Superko { captured, .. } => captured,
                        Illegal::Occupied | Illegal::OffBoard => {
                            return Err(fault(Cause::Occupied { number, point }, node));
                        }
                    };
                    position = start(board.without(removed), node)?;
                }
                to_play = color.opponent();
            }
            to_play = node.player().unwrap_or(to_play);
        }
        Ok(Replay { position, to_play })
    }
}

fn start(board: Board, node: Node) -> Result<Position, Error> {
    Position::new(board).map_err(|why| fault(Cause::Setup(why), node))
}

fn fault(cause: Cause, node: Node) -> Error {
    let location = node.properties().first().map(|first| first.location);
    Error { cause, location }
}
