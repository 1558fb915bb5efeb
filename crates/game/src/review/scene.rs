//! What the board shows in a review.

use twoeyes_rules::{Board, Color, Move, PointSet};
use twoeyes_scene::{Mark, Scene, Tone};

use super::{Consequence, Moment, ReviewSession, Study};
use crate::scene::suggest;

impl ReviewSession {
    pub fn scene(&self) -> Scene {
        let (at, here) = (self.at(), self.record_here());
        let color = here.to_play();
        let mut scene = match self.is_in_variation() {
            true => Scene::of(&here.position, Some(color)),
            false if at == self.record().moves() => self.record().scene(),
            false => Scene::of(&self.record().position.truncated(at), Some(color)),
        };
        match self.study() {
            Some((moment, Study::Shown { is_better, .. })) => moment.draw(is_better, &mut scene),
            Some((moment, study)) => {
                suggest(&mut scene, color, moment.played(), Mark::Wrong);
                if let Study::Judging(tried) | Study::Missed(tried, _) = study
                    && tried != moment.played()
                {
                    suggest(&mut scene, color, tried, Mark::Focus);
                }
            }
            None => {
                if let Some(look) = self.look_here().filter(|_| self.is_in_variation()) {
                    suggest(&mut scene, color, look.hint.played, Mark::Focus);
                }
            }
        }
        if let Some(refusal) = self.refusal() {
            refusal.draw(&mut scene);
        }
        scene
    }
}

impl Moment {
    /// As much of a line as one diagram can show: it ends before a point is used again.
    pub(super) fn shown_turns(&self, is_better: bool, board: &Board) -> Vec<(Color, Move)> {
        let mut used = board.occupied();
        let is_new = |&(_, played): &(Color, Move)| {
            let was_used = played.point().is_some_and(|point| used.contains(point));
            used.extend(played.point());
            !was_used
        };
        self.contrast
            .line(is_better)
            .turns(self.color)
            .take_while(is_new)
            .collect()
    }

    /// The line as numbered stones, who then owns what, and what the sentence speaks of.
    fn draw(&self, is_better: bool, scene: &mut Scene) {
        (scene.last_move, scene.to_play, scene.forbidden) = (None, None, PointSet::EMPTY);
        for (number, (color, played)) in (1..).zip(self.shown_turns(is_better, &scene.board)) {
            suggest(scene, color, played, Mark::Label(format!("{number}")));
        }
        for color in Color::BOTH {
            scene.territory[color] =
                self.contrast.line(is_better).owned[color] - scene.board.stones(color);
        }
        match self.contrast.consequence {
            Some(
                Consequence::Elsewhere { points, .. }
                | Consequence::KeyPoint { points, .. }
                | Consequence::Ground { points, .. },
            ) => scene.shaded = points,
            Some(other) => scene.outline(other.stones(), Tone::Neutral),
            None => {}
        }
    }
}
