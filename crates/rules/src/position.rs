use crate::{Board, BoardError, ByColor, Color, Effect, Illegal, Move, Point, PointSet};

/// One move of a game, and the stones that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub color: Color,
    pub played: Move,
    pub captured: PointSet,
}

/// A board and how it came about. Either colour may move at any time: turns are the caller's.
///
/// ```
/// use twoeyes_rules::{Color, Illegal, Position};
///
/// let mut position = Position::new(". X O .\nX O . O\n. X O .\n. . . .".parse()?)?;
/// position.play(Color::Black, "C3".parse()?)?;
/// let retake = position.preview(Color::White, "B3".parse()?);
/// assert!(matches!(retake, Err(Illegal::Ko { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    turns: Vec<Turn>,
    /// `earlier[n]` is the board on which `turns[n]` was played.
    earlier: Vec<Board>,
}

impl Position {
    /// Starts from a board on which every group has a liberty.
    pub fn new(board: Board) -> Result<Position, BoardError> {
        board.validate()?;
        Ok(Position::starting_from(board))
    }

    /// For a board that has been validated.
    pub(crate) const fn starting_from(board: Board) -> Position {
        Position {
            board,
            turns: Vec::new(),
            earlier: Vec::new(),
        }
    }

    pub fn empty(size: u8) -> Result<Position, BoardError> {
        Position::new(Board::new(size)?)
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub const fn size(&self) -> u8 {
        self.board.size()
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        self.earlier.first().unwrap_or(&self.board)
    }

    /// The board before each move so far, oldest first.
    pub fn earlier_boards(&self) -> &[Board] {
        &self.earlier
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn last_turn(&self) -> Option<&Turn> {
        self.turns.last()
    }

    /// Where the last move was played, unless it was a pass.
    pub fn last_stone(&self) -> Option<Point> {
        self.last_turn()?.played.point()
    }

    pub fn passes_in_a_row(&self) -> usize {
        self.turns
            .iter()
            .rev()
            .take_while(|turn| turn.played == Move::Pass)
            .count()
    }

    /// How many stones each colour has taken.
    pub fn captures(&self) -> ByColor<u32> {
        let mut captures = ByColor::<u32>::default();
        for turn in &self.turns {
            captures[turn.color] += turn.captured.len() as u32;
        }
        captures
    }

    /// What a move would do, or why it is refused.
    pub fn preview(&self, color: Color, point: Point) -> Result<Effect, Illegal> {
        self.resolve(color, point).map(|(_, effect)| effect)
    }

    fn resolve(&self, color: Color, point: Point) -> Result<(Board, Effect), Illegal> {
        let (next, effect) = self.board.after(color, point)?;
        let Some(seen) = self.earlier.iter().rposition(|board| *board == next) else {
            return Ok((next, effect));
        };
        let (captured, moves_ago) = (effect.captured, self.turns.len() - seen);
        Err(if moves_ago == self.passes_in_a_row() + 1 {
            Illegal::Ko { captured }
        } else {
            Illegal::Superko {
                captured,
                moves_ago,
            }
        })
    }

    pub fn play(&mut self, color: Color, point: Point) -> Result<Effect, Illegal> {
        let (next, effect) = self.resolve(color, point)?;
        self.push(
            Turn {
                color,
                played: point.into(),
                captured: effect.captured,
            },
            next,
        );
        Ok(effect)
    }

    pub fn pass(&mut self, color: Color) {
        self.push(
            Turn {
                color,
                played: Move::Pass,
                captured: PointSet::EMPTY,
            },
            self.board,
        );
    }

    /// Plays a stone or passes.
    pub fn make(&mut self, color: Color, played: Move) -> Result<(), Illegal> {
        match played {
            Move::Play(point) => drop(self.play(color, point)?),
            Move::Pass => self.pass(color),
        }
        Ok(())
    }

    /// A copy with one more move.
    pub fn after(&self, color: Color, played: Move) -> Result<Position, Illegal> {
        let mut next = self.clone();
        next.make(color, played)?;
        Ok(next)
    }

    /// For a move that is known to be legal, and to lead to `next`.
    pub(crate) fn push(&mut self, turn: Turn, next: Board) {
        self.turns.push(turn);
        self.earlier.push(std::mem::replace(&mut self.board, next));
    }

    /// Takes back the last move, and forgets the board that it made.
    pub fn undo(&mut self) -> Option<Turn> {
        self.board = self.earlier.pop()?;
        self.turns.pop()
    }

    /// The position after only the first `moves` moves.
    pub fn truncated(&self, moves: usize) -> Position {
        let mut position = self.clone();
        while position.turns.len() > moves {
            position.undo();
        }
        position
    }

    pub fn legal_points(&self, color: Color) -> PointSet {
        // A search asks this of every position, so the history is compared only where it can matter.
        let empty = self.board.empty();
        let can_stand = |&point: &Point| {
            let mut neighbours = point.neighbours(self.size());
            neighbours.any(|it| empty.contains(it)) || self.board.after(color, point).is_ok()
        };
        empty.iter().filter(can_stand).collect::<PointSet>() - self.forbidden_by_repetition(color)
    }

    /// The points where `color` may not play because an earlier board would come back.
    pub fn forbidden_by_repetition(&self, color: Color) -> PointSet {
        // Only a point from which a stone was once taken can hold one again as it did before.
        let emptied: PointSet = self.turns.iter().map(|turn| turn.captured).collect();
        emptied
            .iter()
            .filter(|&point| {
                self.preview(color, point)
                    .is_err_and(|why| why.is_repetition())
            })
            .collect()
    }
}
