//! Formulas that stand for a number.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Color, PointSet};

use super::words::Words;
use super::{ClaimResult, Context, PointKind};
use twoeyes_judge::eyes::Eyes;
use twoeyes_locale::t;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amount {
    /// Whole, or with a half.
    pub value: f32,
    /// The things on the board that were counted, each a set of points.
    pub counted: Vec<PointSet>,
    pub kind: PointKind,
}

impl Amount {
    fn plain(value: impl Into<f32>) -> Amount {
        Amount {
            value: value.into(),
            counted: Vec::new(),
            kind: PointKind::Other,
        }
    }

    fn of(things: impl Iterator<Item = PointSet>) -> Amount {
        let counted: Vec<PointSet> = things.collect();
        Amount {
            value: counted.len() as f32,
            counted,
            kind: PointKind::Other,
        }
    }

    fn of_points(points: PointSet) -> Amount {
        Amount::of(points.iter().map(PointSet::from))
    }
}

impl Context<'_> {
    /// A named number, or the size of a set.
    pub(super) fn read_number(&self, words: &mut Words) -> ClaimResult<Amount> {
        if words.peek().starts_with(|c: char| c.is_ascii_digit()) {
            return words
                .need::<f32>(t!("content-want-number"))
                .map(Amount::plain);
        }
        let start = words.clone();
        let board = self.board();
        let komi_of = |color| {
            if color == Color::White {
                self.komi.points()
            } else {
                0.0
            }
        };
        Ok(match words.take() {
            "size" => Amount::plain(board.size()),
            "komi" => Amount::plain(self.komi.points()),
            "groups" => Amount::of(
                board
                    .groups_in(words.color()?, board.points())
                    .map(|group| group.stones),
            ),
            "eyes" => self.read_group(words).map(|group| {
                let eyes = Eyes::all(board, group.color);
                Amount::of(eyes.real_points_of(group.stones).components())
            })?,
            "captures" => Amount::plain(self.position.captures()[words.color()?] as f32),
            "prisoners" => Amount::plain(self.count().prisoners[words.color()?] as f32),
            "living" => Amount::of_points(self.count().stones[words.color()?]),
            "area" => words.color().map(|color| {
                Amount::of_points(self.count().stones[color] | self.count().territory[color])
            })?,
            "score" => words
                .color()
                .map(|color| Amount::plain(self.count().area(color) as f32 + komi_of(color)))?,
            "territory-score" => words.color().map(|color| {
                Amount::plain(self.count().territory_and_prisoners(color) as f32 + komi_of(color))
            })?,
            "lead" => Amount::plain(self.count().margin().lead(words.color()?)),
            "territory-lead" => Amount::plain(self.count().territory_margin().lead(words.color()?)),
            _ => {
                *words = start;
                let selection = self.read_set(words)?;
                Amount {
                    kind: selection.kind,
                    ..Amount::of_points(selection.points)
                }
            }
        })
    }
}
