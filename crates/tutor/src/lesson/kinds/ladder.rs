//! Reading a ladder out with ghost stones.

use twoeyes_content::claim::Context;
use twoeyes_rules::Move;
use twoeyes_scene::Scene;

use super::{Kind, Reaction, Scope, events_of};
use crate::lesson::{Event, Feedback, LadderNews, LadderReading};

pub struct Ladder {
    pub reading: LadderReading,
    /// One way of reading it to the end.
    pub ataris: Vec<Move>,
}

impl Kind for Ladder {
    fn solution(&self) -> Vec<Event> {
        events_of(&self.ataris)
    }

    fn imagines_stones(&self) -> bool {
        true
    }

    fn handle(&mut self, event: Event, _: Scope) -> Reaction {
        let Event::Tap(point) = event else {
            return Reaction::Ignored;
        };
        if let Some(refusal) = self.reading.refusal(point) {
            return Reaction::Refused(refusal);
        }
        match self.reading.chase(point) {
            news if self.reading.is_over() => Reaction::Right(Feedback::Ladder(news)),
            news @ LadderNews::Runs { .. } => Reaction::Noted(Some(Feedback::Ladder(news))),
            news => Reaction::Wrong(Feedback::Ladder(news)),
        }
    }

    fn reveal(&self, _: &Context) -> Feedback {
        Feedback::Shown(self.reading.next_atari().into_iter().collect())
    }

    fn draw(&self, _: &Context, scene: &mut Scene) {
        self.reading.draw(scene);
    }
}
