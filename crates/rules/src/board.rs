use std::fmt;

use crate::{ByColor, Color, Effect, Group, Illegal, MAX_SIZE, MIN_SIZE, Point, PointSet};

/// An arrangement of stones. It has no history, so it knows every rule but repetition.
///
/// ```
/// use twoeyes_rules::{Board, Color};
///
/// let board: Board = ". X .\nX O .\n. X .".parse()?;
/// let group = board.group_at("B2".parse()?).unwrap();
/// assert_eq!(group.color, Color::White);
/// assert_eq!(group.liberties.to_string(), "C2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    stones: ByColor<PointSet>,
    size: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    Size(usize),
    /// These stones have no liberty, so no game could leave them on the board.
    NoLiberties(PointSet),
}

impl Board {
    pub fn new(size: u8) -> Result<Board, BoardError> {
        if (MIN_SIZE..=MAX_SIZE).contains(&size) {
            Ok(Board {
                stones: ByColor::default(),
                size,
            })
        } else {
            Err(BoardError::Size(size.into()))
        }
    }

    #[inline]
    pub const fn size(&self) -> u8 {
        self.size
    }

    #[inline]
    pub fn points(&self) -> PointSet {
        PointSet::whole_board(self.size)
    }

    #[inline]
    pub fn stones(&self, color: Color) -> PointSet {
        self.stones[color]
    }

    #[inline]
    pub fn occupied(&self) -> PointSet {
        self.stones.black | self.stones.white
    }

    #[inline]
    pub fn empty(&self) -> PointSet {
        self.points() - self.occupied()
    }

    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|&color| self.stones[color].contains(point))
    }

    /// Puts a stone down or takes one off, with no rule applied.
    ///
    /// # Panics
    /// If the point is off the board.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        assert!(point.is_on(self.size), "{point} is off the board");
        *self = self.without(point.into());
        if let Some(color) = stone {
            self.stones[color].insert(point);
        }
    }

    #[inline]
    pub fn without(&self, points: PointSet) -> Board {
        Board {
            stones: ByColor::from_fn(|color| self.stones[color] - points),
            size: self.size,
        }
    }

    pub fn colors_swapped(&self) -> Board {
        Board {
            stones: ByColor::from_fn(|color| self.stones[color.opponent()]),
            size: self.size,
        }
    }

    /// The points next to `points` and not among them.
    #[inline]
    pub fn beside(&self, points: PointSet) -> PointSet {
        points.grown(self.points()) - points
    }

    #[inline]
    pub fn liberties(&self, stones: PointSet) -> PointSet {
        stones.grown(self.empty()) - stones
    }

    pub fn group_at(&self, point: Point) -> Option<Group> {
        let color = self.get(point)?;
        Some(self.group(color, PointSet::from(point).flood(self.stones[color])))
    }

    fn group(&self, color: Color, stones: PointSet) -> Group {
        Group {
            color,
            stones,
            liberties: self.liberties(stones),
        }
    }

    /// Black's groups, then White's.
    pub fn groups(&self) -> impl Iterator<Item = Group> + '_ {
        Color::BOTH
            .into_iter()
            .flat_map(|color| self.groups_in(color, self.points()))
    }

    /// The groups of `color` that have a stone among `points`.
    pub fn groups_in(&self, color: Color, points: PointSet) -> impl Iterator<Item = Group> + '_ {
        points
            .flood(self.stones[color])
            .components()
            .map(move |stones| self.group(color, stones))
    }

    /// Checks that every group has a liberty.
    pub fn validate(&self) -> Result<(), BoardError> {
        match self.groups().find(|group| group.liberties.is_empty()) {
            Some(group) => Err(BoardError::NoLiberties(group.stones)),
            None => Ok(()),
        }
    }

    /// The board after a move, and what the move did. Repetition is not checked: that takes a
    /// [`Position`](crate::Position).
    pub fn after(&self, color: Color, point: Point) -> Result<(Board, Effect), Illegal> {
        if !point.is_on(self.size) {
            return Err(Illegal::OffBoard);
        }
        if self.occupied().contains(point) {
            return Err(Illegal::Occupied);
        }
        let mut placed = *self;
        placed.stones[color].insert(point);
        let captured: PointSet = placed
            .groups_in(color.opponent(), self.beside(point.into()))
            .filter(|group| group.liberties.is_empty())
            .map(|group| group.stones)
            .collect();
        let next = placed.without(captured);
        let group = next.group(color, PointSet::from(point).flood(next.stones[color]));
        if group.liberties.is_empty() {
            return Err(Illegal::Suicide {
                group: group.stones,
                surrounded_by: self.beside(group.stones),
            });
        }
        Ok((next, Effect { captured, group }))
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BoardError::Size(size) => write!(
                f,
                "a board has from {MIN_SIZE} to {MAX_SIZE} lines, not {size}"
            ),
            BoardError::NoLiberties(stones) => write!(
                f,
                "the group at {stones} has no liberties, so it cannot be on the board"
            ),
        }
    }
}

impl std::error::Error for BoardError {}
