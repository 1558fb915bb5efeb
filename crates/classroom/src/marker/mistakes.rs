//! The class's commonest wrong answers to one exercise.

use std::cmp::Reverse;

use twoeyes_homework::roster::Student;
use twoeyes_rules::{Move, Point};
use twoeyes_scene::{Mark, Scene};
use twoeyes_tutor::lesson::{Controls, Event};

use super::replay::{Frame, widened};
use super::{Marker, Place};
use crate::gradebook::{Judged, Note};
use crate::sentences::replay as text;

/// A position in which students went wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct MissedPosition {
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
    pub fn missed_positions(&self, students: &[Student], item: usize) -> Vec<MissedPosition> {
        let mut positions: Vec<MissedPosition> = Vec::new();
        for (index, student) in students.iter().enumerate() {
            for (place, visits) in self.parts(student, item) {
                let acts = visits
                    .iter()
                    .flat_map(|visit| self.shown_acts(place, visit));
                for act in acts.take_while(|act| !act.note.finishes()) {
                    if let Some(judged) = act.note.judged().filter(|it| it.is_miss()) {
                        let (after, name, point) = self.choice(place, &act.note);
                        let position = self.position(&mut positions, place, after, act.asked);
                        position.count(WrongAnswer {
                            name,
                            point,
                            judged,
                            students: vec![index],
                            frame: act.frame,
                        });
                    }
                }
            }
        }
        positions.iter_mut().for_each(MissedPosition::finish);
        positions.sort_by_key(|position| Reverse(position.answers[0].students.len()));
        positions
    }

    /// The moves before a choice, its name, and its point.
    fn choice(&self, place: Place, note: &Note) -> (Vec<Move>, String, Option<Point>) {
        match note {
            Note::Try { line, .. } if let Some((played, before)) = line.split_last() => {
                (before.to_vec(), text::move_name(*played), played.point())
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

    /// The one of `positions` that shows `scene`. It is added if there is none.
    fn position<'a>(
        &self,
        positions: &'a mut Vec<MissedPosition>,
        place: Place,
        after: Vec<Move>,
        scene: Scene,
    ) -> &'a mut MissedPosition {
        let is_same = |old: &MissedPosition| {
            old.part == place.part
                && (old.scene.board, &old.scene.ghosts) == (scene.board, &scene.ghosts)
        };
        let index = positions
            .iter()
            .position(is_same)
            .unwrap_or(positions.len());
        if index == positions.len() {
            positions.push(MissedPosition {
                part: place.part,
                prompt: self.prompt(place),
                after,
                scene,
                answers: Vec::new(),
            });
        }
        &mut positions[index]
    }
}

impl MissedPosition {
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
