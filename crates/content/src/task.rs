//! What a step asks the learner to do.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Move, Point};
use twoeyes_search::solver::{Outcome, Problem};

use super::fields::Fields;
use super::{ContentError, Setup, Source};
use twoeyes_judge::theme::Theme;
use twoeyes_locale::t;

/// More would be too many for the checker to try every way of playing them.
const MAX_MOVES: u8 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Watch,
    /// Reach a goal against the solver.
    Play(Play),
    /// Make claims come true within so many moves, while the opponent waits.
    Move {
        aim: Vec<Source>,
        moves: u8,
        may_pass: bool,
        reply: Option<Move>,
    },
    /// Try a move that the rules refuse.
    Try,
    /// Tap every point of a set, or any one of them.
    Tap {
        find: Source,
        any: bool,
    },
    /// Toggle the dead groups, as at the end of a game.
    MarkDead,
    Count {
        count: Source,
    },
    Choose {
        choices: Vec<Choice>,
    },
    /// Say whether a group is alive, dead or unsettled.
    Status {
        target: Point,
    },
    /// Read a ladder out with ghost stones.
    Ladder {
        target: Point,
    },
    /// Choose a move where nothing can be proved.
    Advise {
        advice: Vec<Advice>,
        otherwise: Source,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub problem: Problem,
    /// The best that the learner can force.
    pub outcome: Outcome,
    pub first_move_only: bool,
    pub theme: Option<Theme>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub text: Source,
    /// The claim that makes this the right answer.
    pub when: Source,
    /// Said when it is picked and is not right.
    pub why: Option<Source>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub rank: Rank,
    pub points: Source,
    pub text: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    Best,
    Fine,
    Poor,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Watch,
    Play,
    Move,
    Try,
    Tap,
    MarkDead,
    Count,
    Choose,
    Status,
    Ladder,
    Advise,
}

impl Task {
    pub(super) fn read(fields: &mut Fields, setup: &Setup) -> Result<Task, ContentError> {
        let board = setup.position.board();
        Ok(match fields.need("kind", Fields::word)? {
            Kind::Watch => Task::Watch,
            Kind::Play => Task::Play(Play {
                problem: read_problem(fields, board, setup.to_play)?,
                outcome: fields.word("outcome")?.unwrap_or(Outcome::Clean),
                first_move_only: fields.flag("first_move_only")?.unwrap_or(false),
                theme: fields.word("theme")?,
            }),
            Kind::Move => read_move(fields)?,
            Kind::Try => Task::Try,
            Kind::Tap => Task::Tap {
                find: fields.need("find", Fields::source)?,
                any: fields.flag("any")?.unwrap_or(false),
            },
            Kind::MarkDead => Task::MarkDead,
            Kind::Count => Task::Count {
                count: fields.need("count", Fields::source)?,
            },
            Kind::Choose => Task::Choose {
                choices: fields.all("choices", Choice::read)?,
            },
            Kind::Status => Task::Status {
                target: read_stone(fields, board)?,
            },
            Kind::Ladder => Task::Ladder {
                target: read_stone(fields, board)?,
            },
            Kind::Advise => Task::Advise {
                advice: fields.all("advice", Advice::read)?,
                otherwise: fields.need("otherwise", Fields::source)?,
            },
        })
    }

    /// Whether the learner's answer changes the board, so that no fixed sequence can follow it.
    pub fn moves_stones(&self) -> bool {
        matches!(
            self,
            Task::Play(_) | Task::Move { .. } | Task::Advise { .. }
        )
    }

    /// The formulas that the answer is worked out from.
    pub fn formulas(&self) -> Vec<&Source> {
        match self {
            Task::Move { aim, .. } => aim.iter().collect(),
            Task::Tap { find: formula, .. } | Task::Count { count: formula } => vec![formula],
            Task::Choose { choices } => choices.iter().map(|choice| &choice.when).collect(),
            _ => Vec::new(),
        }
    }

    pub fn prose(&self) -> Vec<&Source> {
        match self {
            Task::Choose { choices } => choices
                .iter()
                .flat_map(|choice| [&choice.text].into_iter().chain(&choice.why))
                .collect(),
            Task::Advise { advice, otherwise } => advice
                .iter()
                .map(|advice| &advice.text)
                .chain([otherwise])
                .collect(),
            _ => Vec::new(),
        }
    }
}

fn read_move(fields: &mut Fields) -> Result<Task, ContentError> {
    let moves = fields.number("moves")?.unwrap_or(1);
    if !(1..=MAX_MOVES).contains(&moves) {
        return Err(fields.invalid("moves", t!("content-too-many-moves", most = MAX_MOVES)));
    }
    Ok(Task::Move {
        aim: fields.sources("aim")?,
        moves,
        may_pass: fields.flag("may_pass")?.unwrap_or(false),
        reply: fields.parsed("reply")?,
    })
}

fn read_stone(fields: &mut Fields, board: &Board) -> Result<Point, ContentError> {
    let target: Point = fields.need("target", Fields::parsed)?;
    board
        .get(target)
        .map(|_| target)
        .ok_or_else(|| fields.invalid("target", t!("content-no-stone", point = target)))
}

pub(super) fn read_problem(
    fields: &mut Fields,
    board: &Board,
    to_play: Color,
) -> Result<Problem, ContentError> {
    let problem = Problem {
        board: *board,
        to_play,
        goal: fields.need("goal", Fields::word)?,
        target: fields.need("target", Fields::parsed)?,
        other: fields.parsed("other")?,
    };
    problem.validate().map_err(|why| {
        ContentError::new(fields.line_of("target"), why, t!("content-problem-fix"))
    })?;
    Ok(problem)
}

impl Choice {
    fn read(fields: &mut Fields) -> Result<Choice, ContentError> {
        Ok(Choice {
            text: fields.need("text", Fields::source)?,
            when: fields.need("when", Fields::source)?,
            why: fields.source("why")?,
        })
    }
}

impl Advice {
    fn read(fields: &mut Fields) -> Result<Advice, ContentError> {
        Ok(Advice {
            rank: fields.need("rank", Fields::word)?,
            points: fields.need("points", Fields::source)?,
            text: fields.need("text", Fields::source)?,
        })
    }
}
