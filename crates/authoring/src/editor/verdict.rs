//! What the editor asks the solver, and what it tells the author.

use twoeyes_content::CustomExercise;
use twoeyes_scene::Tone;
use twoeyes_scene::refusal::Refusal;
use twoeyes_search::solver::Problem;

use super::{Editor, Tool};
use crate::draft::Missing;
use crate::infer::{GoalEvidence, Inference};
use crate::report::{SolverReport, Warning};

/// The author has asked the solver to choose the goal. It ends when the evidence changes.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GoalSearch {
    pub evidence: GoalEvidence,
    found_none: bool,
}

/// One thing to say about the draft. Its sentence is [`crate::text::finding`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Finding {
    Refused(Refusal),
    Missing(Missing),
    /// The author's lines can judge.
    Ready {
        is_writing_lines: bool,
    },
    SeekingGoal,
    NoGoal,
    /// There is no report yet.
    Reading,
    /// There is only a quick one.
    ReadingFurther,
    FirstMoves(Box<SolverReport>),
    Warning(Box<Problem>, Warning),
}

impl Finding {
    /// `None` while the solver is at work.
    pub fn tone(&self) -> Option<Tone> {
        Some(match self {
            Finding::SeekingGoal | Finding::Reading | Finding::ReadingFurther => return None,
            Finding::Ready { .. } => Tone::Good,
            Finding::FirstMoves(report) if report.is_sound() => Tone::Good,
            Finding::Refused(_) => Tone::Bad,
            Finding::Warning(_, warning) if warning.is_fatal() => Tone::Bad,
            _ => Tone::Neutral,
        })
    }
}

impl Editor {
    /// What the solver is to report on, if it is the judge.
    pub fn problem(&self) -> Option<Problem> {
        self.draft.problem().ok().filter(|_| !self.draft.by_author)
    }

    pub fn take_report(&mut self, problem: Problem, report: SolverReport) {
        self.report = Some((problem, report));
    }

    /// The report on the draft as it is now.
    pub fn report(&self) -> Option<&SolverReport> {
        let (problem, report) = self.report.as_ref()?;
        (self.problem() == Some(*problem)).then_some(report)
    }

    /// `None` until the draft can be saved.
    pub fn exercise(&self) -> Option<CustomExercise> {
        self.draft.exercise(self.report()).ok()
    }

    /// Has the solver choose the goal and the target.
    pub fn seek_goal(&mut self) {
        self.goal_search = Some(GoalSearch {
            evidence: self.draft.evidence(),
            found_none: false,
        });
    }

    /// What [`crate::infer`] is to be asked.
    pub fn goal_question(&self) -> Option<&GoalEvidence> {
        let open = self.goal_search.as_ref().filter(|it| !it.found_none);
        open.map(|search| &search.evidence)
    }

    pub fn take_goal(&mut self, inference: Option<&Inference>) {
        match (self.goal_search.take(), inference) {
            (None, _) => {}
            (Some(_), Some(found)) => self.change(|draft| draft.take_goal(&found.problem)),
            (Some(search), None) => {
                self.goal_search = Some(GoalSearch {
                    found_none: true,
                    ..search
                });
            }
        }
    }

    pub fn stop_seeking_goal(&mut self) {
        self.goal_search = None;
    }

    pub fn findings(&self) -> Vec<Finding> {
        let only = match (self.refusal, self.draft.problem(), self.report()) {
            (Some(refusal), ..) => Finding::Refused(refusal),
            _ if self.draft.by_author => match self.draft.exercise(None) {
                Ok(_) => Finding::Ready {
                    is_writing_lines: self.tool == Tool::Answer,
                },
                Err(missing) => Finding::Missing(missing),
            },
            _ if self.goal_question().is_some() => Finding::SeekingGoal,
            (_, Err(_), _) if self.goal_search.is_some() => Finding::NoGoal,
            (_, Err(missing), _) => Finding::Missing(missing),
            (_, Ok(_), None) => Finding::Reading,
            (_, Ok(problem), Some(report)) => return findings_in(problem, report),
        };
        vec![only]
    }
}

fn findings_in(problem: Problem, report: &SolverReport) -> Vec<Finding> {
    let first_moves = report
        .has_answer()
        .then(|| Finding::FirstMoves(report.clone().into()));
    let warnings = report
        .warnings
        .iter()
        .map(|it| Finding::Warning(problem.into(), it.clone()));
    let reading = (!report.is_complete).then_some(Finding::ReadingFurther);
    first_moves
        .into_iter()
        .chain(warnings)
        .chain(reading)
        .collect()
}
