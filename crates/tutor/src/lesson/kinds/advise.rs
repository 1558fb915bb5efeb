//! Choosing a move where nothing can be proved, and hearing the author's view of it.

use twoeyes_content::claim::Context;
use twoeyes_content::{Advice, ContentError, Rank, Source};
use twoeyes_rules::PointSet;
use twoeyes_scene::Tone;

use super::{Kind, Reaction, Scope};
use crate::lesson::right_answer::fill;
use crate::lesson::{Event, Feedback, RightAnswer};

pub struct Advise {
    pub ranked: Vec<(Rank, PointSet, String)>,
    pub otherwise: String,
}

pub fn right_answer(
    advice: &[Advice],
    otherwise: &Source,
    context: &Context,
) -> Result<RightAnswer, ContentError> {
    // A point takes the first advice that names it, so a wide `poor` can follow a narrow `best`.
    let mut open = context.position.legal_points(context.to_play);
    let ranked = advice.iter().map(|Advice { rank, points, text }| {
        let points = open & context.points(&points.text).map_err(|why| why.at(points))?;
        open -= points;
        Ok((*rank, points, fill(context, text)?))
    });
    Ok(RightAnswer::Advice {
        ranked: ranked.collect::<Result<_, ContentError>>()?,
        otherwise: fill(context, otherwise)?,
    })
}

impl Advise {
    fn best(&self) -> impl Iterator<Item = PointSet> {
        let best = self.ranked.iter().filter(|(rank, ..)| *rank == Rank::Best);
        best.map(|&(_, points, _)| points)
    }
}

impl Kind for Advise {
    fn solution(&self) -> Vec<Event> {
        let first = self.best().find_map(|points| points.first());
        first.map(Event::Tap).into_iter().collect()
    }

    fn handle(&mut self, event: Event, mut scope: Scope) -> Reaction {
        let Event::Tap(point) = event else {
            return Reaction::Ignored;
        };
        if let Err(refusal) = scope.make(point.into()) {
            return Reaction::Refused(refusal);
        }
        match (self.ranked.iter()).find(|(_, points, _)| points.contains(point)) {
            Some((Rank::Best | Rank::Fine, _, text)) => {
                Reaction::Right(Feedback::Says(text.clone(), Tone::Good))
            }
            poor => {
                let text = poor.map_or(&self.otherwise, |(.., text)| text);
                Reaction::NotAdvised(Feedback::Says(text.clone(), Tone::Neutral))
            }
        }
    }

    fn reveal(&self, _: &Context) -> Feedback {
        Feedback::Shown(self.best().collect())
    }
}
