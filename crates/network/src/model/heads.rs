//! From the trunk's channels to a policy, a result and ownership.

use super::layers::{Activation, Affine, Pooling, Read, Weights, relative_size, relu};
use crate::file::Reader;
use crate::kernel::{Buffer, Matrix};

/// The network gives scores in units of this many points.
const SCORE_UNIT: f32 = 20.0;

/// All for the side to play. Boards go row by row from the top.
pub struct Outputs {
    /// The logarithm of each point's likelihood, up to a constant.
    pub point_logits: Vec<f32>,
    pub pass_logit: f32,
    pub win_rate: f32,
    pub lead: f32,
    pub ownership: Vec<f32>,
}

pub struct Heads {
    /// The first layers of both heads, side by side: policy, pooled for the policy, value.
    first: Matrix,
    width: usize,
    policy: PolicyHead,
    value: ValueHead,
    values: Buffer,
}

struct PolicyHead {
    pooling: Pooling,
    activation: Activation,
    points: Weights,
    pass: Weights,
}

struct ValueHead {
    activation: Activation,
    hidden: Affine,
    /// Win, loss and no result.
    result: Affine,
    /// The score's mean and deviation, the lead, and the time left.
    scores: Affine,
    ownership: Weights,
}

impl Heads {
    pub fn read(file: &mut Reader, channels: usize) -> Read<Heads> {
        file.word()?;
        let for_policy = Weights::convolution(file, 1, channels, None)?;
        let pooled = Weights::convolution(file, 1, channels, None)?;
        let policy = PolicyHead {
            pooling: Pooling::read(file, pooled.outs, for_policy.outs)?,
            activation: Activation::read(file, for_policy.outs)?,
            points: Weights::convolution(file, 1, for_policy.outs, Some(1))?,
            pass: Weights::dense(file, 3 * pooled.outs, Some(1))?,
        };
        file.word()?;
        let for_value = Weights::convolution(file, 1, channels, None)?;
        let activation = Activation::read(file, for_value.outs)?;
        let hidden = Affine::read(file, 3 * for_value.outs, None)?;
        file.word()?;
        let value = ValueHead {
            activation,
            result: Affine::read(file, hidden.weights.outs, Some(3))?,
            scores: Affine::read(file, hidden.weights.outs, Some(4))?,
            ownership: Weights::convolution(file, 1, for_value.outs, Some(1))?,
            hidden,
        };
        let Weights { ins, outs, values } = Weights::joined(&[&for_policy, &pooled, &for_value]);
        Ok(Heads {
            first: Matrix::new(ins, outs, |from, to| values[from * outs + to]),
            width: outs,
            policy,
            value,
            values: Buffer::default(),
        })
    }

    pub fn run(&mut self, trunk: &[f32], size: usize) -> Outputs {
        let (policy, value) = (&self.policy, &self.value);
        let values = self.values.reuse(size * size * self.width);
        self.first.apply(trunk, values);
        let for_policy = values.chunks_exact(self.width);
        let for_value = for_policy
            .clone()
            .map(|point| &point[self.width - value.activation.channels()..]);

        let (pooled, bias) = policy.pooling.apply(values, size);
        let (means, _) = value.activation.pool(for_value.clone());
        let relative = relative_size(size);
        let scaled = |scale: f32| means.iter().map(move |mean| mean * scale);
        let summary: Vec<f32> = [1.0, relative, relative * relative - 0.1]
            .into_iter()
            .flat_map(scaled)
            .collect();
        let hidden: Vec<f32> = value.hidden.apply(&summary).into_iter().map(relu).collect();
        let result = value.result.apply(&hidden);
        let ownership = for_each_point(&value.activation, &value.ownership, for_value);
        Outputs {
            point_logits: for_each_point(
                &policy.activation.after_adding(&bias),
                &policy.points,
                for_policy,
            ),
            pass_logit: policy.pass.dot(&pooled),
            // With superko, every game has a result.
            win_rate: 1.0 / (1.0 + (result[1] - result[0]).exp()),
            lead: SCORE_UNIT * value.scores.apply(&hidden)[2],
            ownership: ownership.into_iter().map(f32::tanh).collect(),
        }
    }
}

fn for_each_point<'a>(
    activation: &Activation,
    weights: &Weights,
    points: impl Iterator<Item = &'a [f32]>,
) -> Vec<f32> {
    let mut values = vec![0.0; activation.channels()];
    let output = |point| {
        activation.apply(point, &mut values);
        weights.dot(&values)
    };
    points.map(output).collect()
}
