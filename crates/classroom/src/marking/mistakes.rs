//! The class's commonest wrong answers to one exercise.

use std::cmp::Reverse;

use twoeyes_rules::{Move, Point};
use twoeyes_scene::{Mark, Scene};
use twoeyes_tutor::lesson::{Controls, Event};

use super::replay::{Frame, widened};
use super::{Judged, Marker, Note, Place, Student};
use crate::text::replay as text;

/// A position in which students went wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Stumble {
    pub part: usize,
    pub prompt: String,
    /// The moves that led to it.
    pub after: Vec<Move>,
    /// Each wrong point carries the number of students who chose it.
    pub scene: Scene,
    /// The commonest first.
    pub answers: Vec<WrongAnswer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrongAnswer {
    pub name: String,
    pub point: Option<Point>,
    pub judged: Judged,
    /// Each is counted once, however often they tried it.
    pub students: Vec<usize>,
    /// What comes of it.
    pub frame: Frame,
}

impl Marker {
    /// The worst first. As in the grid, nothing after a student's first success counts.
    pub fn stumbles(&self, students: &[Student], item: usize) -> Vec<Stumble> {
        let mut stumbles: Vec<Stumble> = Vec::new();
        for (index, student) in students.iter().enumerate() {
            for (place, goes) in self.parts(student, item) {
                let moments = goes.iter().flat_map(|go| self.moments(place, go));
                for mut moment in moments.take_while(|moment| !moment.note.finishes()) {
                    let (Some(judged), Some(frame)) = (moment.note.judged(), moment.frames.pop())
                    else {
                        continue;
                    };
                    if judged.is_miss() {
                        let (after, name, point) = self.choice(place, &moment.note);
                        let stumble = self.stumble(&mut stumbles, place, after, moment.asked);
                        stumble.count(WrongAnswer {
                            name,
                            point,
                            judged,
                            students: vec![index],
                            frame,
                        });
                    }
                }
            }
        }
        stumbles.iter_mut().for_each(Stumble::finish);
        stumbles.sort_by_key(|stumble| Reverse(stumble.answers[0].students.len()));
        stumbles
    }

    /// The moves before a choice, its name, and its point.
    fn choice(&self, place: Place, note: &Note) -> (Vec<Move>, String, Option<Point>) {
        match note {
            Note::Try { line, .. } if let Some((played, before)) = line.split_last() => {
                (before.to_vec(), played.to_string(), played.point())
            }
            Note::Answer { event, .. } => {
                let controls = self.run(place).map(|run| run.controls());
                let name = text::event(*event, &controls.unwrap_or(Controls::Finished));
                match *event {
                    Event::Tap(point) => (Vec::new(), name, Some(point)),
                    _ => (Vec::new(), name, None),
                }
            }
            _ => Default::default(),
        }
    }

    fn stumble<'a>(
        &self,
        stumbles: &'a mut Vec<Stumble>,
        place: Place,
        after: Vec<Move>,
        scene: Scene,
    ) -> &'a mut Stumble {
        let is_same = |old: &Stumble| {
            old.part == place.part
                && (old.scene.board, &old.scene.ghosts) == (scene.board, &scene.ghosts)
        };
        let index = stumbles.iter().position(is_same).unwrap_or(stumbles.len());
        if index == stumbles.len() {
            stumbles.push(Stumble {
                part: place.part,
                prompt: self.prompt(place),
                after,
                scene,
                answers: Vec::new(),
            });
        }
        &mut stumbles[index]
    }
}

impl Stumble {
    fn count(&mut self, answer: WrongAnswer) {
        match self.answers.iter_mut().find(|old| old.name == answer.name) {
            Some(old) => {
                old.students.extend(answer.students);
                old.students.dedup();
            }
            None => self.answers.push(answer),
        }
    }

    fn finish(&mut self) {
        const MOST_SHOWN: usize = 999;
        self.answers
            .sort_by_key(|answer| Reverse(answer.students.len()));
        let scene = &mut self.scene;
        let size = scene.board.size();
        scene.captures = None;
        // Other numbers and letters would be taken for counts.
        (scene.marks).retain(|_, mark| !matches!(mark, Mark::Label(_)));
        for answer in &self.answers {
            if let Some(point) = answer.point.filter(|point| point.is_on(size)) {
                let count = answer.students.len().min(MOST_SHOWN);
                scene.marks.insert(point, Mark::Label(count.to_string()));
                if let (None, Some(color)) =
                    (scene.board.get(point), answer.frame.scene.board.get(point))
                {
                    scene.ghosts.insert(point, color);
                }
                scene.view = widened(scene.view, point.into(), size);
            }
        }
    }
}
