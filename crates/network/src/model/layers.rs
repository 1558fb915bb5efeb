//! The small layers, and reading each kind from the file. A layer is refused unless its shape
//! fits what comes before it, so that running one cannot fail.

use crate::NetworkError;
use crate::file::Reader;
use crate::kernel::CHANNEL_STEP;

pub type Read<T> = Result<T, NetworkError>;

const MOST_CHANNELS: usize = 256;

pub fn require(fits: bool, layer: &str) -> Read<()> {
    fits.then_some(())
        .ok_or_else(|| NetworkError::Shape(layer.chars().take(40).collect()))
}

/// Weights by cell of a square, input and output. A fully connected layer has one cell.
pub struct Weights {
    pub ins: usize,
    pub outs: usize,
    pub values: Vec<f32>,
}

impl Weights {
    fn read(file: &mut Reader, cells: usize, ins: usize, outs: usize) -> Read<Weights> {
        let values = file.floats(cells * ins * outs)?;
        Ok(Weights { ins, outs, values })
    }

    /// With `outs` outputs, or else any number that the kernel takes.
    pub fn convolution(
        file: &mut Reader,
        side: usize,
        ins: usize,
        outs: Option<usize>,
    ) -> Read<Weights> {
        let (name, shape @ [_, _, _, found, _, _]) = (file.word()?, file.counts()?);
        let is_usable = (1..=MOST_CHANNELS).contains(&found) && found % CHANNEL_STEP == 0;
        require(
            shape == [side, side, ins, outs.unwrap_or(found), 1, 1]
                && (outs.is_some() || is_usable),
            name,
        )?;
        Weights::read(file, side * side, ins, found)
    }

    pub fn dense(file: &mut Reader, ins: usize, outs: Option<usize>) -> Read<Weights> {
        let (name, shape @ [_, found]) = (file.word()?, file.counts()?);
        require(
            shape == [ins, outs.unwrap_or(found)] && (1..=MOST_CHANNELS).contains(&found),
            name,
        )?;
        Weights::read(file, 1, ins, found)
    }

    /// Layers with the same inputs as one, whose outputs are theirs side by side.
    pub fn joined(parts: &[&Weights]) -> Weights {
        let rows = 0..parts[0].values.len() / parts[0].outs;
        let row = |row: usize| {
            parts
                .iter()
                .flat_map(move |part| &part.values[row * part.outs..][..part.outs])
        };
        Weights {
            ins: parts[0].ins,
            outs: parts.iter().map(|part| part.outs).sum(),
            values: rows.flat_map(row).copied().collect(),
        }
    }

    /// For one row of inputs.
    pub fn apply(&self, input: &[f32]) -> Vec<f32> {
        let mut sums = vec![0.0; self.outs];
        for (value, weights) in input.iter().zip(self.values.chunks_exact(self.outs)) {
            sums.iter_mut()
                .zip(weights)
                .for_each(|(sum, weight)| *sum += value * weight);
        }
        sums
    }

    /// For a layer with one output.
    pub fn dot(&self, input: &[f32]) -> f32 {
        input
            .iter()
            .zip(&self.values)
            .map(|(value, weight)| value * weight)
            .sum()
    }
}

/// A fully connected layer with a bias.
pub struct Affine {
    pub weights: Weights,
    bias: Vec<f32>,
}

impl Affine {
    pub fn read(file: &mut Reader, ins: usize, outs: Option<usize>) -> Read<Affine> {
        let weights = Weights::dense(file, ins, outs)?;
        let (name, [count]) = (file.word()?, file.counts()?);
        require(count == weights.outs, name)?;
        Ok(Affine {
            weights,
            bias: file.floats(count)?,
        })
    }

    pub fn apply(&self, input: &[f32]) -> Vec<f32> {
        let sums = self.weights.apply(input).into_iter();
        sums.zip(&self.bias).map(|(sum, bias)| sum + bias).collect()
    }
}

/// A batch normalisation, folded into a scale and a shift, and the ReLU that follows it.
#[derive(Clone)]
pub struct Activation {
    scale: Vec<f32>,
    shift: Vec<f32>,
}

impl Activation {
    pub fn read(file: &mut Reader, channels: usize) -> Read<Activation> {
        let (name, [count], epsilon) = (file.word()?, file.counts()?, file.number::<f32>()?);
        let [has_scale, has_shift] = file.counts()?;
        require(count == channels, name)?;
        let (means, variances) = (file.floats(count)?, file.floats(count)?);
        let mut optional = |has, usual| {
            if has == 0 {
                Ok(vec![usual; count])
            } else {
                file.floats(count)
            }
        };
        let (mut scale, mut shift) = (optional(has_scale, 1.0)?, optional(has_shift, 0.0)?);
        for channel in 0..count {
            scale[channel] /= (variances[channel] + epsilon).sqrt();
            shift[channel] -= scale[channel] * means[channel];
        }
        require(
            scale.iter().chain(&shift).all(|value| value.is_finite()),
            name,
        )?;
        file.word()?;
        Ok(Activation { scale, shift })
    }

    pub fn channels(&self) -> usize {
        self.scale.len()
    }

    /// The same, for inputs to which `bias` is yet to be added.
    pub fn after_adding(&self, bias: &[f32]) -> Activation {
        let mut biased = self.clone();
        for ((shift, scale), bias) in biased.shift.iter_mut().zip(&self.scale).zip(bias) {
            *shift += scale * bias;
        }
        biased
    }

    /// For one point. It takes as many inputs as it has channels.
    pub fn apply(&self, input: &[f32], output: &mut [f32]) {
        let terms = input.iter().zip(self.scale.iter().zip(&self.shift));
        for (output, (value, (scale, shift))) in output.iter_mut().zip(terms) {
            *output = relu(value * scale + shift);
        }
    }

    /// The mean and the greatest of each channel over all `points`.
    pub fn pool<'a>(
        &self,
        points: impl ExactSizeIterator<Item = &'a [f32]>,
    ) -> (Vec<f32>, Vec<f32>) {
        let share = 1.0 / points.len() as f32;
        let [mut means, mut peaks, mut values] = [(); 3].map(|()| vec![0.0; self.channels()]);
        for point in points {
            self.apply(point, &mut values);
            for ((mean, peak), &value) in means.iter_mut().zip(&mut peaks).zip(&values) {
                *mean += share * value;
                *peak = if value > *peak { value } else { *peak };
            }
        }
        (means, peaks)
    }
}

/// `f32::max` has to mind NaN, which takes several instructions.
pub fn relu(value: f32) -> f32 {
    if 0.0 < value { value } else { 0.0 }
}

/// How the network senses the size of the board.
pub fn relative_size(size: usize) -> f32 {
    (size as f32 - 14.0) / 10.0
}

/// Sums up the whole board, to bias the channels of every point.
pub struct Pooling {
    activation: Activation,
    to_bias: Weights,
}

impl Pooling {
    pub fn read(file: &mut Reader, channels: usize, biased: usize) -> Read<Pooling> {
        Ok(Pooling {
            activation: Activation::read(file, channels)?,
            to_bias: Weights::dense(file, 3 * channels, Some(biased))?,
        })
    }

    /// The pooled values, and the bias. Each point has the biased channels, and then those to pool.
    pub fn apply(&self, board: &[f32], size: usize) -> (Vec<f32>, Vec<f32>) {
        let points = board.chunks_exact(board.len() / (size * size));
        let (means, peaks) = self
            .activation
            .pool(points.map(|point| &point[self.to_bias.outs..]));
        let scaled = means.iter().map(|mean| mean * relative_size(size));
        let pooled: Vec<f32> = means.iter().copied().chain(scaled).chain(peaks).collect();
        let bias = self.to_bias.apply(&pooled);
        (pooled, bias)
    }
}
