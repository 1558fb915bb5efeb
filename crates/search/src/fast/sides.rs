//! The neighbours of one cell.

use super::{Bits, Cell};

/// Some of the eight neighbours of one cell. Questions about a single point go through this rather
/// than through [`Bits`], whose operations take time in proportion to the board.
#[derive(Clone, Copy)]
pub struct Sides<const W: usize> {
    centre: Cell,
    /// Every other bit, in the order of a neighbourhood.
    mask: u16,
}

impl<const W: usize> Sides<W> {
    const STEPS: [Cell; 8] = {
        let (up, down) = (Bits::<W>::STRIDE, Bits::<W>::STRIDE.wrapping_neg());
        [up, 1, down, Cell::MAX, up + 1, down + 1, down - 1, up - 1]
    };

    #[inline]
    pub const fn new(centre: Cell, mask: u16) -> Self {
        Sides { centre, mask }
    }

    /// The four neighbours of `centre`, as far as they are among `cells`.
    #[inline]
    pub fn within(centre: Cell, cells: &Bits<W>) -> Self {
        let row = Bits::<W>::STRIDE;
        let window = cells.window(centre - row);
        let bit = |place: usize, side: u16| (((window >> place) & 1) as u16) << (2 * side);
        Self::new(
            centre,
            bit(2 * row, 0) | bit(row + 1, 1) | bit(0, 2) | bit(row - 1, 3),
        )
    }

    #[inline]
    pub fn exceeds(self, limit: u32) -> bool {
        (0..limit).fold(self.mask, |mask, _| mask & mask.wrapping_sub(1)) != 0
    }
}

impl<const W: usize> Iterator for Sides<W> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.mask == 0 {
            return None;
        }
        let step = Self::STEPS[self.mask.trailing_zeros() as usize / 2 % 8];
        self.mask &= self.mask - 1;
        Some(self.centre.wrapping_add(step))
    }
}
