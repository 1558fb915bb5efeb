//! "Alive, dead or unsettled?": an exercise that is answered in a word, and judged by a proof that
//! was made beforehand. A [`Trial`] lets the learner see why.

mod hints;
mod trial;

use twoeyes_content::claim::{Status, StatusProof};
use twoeyes_judge::Grade;
use twoeyes_rules::{Color, Move, Point, PointSet, Position};
use twoeyes_scene::refusal::Refusal;
use twoeyes_scene::{Mark, Scene, Tone};
use twoeyes_search::solver::Goal;

use super::{Action, Exercise, Judging, Phase, Try};
pub use trial::{Opening, Trial};

/// What there is to say. Its sentence is `twoeyes_text::status_feedback`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum StatusFeedback {
    #[default]
    Nothing,
    Answered(Status),
    /// The board was tapped before there is anything to try.
    AnswerFirst,
    AuthorsIdea(String),
    /// The two questions to ask of any group.
    Method,
    /// Where eyes could be, and an eye that is false by its shape.
    EyeSpace {
        room: PointSet,
        doubtful: Option<Point>,
    },
    /// Half of the answer: whoever has this goal reaches it by moving first.
    Succeeds(Goal),
    /// The last hint, which is the answer.
    Told,
}

/// The proved status of a group judges.
#[derive(Clone, Debug, PartialEq)]
pub struct ByStatus {
    proof: StatusProof,
    base: Scene,
    target: Point,
    /// The author's first hint.
    idea: Option<String>,
    hints_given: u8,
}

impl ByStatus {
    const fn mover_for(&self, goal: Goal) -> Color {
        match goal.attacks() {
            true => self.proof.owner.opponent(),
            false => self.proof.owner,
        }
    }
}

impl Exercise<ByStatus> {
    /// `base` shows the group at `target`, which `proof` is about. `None` if its board is not legal.
    pub fn by_status(
        base: Scene,
        target: Point,
        proof: StatusProof,
        idea: Option<String>,
        help: bool,
    ) -> Option<Self> {
        let (position, owner) = (Position::new(base.board).ok()?, proof.owner);
        let status = ByStatus {
            proof,
            base,
            target,
            idea,
            hints_given: 0,
        };
        Some(Exercise::start(status, position, owner, help))
    }

    pub const fn proof(&self) -> &StatusProof {
        &self.judging.proof
    }

    /// The attempt keeps an answer as a pass, since no stone is played.
    pub fn answer(&mut self, given: Status) {
        if self.state.phase != Phase::Solving {
            return;
        }
        let (grade, phase) = if given == self.proof().status {
            (Grade::Right, Phase::Solved)
        } else {
            (Grade::Wrong, Phase::Solving)
        };
        let tried = Try {
            before: Vec::new(),
            played: Move::Pass,
            grade,
        };
        self.record(|attempt| attempt.tried.push(tried));
        self.respond(phase, [], StatusFeedback::Answered(given));
    }
}

impl Judging for ByStatus {
    type Feedback = StatusFeedback;

    fn meanwhile(_: &Exercise<Self>) -> &StatusFeedback {
        &StatusFeedback::Nothing
    }

    fn tone(exercise: &Exercise<Self>) -> Tone {
        match exercise.feedback() {
            StatusFeedback::Answered(_) if exercise.shows_success() => Tone::Good,
            StatusFeedback::Answered(_) => Tone::Bad,
            _ => Tone::Neutral,
        }
    }

    fn scene(exercise: &Exercise<Self>) -> Scene {
        let mut scene = exercise.judging.base.clone();
        if let Some((saves, kills)) = exercise.proof().vital.filter(|_| exercise.shows_success()) {
            scene.mark([saves, kills].into_iter().collect(), &Mark::Focus);
        }
        if let StatusFeedback::EyeSpace { room, .. } = exercise.feedback() {
            scene.shaded |= *room;
        }
        if exercise.offers_trial() {
            scene.to_play = Some(exercise.judging.mover_for(exercise.goal_to_try()));
        }
        scene
    }

    /// Once a trial is offered, a tap is its first move.
    fn takes_moves(exercise: &Exercise<Self>) -> bool {
        exercise.help && !exercise.offers_trial()
    }

    fn judge_move(exercise: &mut Exercise<Self>, _: Result<Move, Refusal>) {
        exercise.solve_from(0);
        exercise.state.feedback = StatusFeedback::AnswerFirst;
    }

    fn solution(_: &Exercise<Self>) -> Option<Vec<Move>> {
        None
    }

    /// There is nothing to restart until it is solved, and no help to be had afterwards either.
    fn adapt_actions(exercise: &Exercise<Self>, actions: &mut Vec<Action>) {
        actions.retain(|action| match action {
            Action::Restart => exercise.shows_success(),
            _ => exercise.help,
        });
    }

    fn act(exercise: &mut Exercise<Self>, action: Action) {
        if action == Action::Hint {
            let given = exercise.judging.hints_given;
            exercise.judging.hints_given = given.saturating_add(1);
            exercise.give_hint(exercise.judging.hint(given));
        } else {
            exercise.judging.hints_given = 0;
        }
    }
}
