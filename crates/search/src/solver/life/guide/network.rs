//! The guide's network. It adds and multiplies in a fixed order and does nothing else, which gives
//! the same bits on every device.

use crate::solver::life::arena::each;
use crate::solver::life::state::PASS;

pub const WIDTH: usize = 16;
pub const LAYERS: usize = 2;
/// How many traits describe a spot, and the position as a whole.
const TRAITS: usize = 6;
/// How many values all traits together can have.
pub const TRAIT_VALUES: usize = 640;
/// A spot for each node of an arena, and the pass.
pub const SPOTS: usize = PASS + 1;
/// Stored weights count in steps of this.
pub const STEP: f32 = 1.0 / 2048.0;
/// Scales the sum over all spots to about the size of one.
pub const POOLED: f32 = 0.125;

/// What a bit of surprise adds to the cost of a proof, in bits.
const DOUBT: f32 = 1.25;

pub type Vector = [f32; WIDTH];

/// Numbers the values of several traits one after another, so that each has rows of its own.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    values: [u16; TRAITS],
    count: u8,
    next: u16,
}

impl Traits {
    /// Traits whose rows come after these.
    #[inline(always)]
    pub fn following(self) -> Traits {
        Traits {
            next: self.next,
            ..Traits::default()
        }
    }

    /// Adds a trait made of parts, each a number and how many values it has. Larger numbers count
    /// as the last value.
    #[inline(always)]
    pub fn with<const N: usize>(mut self, parts: [(u32, u32); N]) -> Traits {
        let join = |(value, range), (part, parts): (u32, u32)| {
            (value * parts + part.min(parts - 1), range * parts)
        };
        let (value, range) = parts.into_iter().fold((0, 1), join);
        self.values[usize::from(self.count)] = self.next + value as u16;
        self.count += 1;
        self.next += range as u16;
        self
    }

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.values[..self.count.into()]
            .iter()
            .map(|&value| value.into())
    }
}

/// A point or the pass.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Below `SPOTS`.
    pub id: u8,
    pub traits: Traits,
    /// A bit for the id of each neighbouring spot.
    pub links: u64,
}

/// A position as the guide sees it.
#[derive(Clone, Default)]
pub struct View {
    pub whole: Traits,
    pub spots: Vec<Spot>,
}

/// What it may take to prove that a move wins, and that it loses.
#[derive(Clone, Copy)]
pub struct Guess {
    pub to_win: u32,
    pub to_lose: u32,
}

/// Where each layer's matrices start among its rows.
pub const OWN: usize = 0;
pub const NEAR: usize = WIDTH;
pub const ALL: usize = 2 * WIDTH;
pub const BIAS: usize = 3 * WIDTH;
pub const LAYER_ROWS: usize = BIAS + 1;
/// The rows that give a move's odds of winning and the size of its proof, both in bits.
pub const ODDS: usize = TRAIT_VALUES + LAYERS * LAYER_ROWS;
pub const SIZE: usize = ODDS + 1;
const ROWS: usize = SIZE + 1;

/// The weights for one side to move: a row for each value of a trait, the layers, and the outputs.
pub struct Network(pub Box<[Vector; ROWS]>);

/// Each spot's vector before the first layer, and after each.
pub struct Thoughts(pub Box<[[Vector; SPOTS]; LAYERS + 1]>);

impl Default for Thoughts {
    fn default() -> Thoughts {
        Thoughts(Box::new([[[0.0; WIDTH]; SPOTS]; LAYERS + 1]))
    }
}

#[inline(always)]
pub fn add_scaled(sum: &mut Vector, vector: &Vector, factor: f32) {
    for (sum, value) in sum.iter_mut().zip(vector) {
        *sum += value * factor;
    }
}

#[inline(always)]
fn sum<'a>(mut total: Vector, vectors: impl Iterator<Item = &'a Vector>) -> Vector {
    vectors.for_each(|vector| add_scaled(&mut total, vector, 1.0));
    total
}

#[inline(always)]
fn times(vector: &Vector, matrix: &[Vector]) -> Vector {
    let mut product = [0.0; WIDTH];
    for (&factor, row) in vector.iter().zip(&matrix[..WIDTH]) {
        add_scaled(&mut product, row, factor);
    }
    product
}

#[inline(always)]
pub fn dot(left: &Vector, right: &Vector) -> f32 {
    let quarter = |at: usize| {
        (0..WIDTH / 4).fold(0.0, |sum, part| {
            sum + left[4 * part + at] * right[4 * part + at]
        })
    };
    (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
}

#[inline(always)]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

#[inline(always)]
pub fn near(spot: &Spot, vectors: &[Vector; SPOTS]) -> Vector {
    sum([0.0; WIDTH], each(spot.links).map(|id| &vectors[id]))
}

#[inline(always)]
pub fn pooled(view: &View, vectors: &[Vector; SPOTS]) -> Vector {
    let all = view.spots.iter().map(|spot| &vectors[usize::from(spot.id)]);
    sum([0.0; WIDTH], all).map(|value| value * POOLED)
}

/// About two to the power of `bits`, by straight lines between the whole powers.
#[inline(always)]
fn power_of_two(bits: f32) -> u32 {
    let sixteenths = (bits.clamp(0.0, 18.0) * 16.0) as u32;
    ((16 + sixteenths % 16) << (sixteenths / 16)) / 4
}

/// About the surprise, in bits, of an event whose odds are `bits` against.
#[inline(always)]
fn surprise(bits: f32) -> f32 {
    let rounding = positive(4.0 - bits.abs());
    positive(bits) + rounding * rounding / 16.0
}

impl Network {
    /// One network for each side, from 16-bit weights.
    pub fn pair(bytes: &[u8]) -> [Network; 2] {
        let mut weights = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) * STEP);
        [(); 2].map(|()| {
            let mut network = Network::zero();
            network
                .0
                .as_flattened_mut()
                .iter_mut()
                .zip(&mut weights)
                .for_each(|(slot, weight)| *slot = weight);
            network
        })
    }

    pub fn zero() -> Network {
        Network(Box::new([[0.0; WIDTH]; ROWS]))
    }

    #[inline(always)]
    pub fn layer(&self, layer: usize) -> &[Vector] {
        &self.0[TRAIT_VALUES + layer * LAYER_ROWS..][..LAYER_ROWS]
    }

    /// In each layer a spot learns from itself, its neighbours and all spots together. The last
    /// layer is only for the spots whose bits are `wanted`.
    #[inline(always)]
    pub fn think(&self, view: &View, wanted: u128, thoughts: &mut Thoughts) {
        let whole = sum([0.0; WIDTH], view.whole.rows().map(|row| &self.0[row]));
        for spot in &view.spots {
            thoughts.0[0][usize::from(spot.id)] =
                sum(whole, spot.traits.rows().map(|row| &self.0[row])).map(positive);
        }
        for layer in 0..LAYERS {
            let (weights, (done, rest)) = (self.layer(layer), thoughts.0.split_at_mut(layer + 1));
            let (before, after) = (&done[layer], &mut rest[0]);
            let shared = sum(
                times(&pooled(view, before), &weights[ALL..]),
                [&weights[BIAS]].into_iter(),
            );
            for spot in &view.spots {
                if layer == LAYERS - 1 && wanted >> spot.id & 1 == 0 {
                    continue;
                }
                let own = &before[usize::from(spot.id)];
                let parts = [
                    times(own, &weights[OWN..]),
                    times(&near(spot, before), &weights[NEAR..]),
                ];
                after[usize::from(spot.id)] =
                    sum(sum(shared, parts.iter()).map(positive), [own].into_iter());
            }
        }
    }

    #[inline(always)]
    pub fn odds_and_size(&self, thoughts: &Thoughts, id: u8) -> [f32; 2] {
        [ODDS, SIZE].map(|row| dot(&self.0[row], &thoughts.0[LAYERS][usize::from(id)]))
    }

    /// For the move at a spot, after [`think`](Self::think). An unlikely result counts as dear.
    #[inline(always)]
    pub fn guess(&self, thoughts: &Thoughts, id: u8) -> Guess {
        let [odds, size] = self.odds_and_size(thoughts, id);
        Guess {
            to_win: power_of_two(size + DOUBT * surprise(-odds)),
            to_lose: power_of_two(size + DOUBT * surprise(odds)),
        }
    }
}
