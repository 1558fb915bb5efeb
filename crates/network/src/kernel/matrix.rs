//! Matrix products, where nearly all of the time goes.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Buffer;

/// Two of the widest vectors. Every layer that runs here has a multiple of this many channels.
pub const CHANNEL_STEP: usize = 32;

/// Five rows fill sixteen registers. Browsers keep some of those for themselves, and a sum that
/// is spilt to memory nearly halves the speed.
const MOST_ROWS: usize = if cfg!(target_family = "wasm") { 4 } else { 5 };
const FEWER_ROWS: usize = MOST_ROWS - 1;

/// Weights in panels two vectors wide, each of which is read from end to end.
pub struct Matrix {
    ins: usize,
    outs: usize,
    panels: Buffer,
}

impl Matrix {
    pub fn new(ins: usize, outs: usize, weight: impl Fn(usize, usize) -> f32) -> Matrix {
        let width = dispatch!(Level::new(), simd => 2 * lanes(simd));
        let mut panels = Buffer::default();
        for (panel, floats) in panels
            .reuse(ins * outs)
            .chunks_exact_mut(ins * width)
            .enumerate()
        {
            for (from, row) in floats.chunks_exact_mut(width).enumerate() {
                for (to, float) in (panel * width..).zip(row) {
                    *float = weight(from, to);
                }
            }
        }
        Matrix { ins, outs, panels }
    }

    /// Writes a row of `output` for each row of `input`.
    pub fn apply(&self, input: &[f32], output: &mut [f32]) {
        dispatch!(Level::new(), simd => self.multiply(simd, input, output));
    }

    #[inline(always)]
    fn multiply<S: Simd>(&self, simd: S, input: &[f32], output: &mut [f32]) {
        let (rows, width) = (input.len() / self.ins, 2 * lanes(simd));
        let panels = self.panels.get()[..self.ins * self.outs].chunks_exact(self.ins * width);
        for (index, panel) in panels.enumerate() {
            let mut row = 0;
            while row < rows {
                let input = &input[row * self.ins..];
                let output = &mut output[row * self.outs + index * width..];
                // A row by itself leaves the multipliers waiting.
                row += match rows - row {
                    1..FEWER_ROWS => self.block::<S, 1>(simd, panel, input, output),
                    left if left % MOST_ROWS == 0 => {
                        self.block::<S, MOST_ROWS>(simd, panel, input, output)
                    }
                    _ => self.block::<S, FEWER_ROWS>(simd, panel, input, output),
                };
            }
        }
    }

    /// Multiplies `ROWS` rows by one panel, with every sum in a register.
    #[inline(always)]
    fn block<S: Simd, const ROWS: usize>(
        &self,
        simd: S,
        panel: &[f32],
        input: &[f32],
        output: &mut [f32],
    ) -> usize {
        let lanes = lanes(simd);
        let mut rows = [&input[..self.ins]; ROWS];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = &input[index * self.ins..][..self.ins];
        }
        let mut sums = [[S::f32s::splat(simd, 0.0); 2]; ROWS];
        for (from, weights) in (0..self.ins).zip(panel.chunks_exact(2 * lanes)) {
            let left = S::f32s::from_slice(simd, &weights[..lanes]);
            let right = S::f32s::from_slice(simd, &weights[lanes..]);
            for row in 0..ROWS {
                let value = S::f32s::splat(simd, rows[row][from]);
                sums[row] = [
                    value.mul_add(left, sums[row][0]),
                    value.mul_add(right, sums[row][1]),
                ];
            }
        }
        for (row, [left, right]) in sums.into_iter().enumerate() {
            let output = &mut output[row * self.outs..][..2 * lanes];
            left.store_slice(&mut output[..lanes]);
            right.store_slice(&mut output[lanes..]);
        }
        ROWS
    }
}

#[inline(always)]
pub fn lanes<S: Simd>(_: S) -> usize {
    S::f32s::LEN
}
