//! Cells, sets of them, and tables by cell.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use twoeyes_rules::{Move, Point, PointSet};

/// An index into a board that has a margin all round, so that every point has eight neighbours.
pub type Cell = usize;

/// A cell of the margin, which stands for a pass or for no cell at all.
pub const PASS: Cell = 0;

/// Words in a set for boards up to 9x9.
pub const SMALL: usize = 1;
/// Words in a set for boards up to 19x19.
pub const LARGE: usize = 4;

pub const fn fits_small(size: u8) -> bool {
    size <= 9
}

/// Picks the value for this size of board from a pair of values, for small boards and for large.
pub const fn by_size<T: Copy, const W: usize>(pair: [T; 2]) -> T {
    pair[(W != SMALL) as usize]
}

/// Looked up, because wasm has no instruction that shifts 128 bits by a variable.
static SINGLE: [u128; 128] = table(1);
static AROUND_SMALL: [u128; 128] = {
    let stride = Bits::<SMALL>::STRIDE;
    let cross: u128 = 1 | 1 << (stride - 1) | 1 << (stride + 1) | 1 << (2 * stride);
    table(cross.rotate_right(stride as u32))
};

const fn table(at_zero: u128) -> [u128; 128] {
    let mut table = [0; 128];
    let mut cell = 0;
    while cell < 128 {
        table[cell] = at_zero.rotate_left(cell as u32);
        cell += 1;
    }
    table
}

/// A set of cells. `a - b` is the cells of `a` that are not in `b`.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Bits<const W: usize>([u128; W]);

/// The derived comparison calls `memcmp`.
impl<const W: usize> PartialEq for Bits<W> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (0..W).fold(0, |all, i| all | (self.0[i] ^ other.0[i])) == 0
    }
}

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Bits([0; W]);
    /// Cells from one row to the next. One column of margin serves both sides.
    pub const STRIDE: usize = if W == SMALL { 10 } else { 20 };

    pub fn cell(point: Point) -> Cell {
        (usize::from(point.row()) + 1) * Self::STRIDE + usize::from(point.col()) + 1
    }

    pub fn point(cell: Cell) -> Point {
        let (col, row) = ((cell - 1) % Self::STRIDE, (cell - 1) / Self::STRIDE - 1);
        Point::new(col as u8, row as u8)
    }

    pub fn cell_of_move(mv: Move) -> Cell {
        mv.point().map_or(PASS, Self::cell)
    }

    pub fn move_at(cell: Cell) -> Move {
        match cell {
            PASS => Move::Pass,
            _ => Move::Play(Self::point(cell)),
        }
    }

    /// North, east, south, west.
    #[inline]
    pub const fn neighbours(cell: Cell) -> [Cell; 4] {
        [cell + Self::STRIDE, cell + 1, cell - Self::STRIDE, cell - 1]
    }

    /// North-east, south-east, south-west, north-west.
    #[inline]
    pub const fn diagonals(cell: Cell) -> [Cell; 4] {
        let (up, down) = (cell + Self::STRIDE, cell - Self::STRIDE);
        [up + 1, down + 1, down - 1, up - 1]
    }

    #[inline]
    pub fn single(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }

    /// The four neighbours of a point, margin included.
    #[inline]
    pub fn around(cell: Cell) -> Self {
        if W == SMALL {
            return Bits([AROUND_SMALL[cell % 128]; W]);
        }
        Self::neighbours(cell).into_iter().collect()
    }

    /// The eight cells round a point, margin included.
    #[inline]
    pub fn ring(cell: Cell) -> Self {
        Self::around(cell) | Self::diagonals(cell).into_iter().collect()
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.half_word(cell / 64) >> (cell % 64) & 1 != 0
    }

    #[inline]
    fn half_word(&self, index: usize) -> u64 {
        let word = self.0[index / 2 % W];
        std::hint::select_unpredictable(index.is_multiple_of(2), word as u64, (word >> 64) as u64)
    }

    /// The cells from `start` on, as the bits of one number. It reaches over more than two rows.
    #[inline]
    pub fn window(&self, start: Cell) -> u64 {
        let (index, shift) = (start / 64, start % 64);
        self.half_word(index) >> shift | (self.half_word(index + 1) << 1) << (63 - shift)
    }

    /// How many of these cells can be reached from `cell` in two steps that stay among them.
    #[inline]
    pub fn count_near(&self, cell: Cell) -> u32 {
        let row = Self::STRIDE;
        let start = cell.saturating_sub(2 * row);
        let patch = u128::from(self.window(start)) | u128::from(self.window(start + 64)) << 64;
        let step = |at: u128| (at | at << 1 | at >> 1 | at << row | at >> row) & patch;
        step(step(SINGLE[(cell - start) % 128])).count_ones()
    }

    /// Whether one of these cells is next to `cell`.
    #[inline]
    pub fn touches(&self, cell: Cell) -> bool {
        if W == SMALL {
            return (*self & Self::around(cell)).any();
        }
        let row = Self::STRIDE;
        self.window(cell - row) & (1 | 1 << (row - 1) | 1 << (row + 1) | 1 << (2 * row)) != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 128 % W] |= SINGLE[cell % 128];
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell / 128 % W] &= !SINGLE[cell % 128];
    }

    #[inline]
    pub fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    #[inline]
    pub fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        !self.any()
    }

    #[inline]
    pub fn len(self) -> u32 {
        let used = self.0.iter().filter(|&&word| W == SMALL || word != 0);
        used.map(|word| word.count_ones()).sum()
    }

    /// Whether there are more than `limit` cells: cheaper than counting, for a small limit.
    #[inline]
    pub fn exceeds(self, limit: u32) -> bool {
        if W == SMALL {
            return (0..limit).fold(self.0[0], |word, _| word & word.wrapping_sub(1)) != 0;
        }
        self.into_iter().nth(limit as usize).is_some()
    }

    /// The lowest cell, or [`PASS`] if there is none.
    #[inline]
    pub fn first(self) -> Cell {
        self.into_iter().next().unwrap_or(PASS)
    }

    /// These cells and their neighbours, margin included.
    #[inline]
    pub fn grown(self) -> Self {
        Bits(std::array::from_fn(|i| {
            let word = self.0[i];
            let mut grown =
                word | word << 1 | word >> 1 | word << Self::STRIDE | word >> Self::STRIDE;
            if i > 0 {
                grown |= self.0[i - 1] >> 127 | self.0[i - 1] >> (128 - Self::STRIDE);
            }
            if i + 1 < W {
                grown |= self.0[i + 1] << 127 | self.0[i + 1] << (128 - Self::STRIDE);
            }
            grown
        }))
    }

    /// These cells, and every cell of `within` that is joined to them.
    #[inline]
    pub fn flood(mut self, within: Self) -> Self {
        loop {
            let next = self | self.grown() & within;
            if next == self {
                return self;
            }
            self = next;
        }
    }

    pub fn from_points(points: PointSet) -> Self {
        points.iter().map(Self::cell).collect()
    }

    pub fn points(self) -> PointSet {
        self.into_iter().map(Self::point).collect()
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $trait for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u128, $b: u128| $word;
                Bits(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
            }
        }
    };
}

word_by_word!(BitAnd, bitand, |a, b| a & b);
word_by_word!(BitOr, bitor, |a, b| a | b);
word_by_word!(Sub, sub, |a, b| a & !b);

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> SubAssign for Bits<W> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const W: usize> FromIterator<Cell> for Bits<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<const W: usize> IntoIterator for Bits<W> {
    type Item = Cell;
    type IntoIter = Cells<W>;

    #[inline]
    fn into_iter(self) -> Cells<W> {
        Cells(self.0)
    }
}

pub struct Cells<const W: usize>([u128; W]);

impl<const W: usize> Iterator for Cells<W> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        for (i, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(i * 128 + bit);
            }
        }
        None
    }
}

/// A value for each cell. Its length is a power of two, so indexing masks instead of checking.
#[derive(Clone, Copy)]
pub struct Grid<T, const W: usize>([[T; 128]; W]);

impl<T: Copy, const W: usize> Grid<T, W> {
    pub fn filled(value: T) -> Self {
        Grid([[value; 128]; W])
    }
}

impl<T, const W: usize> Index<Cell> for Grid<T, W> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0.as_flattened()[cell % (128 * W)]
    }
}

impl<T, const W: usize> IndexMut<Cell> for Grid<T, W> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0.as_flattened_mut()[cell % (128 * W)]
    }
}
