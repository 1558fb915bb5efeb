//! The arithmetic, in vector instructions. A board of values is stored point by point, row by row,
//! with each point's channels side by side.
//!
//! What runs under `dispatch!` is `#[inline(always)]` and uses no closures: only inlined code is
//! compiled for the processor's widest vectors.

mod buffer;
mod matrix;
mod sparse;
mod winograd;

pub use buffer::Buffer;
pub use matrix::{CHANNEL_STEP, Matrix};
pub use sparse::SparseConvolution;
pub use winograd::{Convolution, Scratch};
