//! Serde support. Values travel as the text that people write, and are checked when read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Color, Komi, Move, Point, PointSet, Position, Rect};

macro_rules! as_text {
    ($($Type:ty => $write:expr),* $(,)?) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(self))
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

as_text! {
    Color => Color::to_string,
    Point => Point::to_string,
    Move => Move::to_string,
    PointSet => PointSet::to_string,
    Rect => Rect::to_string,
    Board => |board: &Board| board.to_string().replace(' ', ""),
}

impl Serialize for Komi {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f32(self.points())
    }
}

impl<'de> Deserialize<'de> for Komi {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Komi, D::Error> {
        Komi::from_points(f32::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("komi is a number from -1000 to 1000"))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPosition {
    start: Board,
    moves: Vec<(Color, Move)>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self
            .turns()
            .iter()
            .map(|turn| (turn.color, turn.played))
            .collect();
        StoredPosition {
            start: *self.start(),
            moves,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let StoredPosition { start, moves } = StoredPosition::deserialize(deserializer)?;
        let mut position = Position::new(start).map_err(Error::custom)?;
        for (number, (color, played)) in (1..).zip(moves) {
            position
                .make(color, played)
                .map_err(|why| Error::custom(format!("move {number}, {color} {played}: {why}")))?;
        }
        Ok(position)
    }
}
