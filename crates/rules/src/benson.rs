//! Benson's test: the stones that cannot be captured even if their owner always passes.

use crate::{Board, Color, Group, PointSet};

/// Stones that live unconditionally, and the eyes that they live by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Life {
    pub stones: PointSet,
    /// Each eye is a whole enclosed area, with any enemy stones in it.
    pub eyes: Vec<PointSet>,
}

impl Life {
    pub fn eye_points(&self) -> PointSet {
        self.eyes.iter().copied().collect()
    }

    /// Only the living stones that lines or shared eyes tie to `points`, and their eyes.
    pub fn around(&self, points: PointSet) -> Life {
        let part = (points & self.stones).flood(self.stones | self.eye_points());
        let eyes = self.eyes.iter().copied();
        Life {
            stones: self.stones & part,
            eyes: eyes.filter(|eye| eye.intersects(part)).collect(),
        }
    }
}

/// The unconditionally living stones of `color`.
///
/// ```
/// use twoeyes_rules::{Color, benson};
///
/// let board = ". . . .\n. . . .\nX X X X\n. X . X".parse()?;
/// assert_eq!(benson::life(&board, Color::Black).stones.len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn life(board: &Board, color: Color) -> Life {
    let (own, empty) = (board.stones(color), board.empty());
    let liberties = board.liberties(own);
    let mut eyes: Vec<PointSet> = (board.points() - own)
        .components()
        .filter(|&area| (area & empty).is_subset(liberties))
        .collect();
    if eyes.len() < 2 {
        return Life::default();
    }
    let serves = |eye: PointSet, group: &Group| {
        eye.intersects(group.liberties) && (eye & empty).is_subset(group.liberties)
    };
    let mut groups: Vec<Group> = board.groups_in(color, own).collect();
    loop {
        groups.retain(|group| eyes.iter().filter(|&&eye| serves(eye, group)).count() >= 2);
        let stones: PointSet = groups.iter().map(|group| group.stones).collect();
        let before = eyes.len();
        eyes.retain(|&eye| board.beside(eye).is_subset(stones));
        if eyes.len() == before {
            eyes.retain(|&eye| groups.iter().any(|group| serves(eye, group)));
            return Life { stones, eyes };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn black_life(diagram: &str) -> Life {
        life(&diagram.parse().unwrap(), Color::Black)
    }

    #[test]
    fn two_eyes_live_even_with_an_enemy_stone_inside() {
        let life = black_life(". . . . .\n. . . . .\nO O O O O\nX X X X X\n. X O . X");
        assert_eq!(life.stones.len(), 7);
        assert_eq!(life.eye_points().to_string(), "A1 C1 D1");
    }

    #[test]
    fn a_false_eye_does_not_count() {
        let life = black_life(". . . . .\n. . . . .\nO O O O .\nX X X O .\n. X . X .");
        assert_eq!(life, Life::default());
    }

    #[test]
    fn one_group_can_be_picked_out() {
        let life = black_life(". X . X .\nX X X X X\n. . . . .\nO O O O O\n. . . . .");
        assert_eq!(life.around("B5".parse().unwrap()), life);
        assert_eq!(life.around("A2".parse().unwrap()), Life::default());
    }
}
