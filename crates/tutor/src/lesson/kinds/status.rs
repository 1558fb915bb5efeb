//! Saying whether a group is alive, dead or unsettled.

use twoeyes_content::claim::{Context, StatusProof};
use twoeyes_content::prompt::status_name;

use super::{Kind, Reaction, Scope};
use crate::lesson::{Controls, Event, Feedback};

pub struct TellStatus(pub StatusProof);

impl Kind for TellStatus {
    fn solution(&self) -> Vec<Event> {
        vec![Event::Status(self.0.status)]
    }

    fn controls(&self) -> Controls {
        Controls::Status
    }

    fn handle(&mut self, event: Event, _: Scope) -> Reaction {
        let proof = self.0;
        match event {
            Event::Status(given) if given == proof.status => {
                Reaction::Right(Feedback::Status { given, proof })
            }
            Event::Status(given) => Reaction::Wrong(Feedback::Status { given, proof }),
            _ => Reaction::Ignored,
        }
    }

    fn reveal(&self, _: &Context) -> Feedback {
        Feedback::Told(status_name(self.0.status).to_owned())
    }
}
