//! What the tree search asks about a position, and the playouts that answer it by default.
//!
//! An evaluator sees one position at a time and knows nothing of the tree. This one counts
//! captures, and likes every move equally:
//!
//! ```
//! use twoeyes_rules::{Color, Komi, Position};
//! use twoeyes_search::evaluator::{Evaluation, Evaluator, Leaf};
//! use twoeyes_search::opponent::{Objective, Situation, look_ahead};
//!
//! struct Greedy;
//!
//! impl Evaluator for Greedy {
//!     fn evaluate(&mut self, leaf: Leaf) -> Evaluation {
//!         let captures = leaf.situation().position.captures();
//!         let lead = captures.black as f32 - captures.white as f32;
//!         Evaluation::new(0.5 + 0.5 * lead.tanh(), lead)
//!     }
//! }
//!
//! let board = "
//!     . . . . .
//!     . . X . .
//!     . X O X .
//!     . . . . .
//!     . O . O .";
//! let situation = Situation {
//!     position: Position::new(board.parse()?)?,
//!     to_play: Color::Black,
//!     komi: Komi::STANDARD,
//!     objective: Objective::FirstCapture { stones: 3 },
//! };
//! assert_eq!(look_ahead(&mut Greedy, &situation, 300).line[0].to_string(), "C2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use twoeyes_rules::{Color, Move, Point, Position};

use crate::fast::{AnyBoard, Bits, FastBoard, LARGE, SMALL};
use crate::playout::Player;
use crate::random::Random;
use crate::situation::{Situation, lead_for, win};

/// Judges the positions that a tree search reaches.
pub trait Evaluator {
    /// How the position stands. After two passes it is still asked, since stones may be dead.
    fn evaluate(&mut self, leaf: Leaf) -> Evaluation;
}

/// An evaluator's view of one position. The figures are Black's, whoever is to play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// From 0 to 1.
    pub win_rate: f32,
    /// Points by area, komi included.
    pub lead: f32,
    /// How likely each move is to be the best. The search drops illegal moves, and scales the rest
    /// to a sum of 1. If none is left, all moves are alike.
    pub policy: Vec<(Move, f32)>,
    /// From 1 for a point that is surely Black's to -1. If empty, the board is counted as it stands.
    pub ownership: Vec<(Point, f32)>,
}

impl Evaluation {
    /// An evaluation with no policy and no ownership yet.
    pub const fn new(win_rate: f32, lead: f32) -> Evaluation {
        Evaluation {
            win_rate,
            lead,
            policy: Vec::new(),
            ownership: Vec::new(),
        }
    }

    /// The result of a game that ends on `board`, with every stone alive.
    pub(crate) fn counted<const W: usize>(board: &FastBoard<W>, game: &Situation) -> Evaluation {
        let area = |color| board.area(color).len() as f32;
        let lead = match game.objective.winner(board) {
            Some(winner) => lead_for(winner, 1.0),
            None => area(Color::Black) - area(Color::White) - game.komi.points(),
        };
        Evaluation::new(win(lead), lead)
    }
}

/// A position that the search has reached.
pub struct Leaf<'a> {
    pub(crate) root: &'a Situation,
    /// The cells played since the root. A playout goes on with this line, on this board.
    pub(crate) line: &'a mut Vec<u16>,
    pub(crate) board: AnyBoard<'a>,
    pub(crate) random: &'a mut Random,
}

impl Leaf<'_> {
    /// The game so far, with its whole history. It is built on each call, so playouts do without.
    pub fn situation(&self) -> Situation {
        let move_at = match self.board {
            AnyBoard::Small(_) => Bits::<SMALL>::move_at,
            AnyBoard::Large(_) => Bits::<LARGE>::move_at,
        };
        let mut game = self.root.clone();
        for &cell in self.line.iter() {
            let (color, mv) = (game.to_play, move_at(cell.into()));
            // A search by playouts knows only simple ko. Where it repeats a board, history restarts.
            if game.position.make(color, mv).is_err() {
                let fresh = Position::new(*game.position.board()).expect("a board from a game");
                game.position = fresh.after(color, mv).expect("only repetition forbade it");
            }
            game.to_play = color.opponent();
        }
        game
    }
}

/// Plays each position out once, and counts. Its chance comes from the seed of the search.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playouts;

impl Evaluator for Playouts {
    fn evaluate(&mut self, leaf: Leaf) -> Evaluation {
        match leaf.board {
            AnyBoard::Small(board) => play_out(board, leaf.root, leaf.line, leaf.random),
            AnyBoard::Large(board) => play_out(board, leaf.root, leaf.line, leaf.random),
        }
    }
}

fn play_out<const W: usize>(
    board: &mut FastBoard<W>,
    game: &Situation,
    line: &mut Vec<u16>,
    random: &mut Random,
) -> Evaluation {
    Player::new(game.objective, random).play_out(board, line);
    Evaluation::counted(board, game)
}
