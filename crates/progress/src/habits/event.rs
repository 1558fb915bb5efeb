use serde::{Deserialize, Deserializer, Serialize};
use twoeyes_rules::{Board, Color, Move, PointSet};

use super::Habit;

/// What the log holds about habits, beside its [`Event`](crate::Event)s. The serialised form is a
/// stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum HabitEvent {
    /// It takes the place of any earlier one with the same id.
    #[serde(rename = "habits-in-game")]
    Game(GameSlips),
    /// Repeats of one habit, at one exercise and on one day, count once.
    #[serde(rename = "habits-in-exercise")]
    Exercise(ExerciseSlip),
}

/// All that was found in one of the learner's games, which may be nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSlips {
    /// The same for the same game, on any device and under any name.
    pub id: String,
    /// About when it was played, in Unix milliseconds.
    pub played_ms: u64,
    pub side: Color,
    /// Of both sides.
    pub moves: usize,
    /// Whether it was played for points. Otherwise only tactics were looked at.
    pub counted: bool,
    #[serde(deserialize_with = "known_slips")]
    pub slips: Vec<Slip>,
}

/// Leaves out those of a habit that a later release has added.
fn known_slips<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Slip>, D::Error> {
    let all = Vec::<serde_json::Value>::deserialize(from)?.into_iter();
    let read = |slip: serde_json::Value| serde_json::from_str(&slip.to_string()).ok();
    Ok(all.filter_map(read).collect())
}

/// One move that showed a habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub habit: Habit,
    /// How many moves came before it.
    pub at: usize,
    /// The stones at stake, or the open border.
    pub points: PointSet,
    pub better: Move,
}

/// A wrong move in a puzzle or a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExerciseSlip {
    pub habit: Habit,
    pub source: Source,
    /// As the learner saw it, before the move.
    pub board: Board,
    pub color: Color,
    pub played: Move,
}

/// An exercise, by its id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Source {
    Puzzle(String),
    /// `"lesson-id/step-id"`.
    Step(String),
}
