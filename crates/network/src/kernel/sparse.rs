//! The first layer. Its inputs are few ones among many zeros, so each one adds its weights.

use fearless_simd::{Level, dispatch};
use twoeyes_rules::PointSet;

use super::Buffer;

pub struct SparseConvolution {
    side: usize,
    outs: usize,
    /// For each plane, the square of outputs around a one.
    stamps: Buffer,
}

impl SparseConvolution {
    /// `weights` are by row, column, plane and output.
    pub fn new(side: usize, planes: usize, outs: usize, weights: &[f32]) -> SparseConvolution {
        let (mut stamps, cells) = (Buffer::default(), side * side);
        for (index, stamp) in stamps
            .reuse(weights.len())
            .chunks_exact_mut(outs)
            .enumerate()
        {
            let (plane, opposite) = (index / cells, cells - 1 - index % cells);
            stamp.copy_from_slice(&weights[(opposite * planes + plane) * outs..][..outs]);
        }
        SparseConvolution { side, outs, stamps }
    }

    /// Adds to `output`, whose first row is the board's top one.
    pub fn add(&self, planes: &[PointSet], size: usize, output: &mut [f32]) {
        dispatch!(Level::new(), _simd => self.stamp_all(planes, size, output));
    }

    #[inline(always)]
    fn stamp_all(&self, planes: &[PointSet], size: usize, output: &mut [f32]) {
        let (side, reach) = (self.side, self.side / 2);
        for (points, stamp) in planes
            .iter()
            .zip(self.stamps.get().chunks_exact(side * side * self.outs))
        {
            for point in points.iter() {
                let (x, y) = (
                    usize::from(point.col()),
                    size - 1 - usize::from(point.row()),
                );
                let (left, right) = (x.saturating_sub(reach), size.min(x + reach + 1));
                for row in y.saturating_sub(reach)..size.min(y + reach + 1) {
                    let weights =
                        &stamp[((row + reach - y) * side + left + reach - x) * self.outs..];
                    let sums = &mut output
                        [(row * size + left) * self.outs..(row * size + right) * self.outs];
                    for (sum, weight) in sums.iter_mut().zip(weights) {
                        *sum += weight;
                    }
                }
            }
        }
    }
}
