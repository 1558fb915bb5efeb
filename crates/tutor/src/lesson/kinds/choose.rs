//! Choosing one of several sentences.

use twoeyes_content::claim::Context;
use twoeyes_content::{Choice, ContentError};
use twoeyes_scene::Tone;

use super::{Kind, Reaction, Scope};
use crate::lesson::right_answer::{fill, fill_any};
use crate::lesson::{Controls, Event, Feedback, KeyChoice, RightAnswer};

pub struct Choose(pub Vec<KeyChoice>);

pub fn right_answer(choices: &[Choice], context: &Context) -> Result<RightAnswer, ContentError> {
    let judged = choices.iter().map(|Choice { text, when, why }| {
        Ok(KeyChoice {
            text: fill(context, text)?,
            right: (context.finding(&when.text).map_err(|why| why.at(when))?).holds,
            why: fill_any(context, why.as_ref())?,
        })
    });
    judged.collect::<Result<_, _>>().map(RightAnswer::Choices)
}

impl Kind for Choose {
    fn solution(&self) -> Vec<Event> {
        let right = self.0.iter().position(|choice| choice.right);
        right.map(Event::Choose).into_iter().collect()
    }

    fn controls(&self) -> Controls {
        Controls::Choices(self.0.iter().map(|choice| choice.text.clone()).collect())
    }

    fn handle(&mut self, event: Event, _: Scope) -> Reaction {
        let Event::Choose(index) = event else {
            return Reaction::Ignored;
        };
        match self.0.get(index) {
            Some(KeyChoice { right: true, .. }) => Reaction::Right(Feedback::Solved),
            Some(KeyChoice { why: Some(why), .. }) => {
                Reaction::Wrong(Feedback::Says(why.clone(), Tone::Bad))
            }
            Some(_) => Reaction::Wrong(Feedback::WrongChoice),
            None => Reaction::Ignored,
        }
    }

    fn reveal(&self, _: &Context) -> Feedback {
        let right = self.0.iter().find(|choice| choice.right);
        Feedback::Told(right.map(|choice| choice.text.clone()).unwrap_or_default())
    }
}
