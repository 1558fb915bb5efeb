//! Making claims come true within so many moves, while the opponent waits.

use twoeyes_content::Source;
use twoeyes_content::claim::Context;
use twoeyes_judge::moves_since;
use twoeyes_locale::t;
use twoeyes_rules::Move;
use twoeyes_scene::Tone;

use super::{Kind, Reaction, Scope, events_of, points_of};
use crate::lesson::right_answer::fill;
use crate::lesson::{Controls, Event, Feedback, solve};

pub struct MakeMoves {
    pub aim: Vec<Source>,
    pub allowed: u8,
    pub may_pass: bool,
    pub reply: Option<Move>,
    /// One way of doing it.
    pub way: Vec<Move>,
}

impl Kind for MakeMoves {
    fn solution(&self) -> Vec<Event> {
        events_of(&self.way)
    }

    fn controls(&self) -> Controls {
        Controls::Board {
            pass: self.may_pass,
        }
    }

    fn handle(&mut self, event: Event, mut scope: Scope) -> Reaction {
        let (played, allowed) = match event {
            Event::Tap(point) => (point.into(), self.allowed),
            Event::Pass if self.may_pass => (Move::Pass, 0),
            _ => return Reaction::Ignored,
        };
        if let Err(refusal) = scope.make(played) {
            return Reaction::Refused(refusal);
        }
        let made = moves_since(
            &scope.context.position,
            scope.step.setup.position.turns().len(),
        );
        let left = allowed.saturating_sub(made.len() as u8);
        match solve::unmet(&self.aim, scope.context) {
            Ok(None) => Reaction::Right(self.finish(&made, scope)),
            _ if left > 0 => Reaction::Noted(Some(Feedback::MovesLeft(left))),
            unmet => Reaction::FellShort(match unmet.ok().flatten().and_then(|it| it.evidence) {
                None => scope.hint_or(Feedback::Short(None)),
                evidence => Feedback::Short(evidence),
            }),
        }
    }

    fn reveal(&self, context: &Context) -> Feedback {
        if self.way == [Move::Pass] {
            return Feedback::Says(t!("lesson-hint-pass").into(), Tone::Neutral);
        }
        Feedback::Shown(points_of(&self.way) & context.board().empty())
    }
}

impl MakeMoves {
    /// Plays the opponent's reply, and fits the closing words to the moves that were `made`.
    fn finish(&self, made: &[Move], scope: Scope) -> Feedback {
        let Scope { step, context, .. } = scope;
        let captured = (context.position.last_turn()).map_or(0, |turn| turn.captured.len());
        if let Ok(end) = solve::after_way(step, made) {
            *scope.done = (step.done.as_ref()).and_then(|done| fill(&end, done).ok());
            *context = end;
            if let Some(reply) = self.reply {
                return Feedback::Replied(step.setup.to_play.opponent(), reply);
            }
        }
        match captured {
            0 => Feedback::Solved,
            _ => Feedback::Captured(captured),
        }
    }
}
