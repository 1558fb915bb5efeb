//! Fits the networks to moves that the solver has proved, by gradient descent with Adam.

use std::f32::consts::LN_2;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Example;
use super::network::{
    ALL, BIAS, LAYER_ROWS, LAYERS, NEAR, Network, ODDS, OWN, POOLED, SIZE, SPOTS, STEP,
    TRAIT_VALUES, Thoughts, Vector, View, WIDTH, add_scaled, dot, near, pooled,
};
use crate::solver::life::arena::each;

const BATCH: usize = 128;
const FIRST_RATE: f32 = 0.008;
/// How much a bit of error in a proof's size counts, beside a bit of surprise at who wins.
const SIZE_WEIGHT: f32 = 0.1;

/// The stored form of both networks, and each one's mean loss in its last pass over `examples`.
pub fn fit(examples: &[Example], passes: usize, random: &mut impl Rng) -> (Vec<u8>, [f32; 2]) {
    let mut bytes = Vec::new();
    let losses = [0, 1].map(|side| {
        let own = examples.iter().filter(|example| example.side == side);
        let (network, loss) = fit_one(own.collect(), passes, random);
        let weights = network.0.as_flattened().iter();
        bytes.extend(weights.flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes()));
        loss
    });
    (bytes, losses)
}

fn fit_one(mut examples: Vec<&Example>, passes: usize, random: &mut impl Rng) -> (Network, f32) {
    let mut network = Network::zero();
    for (row, weights) in network.0.iter_mut().enumerate() {
        let spread = if row < TRAIT_VALUES { 0.1 } else { 0.2 };
        weights.fill_with(|| random.random_range(-spread..spread));
    }
    let (mut slope, mut mean, mut square) = (Network::zero(), Network::zero(), Network::zero());
    let (mut thoughts, mut loss) = (Thoughts::default(), 0.0);
    let (steps, mut step) = (passes * examples.len().div_ceil(BATCH), 0);
    for _ in 0..passes {
        examples.shuffle(random);
        loss = 0.0;
        for batch in examples.chunks(BATCH) {
            for example in batch {
                network.think(&example.view, !0, &mut thoughts);
                loss += f64::from(add_slope(&network, example, &thoughts, &mut slope));
            }
            step += 1;
            let warmth = (step as f32 / 200.0).min(1.0);
            let rate = FIRST_RATE * warmth * (1.0 - step as f32 / steps as f32);
            let all = [&mut network, &mut slope, &mut mean, &mut square]
                .map(|it| it.0.as_flattened_mut());
            let [weights, slopes, means, squares] = all;
            for (((weight, slope), mean), square) in
                weights.iter_mut().zip(slopes).zip(means).zip(squares)
            {
                // The small terms keep both from sinking into denormals, which are slow.
                *mean += 0.1 * (*slope + 1e-12 - *mean);
                *square += 0.005 * (*slope * *slope + 1e-6 - *square);
                *weight -= rate * (*mean / square.sqrt() + 0.01 * *weight);
                *slope = 0.0;
            }
        }
    }
    let labels: usize = examples.iter().map(|example| example.labels.len()).sum();
    (network, (loss / labels as f64) as f32)
}

/// Adds the slope of the example's loss to `slope`, and returns the loss.
fn add_slope(
    network: &Network,
    example: &Example,
    thoughts: &Thoughts,
    slope: &mut Network,
) -> f32 {
    let (view, mut loss) = (&example.view, 0.0);
    let mut blame = [[0.0; WIDTH]; SPOTS];
    for label in &example.labels {
        let [odds, size] = network.odds_and_size(thoughts, label.id);
        let chance = 1.0 / (1.0 + (-odds).exp2());
        let odds_error = label.wins.map_or(0.0, |wins| chance - f32::from(wins));
        let size_error = size - (label.size as f32).log2();
        loss +=
            SIZE_WEIGHT * size_error * size_error - (1.0 - odds_error.abs()).max(1e-6).ln() / LN_2;
        let id = usize::from(label.id);
        for (row, error) in [(ODDS, odds_error), (SIZE, 2.0 * SIZE_WEIGHT * size_error)] {
            add_scaled(&mut slope.0[row], &thoughts.0[LAYERS][id], error);
            add_scaled(&mut blame[id], &network.0[row], error);
        }
    }
    for layer in (0..LAYERS).rev() {
        let slopes = &mut slope.0[TRAIT_VALUES + layer * LAYER_ROWS..][..LAYER_ROWS];
        blame = through_layer(
            network.layer(layer),
            view,
            [&thoughts.0[layer], &thoughts.0[layer + 1]],
            &blame,
            slopes,
        );
    }
    for spot in &view.spots {
        let id = usize::from(spot.id);
        let blame = where_above(&blame[id], &thoughts.0[0][id], &[0.0; WIDTH]);
        for row in spot.traits.rows().chain(view.whole.rows()) {
            add_scaled(&mut slope.0[row], &blame, 1.0);
        }
    }
    loss
}

/// Hands the blame on a layer's outputs back to its inputs.
fn through_layer(
    weights: &[Vector],
    view: &View,
    [before, after]: [&[Vector; SPOTS]; 2],
    blame: &[Vector; SPOTS],
    slopes: &mut [Vector],
) -> [Vector; SPOTS] {
    let mut through = |start: usize, input: &Vector, blame: &Vector| -> Vector {
        std::array::from_fn(|row| {
            add_scaled(&mut slopes[start + row], blame, input[row]);
            dot(&weights[start + row], blame)
        })
    };
    let (mut earlier, mut shared) = (*blame, [0.0; WIDTH]);
    for spot in &view.spots {
        let id = usize::from(spot.id);
        let blame = where_above(&blame[id], &after[id], &before[id]);
        add_scaled(&mut shared, &blame, 1.0);
        add_scaled(&mut earlier[id], &through(OWN, &before[id], &blame), 1.0);
        let on_neighbours = through(NEAR, &near(spot, before), &blame);
        each(spot.links).for_each(|id| add_scaled(&mut earlier[id], &on_neighbours, 1.0));
    }
    let on_all = through(ALL, &pooled(view, before), &shared);
    add_scaled(&mut slopes[BIAS], &shared, 1.0);
    for spot in &view.spots {
        add_scaled(&mut earlier[usize::from(spot.id)], &on_all, POOLED);
    }
    earlier
}

fn where_above(blame: &Vector, values: &Vector, floor: &Vector) -> Vector {
    std::array::from_fn(|at| {
        if values[at] > floor[at] {
            blame[at]
        } else {
            0.0
        }
    })
}
