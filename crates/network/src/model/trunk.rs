//! The first layer, and the residual blocks.

use super::layers::{Activation, Pooling, Read, Weights, require};
use crate::file::Reader;
use crate::inputs::{GLOBALS, Inputs, PLANES};
use crate::kernel::{Buffer, Convolution, Scratch, SparseConvolution};

const FIRST_SIDE: usize = 5;

pub struct Trunk {
    first: SparseConvolution,
    globals: Weights,
    blocks: Vec<Block>,
    last: Activation,
    scratch: Scratch,
    values: Buffer,
    middle: Buffer,
}

impl Trunk {
    pub fn read(file: &mut Reader) -> Read<Trunk> {
        let (_, [blocks, _, _, _, _, _]) = (file.word()?, file.counts()?);
        let first = Weights::convolution(file, FIRST_SIDE, PLANES, None)?;
        let channels = first.outs;
        Ok(Trunk {
            first: SparseConvolution::new(FIRST_SIDE, PLANES, channels, &first.values),
            globals: Weights::dense(file, GLOBALS, Some(channels))?,
            blocks: (0..blocks)
                .map(|_| Block::read(file, channels))
                .collect::<Read<_>>()?,
            last: Activation::read(file, channels)?,
            scratch: Scratch::default(),
            values: Buffer::default(),
            middle: Buffer::default(),
        })
    }

    pub fn channels(&self) -> usize {
        self.last.channels()
    }

    pub fn run(&mut self, inputs: &Inputs, size: usize) -> &[f32] {
        let channels = self.channels();
        let values = self.values.reuse(size * size * channels);
        let bias = self.globals.apply(&inputs.globals);
        values
            .chunks_exact_mut(channels)
            .for_each(|point| point.copy_from_slice(&bias));
        self.first.add(&inputs.planes, size, values);
        for block in &self.blocks {
            block.add(values, size, &mut self.middle, &mut self.scratch);
        }
        let output = self.middle.reuse(values.len());
        for (point, output) in values
            .chunks_exact(channels)
            .zip(output.chunks_exact_mut(channels))
        {
            self.last.apply(point, output);
        }
        output
    }
}

struct Block {
    before: Activation,
    first: Convolution,
    pooling: Option<Pooling>,
    between: Activation,
    second: Convolution,
}

impl Block {
    fn read(file: &mut Reader, channels: usize) -> Read<Block> {
        let (kind, name) = (file.word()?, file.word()?);
        require(["ordinary_block", "gpool_block"].contains(&kind), name)?;
        let before = Activation::read(file, channels)?;
        let mut first = Weights::convolution(file, 3, channels, None)?;
        let (passed_on, mut pooling) = (first.outs, None);
        if kind == "gpool_block" {
            let pooled = Weights::convolution(file, 3, channels, None)?;
            pooling = Some(Pooling::read(file, pooled.outs, passed_on)?);
            first = Weights::joined(&[&first, &pooled]);
        }
        let between = Activation::read(file, passed_on)?;
        let second = Weights::convolution(file, 3, passed_on, Some(channels))?;
        let [first, second] =
            [first, second].map(|it| Convolution::new(it.ins, it.outs, it.values));
        Ok(Block {
            before,
            first,
            pooling,
            between,
            second,
        })
    }

    fn add(&self, values: &mut [f32], size: usize, middle: &mut Buffer, scratch: &mut Scratch) {
        let (channels, width) = (self.second.outs, self.first.outs);
        let middle = middle.zeroed(size * size * width);
        let fill = |point: usize, inputs: &mut [f32]| {
            self.before.apply(&values[point * channels..], inputs)
        };
        self.first.add(size, fill, middle, scratch);
        let bias = self
            .pooling
            .as_ref()
            .map(|pooling| pooling.apply(middle, size).1);
        let between = self.between.after_adding(&bias.unwrap_or_default());
        let fill =
            |point: usize, inputs: &mut [f32]| between.apply(&middle[point * width..], inputs);
        self.second.add(size, fill, values, scratch);
    }
}
