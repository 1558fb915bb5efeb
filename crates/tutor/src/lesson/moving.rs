//! The steps that are answered by placing a stone.

use twoeyes_rules::{Move, Point};

use super::feedback::LadderNews;
use super::run::Phase;
use super::{Event, Feedback, RightAnswer, StepRun, key, solve};
use twoeyes_content::{Rank, Source, Task};
use twoeyes_scene::Tone;
use twoeyes_scene::refusal::Refusal;

impl StepRun {
    pub(super) fn answer_with_move(&mut self, event: Event) {
        match (self.step.task.clone(), event) {
            (
                Task::Move {
                    aim, moves, reply, ..
                },
                Event::Tap(point),
            ) => self.move_towards(&aim, point.into(), moves, reply),
            (
                Task::Move {
                    aim,
                    reply,
                    may_pass: true,
                    ..
                },
                Event::Pass,
            ) => self.move_towards(&aim, Move::Pass, 0, reply),
            (Task::Try, Event::Tap(point)) => self.try_refused(point),
            (Task::Ladder { .. }, Event::Tap(point)) => self.read_ladder(point),
            (Task::Advise { .. }, Event::Tap(point)) => self.take_advice(point),
            _ => {}
        }
    }

    /// Plays the learner's move, or explains why it is refused.
    fn make(&mut self, played: Move) -> bool {
        let color = self.step.setup.to_play;
        let made = self.state.context.position.make(color, played);
        if let (Err(why), Move::Play(point)) = (made, played) {
            self.refuse(Refusal { color, point, why });
        }
        made.is_ok()
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.slipped |= refusal.is_misjudged();
        self.say(Feedback::Refused(refusal));
    }

    fn move_towards(&mut self, aim: &[Source], played: Move, allowed: u8, reply: Option<Move>) {
        if !self.make(played) {
            return;
        }
        let position = &self.state.context.position;
        let made = position.turns().len() - self.step.setup.position.turns().len();
        let left = usize::from(allowed).saturating_sub(made) as u8;
        match solve::unmet(aim, &self.state.context) {
            Ok(None) => self.reach_aim(reply),
            _ if left > 0 => self.say(Feedback::MovesLeft(left)),
            unmet => {
                self.state.phase = Phase::Missed;
                self.miss(
                    match (
                        unmet.ok().flatten().and_then(|finding| finding.evidence),
                        self.key.hint.clone(),
                    ) {
                        (None, Some(hint)) => Feedback::Says(hint, Tone::Bad),
                        (evidence, _) => Feedback::Short(evidence),
                    },
                );
            }
        }
    }

    fn reach_aim(&mut self, reply: Option<Move>) {
        let turns = &self.state.context.position.turns()[self.step.setup.position.turns().len()..];
        let captured = turns.last().map_or(0, |turn| turn.captured.len());
        let way: Vec<Move> = turns.iter().map(|turn| turn.played).collect();
        let mut feedback = if captured > 0 {
            Feedback::Captured(captured)
        } else {
            Feedback::Solved
        };
        if let Ok(end) = solve::after_way(&self.step, &way) {
            self.state.done = self
                .step
                .done
                .as_ref()
                .and_then(|done| key::fill(&end, done).ok());
            self.state.context = end;
            if let Some(reply) = reply {
                feedback = Feedback::Replied(self.step.setup.to_play.opponent(), reply);
            }
        }
        self.succeed(feedback);
    }

    fn try_refused(&mut self, point: Point) {
        let color = self.step.setup.to_play;
        match self.state.context.position.preview(color, point) {
            Ok(effect) => self.miss(Feedback::Allowed {
                point,
                captured: effect.captured.len(),
                liberties: effect.group.liberties.len(),
            }),
            Err(why) if solve::asked_refusals(&self.step).contains(point) => {
                self.succeed(Feedback::RefusedAsAsked(Refusal { color, point, why }))
            }
            Err(why) => self.refuse(Refusal { color, point, why }),
        }
    }

    fn read_ladder(&mut self, point: Point) {
        let Some(reading) = &mut self.state.reading else {
            return;
        };
        if let Some(refusal) = reading.refusal(point) {
            return self.refuse(refusal);
        }
        let news = reading.chase(point);
        match news {
            _ if reading.is_over() => self.succeed(Feedback::Ladder(news)),
            LadderNews::Runs { .. } => self.say(Feedback::Ladder(news)),
            _ => self.miss(Feedback::Ladder(news)),
        }
    }

    fn take_advice(&mut self, point: Point) {
        let RightAnswer::Advice { ranked, otherwise } = self.key.answer.clone() else {
            return;
        };
        if !self.make(point.into()) {
            return;
        }
        match ranked
            .into_iter()
            .find(|(_, points, _)| points.contains(point))
        {
            Some((Rank::Best | Rank::Fine, _, text)) => {
                self.succeed(Feedback::Says(text, Tone::Good))
            }
            // Advice is not proof: the learner is asked again, and nothing counts as a miss.
            other => {
                self.slipped = true;
                self.state.phase = Phase::Missed;
                self.say(Feedback::Says(
                    other.map_or(otherwise, |(.., text)| text),
                    Tone::Neutral,
                ));
            }
        }
    }
}
