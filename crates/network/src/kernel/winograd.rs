//! 3x3 convolution by Winograd's transform. The board is cut into tiles of 3x3 or 4x4 points; each
//! tile and its rim is transformed, and then takes 25 or 36 products instead of 81 or 144.

use std::cell::OnceCell;

use fearless_simd::{Level, dispatch, prelude::*};

use super::matrix::lanes;
use super::{Buffer, Matrix};

/// The transforms for tiles of `TILE` points a side, which with their rim have `SPAN`.
trait Tiling<const TILE: usize, const SPAN: usize> {
    const INPUT: [[f32; SPAN]; SPAN];
    const WEIGHTS: [[f32; 3]; SPAN];
    const OUTPUT: [[f32; SPAN]; TILE];
}

/// Interpolates at 0, 1, -1, 2 and infinity.
struct Threes;

impl Tiling<3, 5> for Threes {
    const INPUT: [[f32; 5]; 5] = [
        [2., -1., -2., 1., 0.],
        [0., 2., 1., -1., 0.],
        [0., 2., -3., 1., 0.],
        [0., -1., 0., 1., 0.],
        [0., 2., -1., -2., 1.],
    ];
    const WEIGHTS: [[f32; 3]; 5] = [
        [1. / 2., 0., 0.],
        [1. / 2., 1. / 2., 1. / 2.],
        [-1. / 6., 1. / 6., -1. / 6.],
        [1. / 6., 1. / 3., 2. / 3.],
        [0., 0., 1.],
    ];
    const OUTPUT: [[f32; 5]; 3] = [
        [1., 1., 1., 1., 0.],
        [0., 1., -1., 2., 0.],
        [0., 1., 1., 4., 1.],
    ];
}

/// Interpolates at -2 as well.
struct Fours;

impl Tiling<4, 6> for Fours {
    const INPUT: [[f32; 6]; 6] = [
        [4., 0., -5., 0., 1., 0.],
        [0., -4., -4., 1., 1., 0.],
        [0., 4., -4., -1., 1., 0.],
        [0., -2., -1., 2., 1., 0.],
        [0., 2., -1., -2., 1., 0.],
        [0., 4., 0., -5., 0., 1.],
    ];
    const WEIGHTS: [[f32; 3]; 6] = [
        [1. / 4., 0., 0.],
        [-1. / 6., -1. / 6., -1. / 6.],
        [-1. / 6., 1. / 6., -1. / 6.],
        [1. / 24., 1. / 12., 1. / 6.],
        [1. / 24., -1. / 12., 1. / 6.],
        [0., 0., 1.],
    ];
    const OUTPUT: [[f32; 6]; 4] = [
        [1., 1., 1., 1., 1., 0.],
        [0., 1., -1., 2., -2., 0.],
        [0., 1., 1., 4., 4., 0.],
        [0., 1., -1., 8., -8., 1.],
    ];
}

pub struct Convolution {
    ins: usize,
    pub outs: usize,
    /// By row, column, input and output.
    weights: Vec<f32>,
    /// For each tiling, a matrix for each point of a transformed tile. They take four times the
    /// memory of the weights, so they are made when a board first needs them.
    transformed: [OnceCell<Vec<Matrix>>; 2],
}

/// Working memory that all layers share.
#[derive(Default)]
pub struct Scratch {
    padded: Buffer,
    tiles: Buffer,
    products: Buffer,
}

impl Convolution {
    pub fn new(ins: usize, outs: usize, weights: Vec<f32>) -> Convolution {
        Convolution {
            ins,
            outs,
            weights,
            transformed: Default::default(),
        }
    }

    /// Adds to `output`. `fill` is given each point's index, and writes its inputs.
    pub fn add(
        &self,
        size: usize,
        fill: impl Fn(usize, &mut [f32]),
        output: &mut [f32],
        scratch: &mut Scratch,
    ) {
        if 5 * size.div_ceil(3) <= 6 * size.div_ceil(4) {
            self.add_by::<Threes, 3, 5>(size, fill, output, scratch);
        } else {
            self.add_by::<Fours, 4, 6>(size, fill, output, scratch);
        }
    }

    fn add_by<T: Tiling<TILE, SPAN>, const TILE: usize, const SPAN: usize>(
        &self,
        size: usize,
        fill: impl Fn(usize, &mut [f32]),
        output: &mut [f32],
        scratch: &mut Scratch,
    ) {
        let across = size.div_ceil(TILE);
        let (side, count) = (across * TILE + 2, across * across);
        let padded = scratch.padded.reuse(side * side * self.ins);
        for (y, row) in padded.chunks_exact_mut(side * self.ins).enumerate() {
            for (x, inputs) in row.chunks_exact_mut(self.ins).enumerate() {
                if (1..=size).contains(&x) && (1..=size).contains(&y) {
                    fill((y - 1) * size + x - 1, inputs);
                } else {
                    inputs.fill(0.0);
                }
            }
        }
        let tiles = scratch.tiles.reuse(SPAN * SPAN * count * self.ins);
        dispatch!(Level::new(), simd => into_tiles::<_, T, TILE, SPAN>(simd, padded, across, self.ins, tiles));

        let products = scratch.products.reuse(SPAN * SPAN * count * self.outs);
        let matrices = self.transformed[TILE - 3].get_or_init(|| self.transform(&T::WEIGHTS));
        let pairs = tiles
            .chunks_exact(count * self.ins)
            .zip(products.chunks_exact_mut(count * self.outs));
        for (matrix, (input, product)) in matrices.iter().zip(pairs) {
            matrix.apply(input, product);
        }
        dispatch!(Level::new(), simd => add_tiles::<_, T, TILE, SPAN>(simd, products, size, self.outs, output));
    }

    fn transform(&self, factors: &[[f32; 3]]) -> Vec<Matrix> {
        let pairs = factors
            .iter()
            .flat_map(|down| factors.iter().map(move |across| (down, across)));
        let matrix = |(down, across): (&[f32; 3], &[f32; 3])| {
            let mut sums = vec![0.0; self.ins * self.outs];
            for (cell, weights) in self.weights.chunks_exact(sums.len()).enumerate() {
                let factor = down[cell / 3] * across[cell % 3];
                sums.iter_mut()
                    .zip(weights)
                    .for_each(|(sum, weight)| *sum += factor * weight);
            }
            Matrix::new(self.ins, self.outs, |from, to| sums[from * self.outs + to])
        };
        pairs.map(matrix).collect()
    }
}

/// `factors` times `vectors`. Once inlined with constant factors, zeros and ones cost no product.
#[inline(always)]
fn combine<S: Simd, const FROM: usize, const TO: usize>(
    simd: S,
    factors: &[[f32; FROM]; TO],
    vectors: [S::f32s; FROM],
) -> [S::f32s; TO] {
    // Adding to a negative zero changes nothing, so the compiler drops it.
    let mut sums = [S::f32s::splat(simd, -0.0); TO];
    for (sum, factors) in sums.iter_mut().zip(factors) {
        for (&factor, vector) in factors.iter().zip(vectors) {
            *sum = match factor {
                0.0 => *sum,
                1.0 => *sum + vector,
                -1.0 => *sum - vector,
                _ => vector.mul_add(factor, *sum),
            };
        }
    }
    sums
}

/// Writes `tiles` by point of the transformed tile, then tile, then channel.
#[inline(always)]
fn into_tiles<S: Simd, T: Tiling<TILE, SPAN>, const TILE: usize, const SPAN: usize>(
    simd: S,
    padded: &[f32],
    across: usize,
    channels: usize,
    tiles: &mut [f32],
) {
    let (lanes, side, zero) = (lanes(simd), across * TILE + 2, S::f32s::splat(simd, 0.0));
    let stride = across * across * channels;
    for tile in 0..across * across {
        let corner = (tile / across * side + tile % across) * TILE;
        for channel in (0..channels).step_by(lanes) {
            let mut columns = [[zero; SPAN]; SPAN];
            for y in 0..SPAN {
                let mut row = [zero; SPAN];
                for (x, vector) in row.iter_mut().enumerate() {
                    let at = (corner + y * side + x) * channels + channel;
                    *vector = S::f32s::from_slice(simd, &padded[at..at + lanes]);
                }
                for (column, vector) in columns.iter_mut().zip(combine(simd, &T::INPUT, row)) {
                    column[y] = vector;
                }
            }
            for (x, &column) in columns.iter().enumerate() {
                for (y, vector) in combine(simd, &T::INPUT, column).iter().enumerate() {
                    let at = (y * SPAN + x) * stride + tile * channels + channel;
                    vector.store_slice(&mut tiles[at..at + lanes]);
                }
            }
        }
    }
}

#[inline(always)]
fn add_tiles<S: Simd, T: Tiling<TILE, SPAN>, const TILE: usize, const SPAN: usize>(
    simd: S,
    products: &[f32],
    size: usize,
    channels: usize,
    output: &mut [f32],
) {
    let (lanes, across, zero) = (lanes(simd), size.div_ceil(TILE), S::f32s::splat(simd, 0.0));
    let stride = across * across * channels;
    for tile in 0..across * across {
        let (top, left) = (tile / across * TILE, tile % across * TILE);
        for channel in (0..channels).step_by(lanes) {
            let mut columns = [[zero; SPAN]; TILE];
            for y in 0..SPAN {
                let mut row = [zero; SPAN];
                for (x, vector) in row.iter_mut().enumerate() {
                    let at = (y * SPAN + x) * stride + tile * channels + channel;
                    *vector = S::f32s::from_slice(simd, &products[at..at + lanes]);
                }
                for (column, vector) in columns.iter_mut().zip(combine(simd, &T::OUTPUT, row)) {
                    column[y] = vector;
                }
            }
            for (x, &column) in (left..size).zip(&columns) {
                for (y, vector) in (top..size).zip(combine(simd, &T::OUTPUT, column)) {
                    let sums = &mut output[(y * size + x) * channels + channel..][..lanes];
                    (S::f32s::from_slice(simd, sums) + vector).store_slice(sums);
                }
            }
        }
    }
}
