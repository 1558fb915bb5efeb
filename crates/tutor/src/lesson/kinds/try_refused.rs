//! Trying a move that the rules refuse.

use twoeyes_content::claim::Context;
use twoeyes_rules::Move;
use twoeyes_scene::refusal::Refusal;

use super::{Kind, Reaction, Scope, events_of, points_of};
use crate::lesson::{Event, Feedback, solve};

/// With one such move.
pub struct TryRefused(pub Vec<Move>);

impl Kind for TryRefused {
    fn solution(&self) -> Vec<Event> {
        events_of(&self.0)
    }

    fn imagines_stones(&self) -> bool {
        true
    }

    fn handle(&mut self, event: Event, scope: Scope) -> Reaction {
        let Event::Tap(point) = event else {
            return Reaction::Ignored;
        };
        let color = scope.step.setup.to_play;
        match scope.context.position.preview(color, point) {
            Ok(effect) => Reaction::Wrong(Feedback::Allowed {
                point,
                captured: effect.captured.len(),
                liberties: effect.group.liberties.len(),
            }),
            Err(why) if solve::asked_refusals(scope.step).contains(point) => {
                Reaction::Right(Feedback::RefusedAsAsked(Refusal { color, point, why }))
            }
            Err(why) => Reaction::Refused(Refusal { color, point, why }),
        }
    }

    fn reveal(&self, _: &Context) -> Feedback {
        Feedback::Shown(points_of(&self.0))
    }
}
