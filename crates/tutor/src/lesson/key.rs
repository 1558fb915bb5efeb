//! A step's answer key. Working it out may take a search, which is work for the worker.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Move, PointSet};

use super::{Event, solve};
use crate::exercise::Options;
use twoeyes_content::claim::{Amount, ClaimError, Context, SearchProver, Selection, StatusProof};
use twoeyes_content::{ContentError, Play, Rank, Source, Step, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerKey {
    pub text: String,
    /// Absent for a step whose closing words depend on the moves that the learner chose.
    pub done: Option<String>,
    pub hint: Option<String>,
    pub frames: Vec<String>,
    pub answer: RightAnswer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RightAnswer {
    /// There is nothing to answer, or the solver is the judge.
    None,
    /// One way of doing it.
    Moves(Vec<Move>),
    Points(Selection),
    Number(Amount),
    Choices(Vec<KeyChoice>),
    Status(StatusProof),
    Advice {
        ranked: Vec<(Rank, PointSet, String)>,
        otherwise: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyChoice {
    pub text: String,
    pub right: bool,
    pub why: Option<String>,
}

pub(super) fn fill(context: &Context, source: &Source) -> Result<String, ContentError> {
    context.fill(&source.text).map_err(|why| why.at(source))
}

fn fill_any(context: &Context, source: Option<&Source>) -> Result<Option<String>, ContentError> {
    source.map(|source| fill(context, source)).transpose()
}

impl AnswerKey {
    pub fn of(step: &Step) -> Result<AnswerKey, ContentError> {
        AnswerKey::within(step, step.setup.context().proving(&SearchProver))
    }

    /// The key of a step that needs no search, and so need not wait for the worker.
    pub fn at_once(step: &Step) -> Option<AnswerKey> {
        match step.task {
            Task::Move { moves: 2.., .. } => None,
            _ => AnswerKey::within(step, step.setup.context()).ok(),
        }
    }

    fn within(step: &Step, context: Context) -> Result<AnswerKey, ContentError> {
        let frames = step.frames.iter().zip(step.frame_contexts(&context)?);
        Ok(AnswerKey {
            text: fill(&context, &step.text)?,
            done: fill_any(
                &context,
                step.done
                    .as_ref()
                    .filter(|_| !matches!(step.task, Task::Move { .. })),
            )?,
            hint: fill_any(&context, step.hint.as_ref())?,
            frames: frames
                .map(|(frame, context)| fill(&context, &frame.text))
                .collect::<Result<_, _>>()?,
            answer: answer(step, &context)?,
        })
    }

    /// How a step with a goal is played. It meets the same defence first each time, so that its
    /// closing words fit.
    pub fn exercise_options(&self, step: &Step, play: &Play) -> Options {
        Options {
            expected: play.outcome,
            base: Some(step.scene()),
            idea: self.hint.clone(),
            first_move_only: play.first_move_only,
            theme: play.theme,
            ..Options::default()
        }
    }

    /// What a learner who makes no mistake does, from the start of a step to its end.
    pub fn solution(&self, step: &Step) -> Vec<Event> {
        let board = step.setup.position.board();
        let mut events: Vec<Event> = match (&self.answer, &step.task) {
            (RightAnswer::None, _) => Vec::new(),
            (RightAnswer::Moves(moves), _) => moves
                .iter()
                .map(|played| played.point().map_or(Event::Pass, Event::Tap))
                .collect(),
            (RightAnswer::Points(found), Task::Tap { any: true, .. }) => {
                found.points.first().map(Event::Tap).into_iter().collect()
            }
            (RightAnswer::Points(found), Task::MarkDead) => {
                let groups = board
                    .groups()
                    .filter(|group| group.stones.intersects(found.points));
                groups
                    .filter_map(|group| group.stones.first())
                    .map(Event::Tap)
                    .chain([Event::Confirm])
                    .collect()
            }
            (RightAnswer::Points(found), _) => solve::taps_covering(found, board)
                .into_iter()
                .map(Event::Tap)
                .collect(),
            (RightAnswer::Number(amount), _) => vec![Event::Number(amount.value)],
            (RightAnswer::Choices(choices), _) => choices
                .iter()
                .position(|choice| choice.right)
                .map(Event::Choose)
                .into_iter()
                .collect(),
            (RightAnswer::Status(proof), _) => vec![Event::Status(proof.status)],
            (RightAnswer::Advice { ranked, .. }, _) => {
                let best = ranked.iter().filter(|(rank, ..)| *rank == Rank::Best);
                best.filter_map(|(_, points, _)| points.first())
                    .take(1)
                    .map(Event::Tap)
                    .collect()
            }
        };
        events.extend(self.frames.iter().map(|_| Event::Forward));
        events
    }
}

fn answer(step: &Step, context: &Context) -> Result<RightAnswer, ContentError> {
    let failed =
        |why: ClaimError| ContentError::new(step.line, why, "correct the diagram or the task");
    Ok(match &step.task {
        Task::Watch | Task::Play(_) => RightAnswer::None,
        Task::Move { .. } => RightAnswer::Moves(solve::ways(step, 1)?.swap_remove(0)),
        Task::Try => {
            let refused = solve::asked_refusals(step);
            RightAnswer::Moves(refused.first().map(Move::Play).into_iter().collect())
        }
        Task::Tap { find, .. } => {
            RightAnswer::Points(context.selection(&find.text).map_err(|why| why.at(find))?)
        }
        Task::MarkDead => RightAnswer::Points(context.selection("dead-stones").map_err(failed)?),
        Task::Count { count } => {
            RightAnswer::Number(context.amount(&count.text).map_err(|why| why.at(count))?)
        }
        Task::Choose { choices } => {
            let choices = choices.iter().map(|choice| {
                Ok(KeyChoice {
                    text: fill(context, &choice.text)?,
                    right: context
                        .finding(&choice.when.text)
                        .map_err(|why| why.at(&choice.when))?
                        .holds,
                    why: fill_any(context, choice.why.as_ref())?,
                })
            });
            RightAnswer::Choices(choices.collect::<Result<_, ContentError>>()?)
        }
        Task::Status { target } => RightAnswer::Status(context.status(*target).map_err(failed)?),
        Task::Ladder { target } => {
            RightAnswer::Moves(super::reading::LadderReading::new(&step.setup, *target).solution())
        }
        Task::Advise { advice, otherwise } => {
            // A point takes the first advice that names it, so a wide `poor` can follow a narrow `best`.
            let mut open = context.position.legal_points(context.to_play);
            let ranked = advice.iter().map(|advice| {
                let points = context
                    .points(&advice.points.text)
                    .map_err(|why| why.at(&advice.points))?
                    & open;
                open -= points;
                Ok((advice.rank, points, fill(context, &advice.text)?))
            });
            RightAnswer::Advice {
                ranked: ranked.collect::<Result<_, ContentError>>()?,
                otherwise: fill(context, otherwise)?,
            }
        }
    })
}
