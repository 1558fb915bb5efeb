//! Turns the yes-or-no answers of the two searches into standings.

use twoeyes_rules::{Color, Move, PointSet, Position};

use super::budget::{Meter, Unfinished};
use super::chase::ChaseReader;
use super::life::LifeReader;
use super::standing::{Proof, Standing};

pub enum Reader {
    Life(LifeReader),
    Chase(ChaseReader),
}

/// A position's exact standing.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub standing: Standing,
    pub size: u32,
    /// A move that keeps the standing for the mover, unless every move is as bad.
    pub by: Option<Move>,
    /// The points that the finding depends on.
    pub zone: PointSet,
}

impl Reader {
    /// The standings that this kind of fight can have, worst first.
    pub fn scale(&self) -> &'static [Standing] {
        match self {
            Reader::Life(_) => &[Standing::Lost, Standing::Ko, Standing::Seki, Standing::Safe],
            Reader::Chase(_) => &[Standing::Lost, Standing::Ko, Standing::Safe],
        }
    }

    /// Whether the defender gets at least `standing`.
    pub fn test(
        &mut self,
        position: &Position,
        mover: Color,
        standing: Standing,
        meter: &mut Meter,
    ) -> Result<Proof, Unfinished> {
        match self {
            Reader::Life(reader) => reader.test(position, mover, standing, meter),
            Reader::Chase(reader) => reader.test(position, mover, standing, meter),
        }
    }

    /// Narrows the standing down from both ends of the scale, starting at the end nearer `guess`:
    /// most positions are at one end, and then one search is enough.
    pub fn find(
        &mut self,
        position: &Position,
        mover: Color,
        defender: Color,
        guess: Standing,
        meter: &mut Meter,
    ) -> Result<Finding, Unfinished> {
        let scale = self.scale();
        let (mut low, mut high) = (0, scale.len() - 1);
        let (mut floor, mut ceiling) = (None::<Proof>, None::<Proof>);
        let mut from_top = guess > Standing::Ko;
        while low < high {
            let at = if from_top { high } else { low + 1 };
            let proof = self.test(position, mover, scale[at], meter)?;
            if proof.holds {
                (low, floor) = (at, Some(proof));
            } else {
                (high, ceiling) = (at - 1, Some(proof));
            }
            from_top = !from_top;
        }
        let sizes = floor.iter().chain(&ceiling).map(|proof| proof.size);
        Ok(Finding {
            standing: scale[low],
            zone: floor
                .iter()
                .chain(&ceiling)
                .map(|proof| proof.zone)
                .collect(),
            size: sizes.max().unwrap_or(1),
            by: if mover == defender { floor } else { ceiling }.and_then(|proof| proof.by),
        })
    }

    pub fn stake(&mut self, position: &Position) -> PointSet {
        match self {
            Reader::Life(reader) => reader.stake(position),
            Reader::Chase(reader) => reader.stake(position),
        }
    }

    pub fn region(&mut self, position: &Position) -> PointSet {
        match self {
            Reader::Life(reader) => reader.region(position),
            Reader::Chase(reader) => reader.region(position),
        }
    }
}
