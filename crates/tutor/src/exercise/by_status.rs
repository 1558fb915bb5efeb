//! "Alive, dead or unsettled?": an exercise that is answered in a word, and judged by a proof that
//! was made beforehand.

use twoeyes_content::claim::{Status, StatusProof};
use twoeyes_judge::Grade;
use twoeyes_rules::{Move, Position};
use twoeyes_scene::refusal::Refusal;
use twoeyes_scene::{Mark, Scene, Tone};

use super::{Action, Exercise, Judging, Phase, Try};

/// What there is to say. Its sentence is `twoeyes_text::status_feedback`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum StatusFeedback {
    #[default]
    Nothing,
    Answered(Status),
    AuthorsIdea(String),
    /// The last hint, which is the answer.
    Told,
}

/// The proved status of a group judges.
#[derive(Clone, Debug, PartialEq)]
pub struct ByStatus {
    proof: StatusProof,
    base: Scene,
    /// The author's first hint, until it has been given.
    idea: Option<String>,
}

impl Exercise<ByStatus> {
    /// `base` shows the group that `proof` is about. `None` if its board is not legal.
    pub fn by_status(
        base: Scene,
        proof: StatusProof,
        idea: Option<String>,
        help: bool,
    ) -> Option<Self> {
        let (position, owner) = (Position::new(base.board).ok()?, proof.owner);
        let status = ByStatus { proof, base, idea };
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
        if let StatusFeedback::Answered(_) = exercise.feedback()
            && let Some((saves, kills)) = exercise.proof().vital
        {
            scene.mark([saves, kills].into_iter().collect(), &Mark::Focus);
        }
        scene
    }

    fn takes_moves(_: &Exercise<Self>) -> bool {
        false
    }

    fn judge_move(_: &mut Exercise<Self>, _: Result<Move, Refusal>) {}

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
            let idea = exercise.judging.idea.take();
            exercise.give_hint(idea.map_or(StatusFeedback::Told, StatusFeedback::AuthorsIdea));
        }
    }
}
