//! Counting something. Taps on the board keep a tally meanwhile.

use twoeyes_content::claim::{Amount, Context};
use twoeyes_rules::PointSet;
use twoeyes_scene::{Mark, Scene};

use super::{Kind, Reaction, Scope};
use crate::lesson::{Controls, Event, Feedback};

pub struct Count {
    amount: Amount,
    /// What is numbered on the board: the learner's taps, and in the end the things to count.
    tally: Vec<PointSet>,
}

impl Count {
    pub fn new(amount: Amount) -> Count {
        let tally = Vec::new();
        Count { amount, tally }
    }
}

impl Kind for Count {
    fn solution(&self) -> Vec<Event> {
        vec![Event::Number(self.amount.value)]
    }

    fn controls(&self) -> Controls {
        Controls::Number {
            max: if self.amount.value <= 9.0 { 9 } else { 999 },
            halves: self.amount.value.fract() != 0.0,
        }
    }

    fn handle(&mut self, event: Event, _: Scope) -> Reaction {
        match event {
            Event::Tap(point) => {
                match self.tally.iter().position(|tapped| tapped.contains(point)) {
                    Some(place) => _ = self.tally.remove(place),
                    None => self.tally.push(point.into()),
                }
                Reaction::Noted(None)
            }
            Event::Number(given) if given == self.amount.value => {
                self.tally.clone_from(&self.amount.counted);
                Reaction::Right(Feedback::RightNumber(given))
            }
            Event::Number(given) => Reaction::Wrong(Feedback::WrongNumber {
                given,
                too_high: given > self.amount.value,
            }),
            _ => Reaction::Ignored,
        }
    }

    fn reveal(&self, _: &Context) -> Feedback {
        let Amount { value, counted, .. } = &self.amount;
        if counted.is_empty() {
            return Feedback::Told(value.to_string());
        }
        Feedback::Shown(counted.iter().filter_map(|thing| thing.first()).collect())
    }

    fn draw(&self, _: &Context, scene: &mut Scene) {
        for (number, &points) in (1u32..).zip(&self.tally) {
            scene.mark(points, &Mark::Label(number.to_string()));
        }
    }
}
