//! What the solver is asked.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, BoardError, Color, Point, Position};

/// What the side to play is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Capture,
    Escape,
    Kill,
    Live,
    Connect,
    Cut,
}

impl Goal {
    pub const ALL: [Goal; 6] = [
        Goal::Capture,
        Goal::Escape,
        Goal::Kill,
        Goal::Live,
        Goal::Connect,
        Goal::Cut,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Goal::Capture => "capture",
            Goal::Escape => "escape",
            Goal::Kill => "kill",
            Goal::Live => "live",
            Goal::Connect => "connect",
            Goal::Cut => "cut",
        }
    }

    /// What the other side is after.
    pub const fn opposite(self) -> Goal {
        match self {
            Goal::Capture => Goal::Escape,
            Goal::Escape => Goal::Capture,
            Goal::Kill => Goal::Live,
            Goal::Live => Goal::Kill,
            Goal::Connect => Goal::Cut,
            Goal::Cut => Goal::Connect,
        }
    }

    pub const fn is_about_life(self) -> bool {
        matches!(self, Goal::Kill | Goal::Live)
    }

    /// Whether the stones at stake are the opponent's.
    pub const fn attacks(self) -> bool {
        matches!(self, Goal::Capture | Goal::Kill | Goal::Cut)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a goal: write capture, escape, kill, live, connect or cut")]
pub struct UnknownGoal(String);

impl FromStr for Goal {
    type Err = UnknownGoal;

    fn from_str(text: &str) -> Result<Goal, UnknownGoal> {
        Goal::ALL
            .into_iter()
            .find(|goal| goal.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownGoal(text.chars().take(40).collect()))
    }
}

/// A position and a goal.
///
/// ```
/// use twoeyes_rules::Color;
/// use twoeyes_search::solver::{Goal, Problem, ProblemError};
///
/// let board = "
///     . . . . .
///     . . O . .
///     . X . X .
///     . . O . .
///     . . . . .";
/// let mut problem = Problem::new(board.parse()?, Color::Black, Goal::Connect, "B3".parse()?);
/// assert_eq!(problem.validate(), Err(ProblemError::OtherMissing(Goal::Connect)));
///
/// problem.other = Some("D3".parse()?);
/// assert_eq!(problem.validate(), Ok(()));
/// assert_eq!(problem.goal_of(Color::White), Goal::Cut);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Problem {
    pub board: Board,
    pub to_play: Color,
    pub goal: Goal,
    /// Any stone of the group at stake.
    pub target: Point,
    /// For connect and cut, a stone of the second group. For capture and escape, optionally a
    /// second group: the goal is then to capture either, or to save both.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProblemError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{point} is off the {size}x{size} board")]
    OffBoard { point: Point, size: u8 },
    #[error("there is no stone at {0}: name a stone of the group at stake")]
    NoStone(Point),
    #[error(
        "the stone at {point} is {found}, but with {to_play} to play the goal \"{goal}\" needs a {} one",
        found.opponent()
    )]
    WrongColor {
        point: Point,
        found: Color,
        to_play: Color,
        goal: Goal,
    },
    #[error("the goal \"{0}\" needs `other`, a stone of the second group")]
    OtherMissing(Goal),
    #[error("the goal \"{0}\" is about one group, so it takes no `other`")]
    OtherUnused(Goal),
    #[error("{0} and {1} are already one group")]
    SameGroup(Point, Point),
}

impl Problem {
    /// A problem about one group. It is not checked: see [`Problem::validate`].
    pub const fn new(board: Board, to_play: Color, goal: Goal, target: Point) -> Problem {
        Problem {
            board,
            to_play,
            goal,
            target,
            other: None,
        }
    }

    /// The owner of the stones at stake.
    pub const fn defender(&self) -> Color {
        if self.goal.attacks() {
            self.to_play.opponent()
        } else {
            self.to_play
        }
    }

    pub const fn attacker(&self) -> Color {
        self.defender().opponent()
    }

    /// What `color` is after.
    pub fn goal_of(&self, color: Color) -> Goal {
        if color == self.to_play {
            self.goal
        } else {
            self.goal.opposite()
        }
    }

    /// The position before the first move, if the problem is valid.
    pub fn start(&self) -> Result<Position, ProblemError> {
        self.validate()?;
        Ok(Position::new(self.board)?)
    }

    pub fn validate(&self) -> Result<(), ProblemError> {
        self.board.validate()?;
        self.check_stone(self.target)?;
        match (self.goal, self.other) {
            (Goal::Connect | Goal::Cut, None) => Err(ProblemError::OtherMissing(self.goal)),
            (Goal::Kill | Goal::Live, Some(_)) => Err(ProblemError::OtherUnused(self.goal)),
            (_, None) => Ok(()),
            (_, Some(other)) => {
                self.check_stone(other)?;
                if self.board.group_at(other) == self.board.group_at(self.target) {
                    return Err(ProblemError::SameGroup(self.target, other));
                }
                Ok(())
            }
        }
    }

    fn check_stone(&self, point: Point) -> Result<(), ProblemError> {
        let size = self.board.size();
        if !point.is_on(size) {
            return Err(ProblemError::OffBoard { point, size });
        }
        match self.board.get(point) {
            None => Err(ProblemError::NoStone(point)),
            Some(found) if found != self.defender() => Err(ProblemError::WrongColor {
                point,
                found,
                to_play: self.to_play,
                goal: self.goal,
            }),
            Some(_) => Ok(()),
        }
    }
}
