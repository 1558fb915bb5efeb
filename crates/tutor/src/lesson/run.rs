use twoeyes_rules::{Color, Point, PointSet};

use super::reading::LadderReading;
use super::{AnswerKey, Controls, Event, Feedback, RightAnswer};
use twoeyes_content::claim::Context;
use twoeyes_content::{Step, Task};
use twoeyes_scene::{Mark, Scene, Tone};

/// A learner's way through one step: its task first, then the sequence that follows it.
pub struct StepRun {
    pub(super) step: Step,
    pub(super) key: AnswerKey,
    pub(super) state: State,
    misses: u32,
    hints: u32,
    pub(super) slipped: bool,
}

/// All that starting again forgets.
pub(super) struct State {
    pub phase: Phase,
    /// The position with the learner's moves on it.
    pub context: Context<'static>,
    /// Points found, marked or tallied, in the order of tapping.
    pub picked: Vec<Point>,
    pub reading: Option<LadderReading>,
    pub feedback: Option<Feedback>,
    pub done: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Asking,
    /// The moves on the board fell short. The next one starts afresh.
    Missed,
    /// The task is done, and so many frames have been shown.
    Answered(usize),
}

impl State {
    pub(super) fn new(step: &Step, key: &AnswerKey) -> State {
        State {
            phase: if step.is_interactive() {
                Phase::Asking
            } else {
                Phase::Answered(0)
            },
            context: step.setup.context(),
            picked: Vec::new(),
            reading: match step.task {
                Task::Ladder { target } => Some(LadderReading::new(&step.setup, target)),
                _ => None,
            },
            feedback: None,
            done: key.done.clone(),
        }
    }
}

impl StepRun {
    pub fn new(step: Step, key: AnswerKey) -> StepRun {
        StepRun {
            state: State::new(&step, &key),
            step,
            key,
            misses: 0,
            hints: 0,
            slipped: false,
        }
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.state.feedback.as_ref()
    }

    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// Whether a move was not the answer, though a lesson holds it against nobody: one that the
    /// rules refuse, or that the advice does not favour.
    pub fn slipped(&self) -> bool {
        self.slipped
    }

    pub fn helped(&self) -> bool {
        self.hints > 0
    }

    pub fn is_finished(&self) -> bool {
        self.state.phase == Phase::Answered(self.key.frames.len())
    }

    pub fn can_hint(&self) -> bool {
        !matches!(self.state.phase, Phase::Answered(_))
    }

    /// The standing text: the task, then the closing words, then each frame's sentence.
    pub fn prompt(&self) -> &str {
        match (self.state.phase, &self.state.done) {
            (Phase::Answered(shown @ 1..), _) => &self.key.frames[shown - 1],
            (Phase::Answered(_), Some(done)) => done,
            _ => &self.key.text,
        }
    }

    pub fn controls(&self) -> Controls {
        match (self.state.phase, &self.key.answer, &self.step.task) {
            _ if self.is_finished() => Controls::Finished,
            (Phase::Answered(_), ..) => Controls::Forward,
            (Phase::Missed, ..) => Controls::Retry,
            (_, _, Task::MarkDead) => Controls::Confirm,
            (_, _, Task::Move { may_pass, .. }) => Controls::Board { pass: *may_pass },
            (_, RightAnswer::Number(amount), _) => Controls::Number {
                max: if amount.value <= 9.0 { 9 } else { 999 },
                halves: amount.value.fract() != 0.0,
            },
            (_, RightAnswer::Choices(choices), _) => {
                Controls::Choices(choices.iter().map(|choice| choice.text.clone()).collect())
            }
            (_, RightAnswer::Status(_), _) => Controls::Status,
            _ => Controls::Board { pass: false },
        }
    }

    pub fn handle(&mut self, event: Event) {
        match (event, self.state.phase) {
            (Event::Restart, _) | (Event::Retry, Phase::Missed) => self.start_again(),
            (Event::Forward, Phase::Answered(shown)) if !self.is_finished() => {
                self.show_frame(shown)
            }
            (_, Phase::Answered(_)) => {}
            (_, Phase::Missed) => {
                self.start_again();
                self.handle(event);
            }
            (Event::Hint, Phase::Asking) => self.hint(),
            (Event::Tap(point), Phase::Asking)
                if !point.is_on(self.state.context.board().size()) => {}
            (_, Phase::Asking) if self.places_stones() => self.answer_with_move(event),
            (_, Phase::Asking) => self.answer_question(event),
        }
    }

    /// The colour that the learner plays, in a step where they place stones.
    pub fn side(&self) -> Option<Color> {
        self.places_stones().then_some(self.step.setup.to_play)
    }

    fn places_stones(&self) -> bool {
        self.step.task.moves_stones() || matches!(self.step.task, Task::Try | Task::Ladder { .. })
    }

    fn start_again(&mut self) {
        self.state = State::new(&self.step, &self.key);
    }

    fn show_frame(&mut self, index: usize) {
        // The key could only be made if every frame's moves are legal.
        if let Some(later) = self.step.frames[index]
            .moves
            .as_ref()
            .and_then(|moves| self.state.context.after(&moves.text).ok())
        {
            self.state.context = later;
        }
        self.state.phase = Phase::Answered(index + 1);
        self.state.feedback = None;
    }

    fn hint(&mut self) {
        self.hints += 1;
        self.state.feedback = Some(match self.key.hint.clone().filter(|_| self.hints == 1) {
            Some(hint) => Feedback::Says(hint, Tone::Neutral),
            None => self.reveal(),
        });
    }

    pub(super) fn say(&mut self, feedback: Feedback) {
        self.state.feedback = Some(feedback);
    }

    pub(super) fn miss(&mut self, feedback: Feedback) {
        self.misses += 1;
        self.say(feedback);
    }

    pub(super) fn succeed(&mut self, feedback: Feedback) {
        self.state.phase = Phase::Answered(0);
        self.say(feedback);
    }

    pub(super) fn picked(&self) -> PointSet {
        self.state.picked.iter().copied().collect()
    }

    pub fn scene(&self) -> Scene {
        let State { phase, context, .. } = &self.state;
        if let Phase::Answered(shown @ 1..) = *phase {
            return self
                .step
                .scene_of(context, &self.step.frames[shown - 1].decor);
        }
        let mut scene = self.step.scene_of(context, &self.step.decor);
        scene.to_play = self.side().filter(|_| self.can_hint());
        self.draw_answers(&mut scene);
        if let Some(feedback) = self.feedback() {
            feedback.draw(&mut scene);
        }
        scene
    }

    fn draw_answers(&self, scene: &mut Scene) {
        let answered = !self.can_hint();
        match (&self.step.task, &self.key.answer) {
            (Task::MarkDead, _) => {
                scene.dead = self.picked();
                let mut marked = self.state.context.clone();
                marked.dead = scene.dead;
                scene.territory = marked.count().territory;
            }
            (_, RightAnswer::Number(amount)) if answered => {
                number(scene, amount.counted.iter().copied());
            }
            (_, RightAnswer::Number(_)) => {
                number(scene, self.state.picked.iter().map(|&point| point.into()))
            }
            _ => scene.mark(self.picked(), &Mark::Right),
        }
        if let Some(reading) = &self.state.reading {
            reading.draw(scene);
        }
    }
}

fn number(scene: &mut Scene, things: impl Iterator<Item = PointSet>) {
    for (count, points) in (1u32..).zip(things) {
        scene.mark(points, &Mark::Label(count.to_string()));
    }
}
