//! Diagrams for paper, as a book prints them: black and white, with numbered answers.

use twoeyes_content::{BookLine, CustomExercise};
use twoeyes_rules::{Move, Point, PointSet, Rect};
use twoeyes_scene::{Mark, Scene};
use twoeyes_search::solver::Outcome;

use crate::report::SolverReport;

/// More right first moves than this are not all lettered.
const MOST_OTHER_ANSWERS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// The custom where a language tag such as `en-US` is used.
    pub fn usual_for(language: &str) -> Paper {
        match language.rsplit_once('-') {
            Some((_, "US" | "CA" | "MX" | "PH")) => Paper::Letter,
            _ => Paper::A4,
        }
    }
}

/// A point of an answer diagram, by what is written on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Number(usize),
    Letter(char),
}

impl Place {
    pub(crate) fn label(&self) -> String {
        match self {
            Place::Number(number) => number.to_string(),
            Place::Letter(letter) => letter.to_string(),
        }
    }
}

/// What the diagram cannot show. Their sentences are [`crate::text::key_caption`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// This move is played where a stone is drawn already.
    At(usize, Place),
    Passes(usize),
    AlsoRight(Vec<Place>),
    /// The best that can be had is not clean.
    Result(Outcome),
}

pub(crate) fn with_triangles(mut scene: Scene) -> Scene {
    for (stones, _) in std::mem::take(&mut scene.outlines) {
        scene.mark(stones, &Mark::Triangle);
    }
    scene
}

/// The start, with triangles on the stones at stake.
pub fn question(exercise: &CustomExercise) -> Scene {
    with_triangles(exercise.scene())
}

/// The main line in numbers. A puzzle that the solver judges takes it from `report`.
/// `None` if there is no right line to show.
pub fn answer(
    exercise: &CustomExercise,
    report: Option<&SolverReport>,
) -> Option<(Scene, Vec<Remark>)> {
    let lines: Vec<BookLine> = match exercise {
        CustomExercise::Proved(_) => report?.right_lines(),
        CustomExercise::Book(book) => book
            .lines
            .iter()
            .filter(|line| line.is_right())
            .cloned()
            .collect(),
    };
    let main = &lines.first()?.moves;
    let mut figure = Figure {
        scene: Scene::new(exercise.board()),
        places: Vec::new(),
    };
    let mut remarks = Vec::new();
    let colors = [exercise.to_play(), exercise.to_play().opponent()]
        .into_iter()
        .cycle();
    for ((number, played), color) in (1..).zip(main).zip(colors) {
        match *played {
            Move::Pass => remarks.push(Remark::Passes(number)),
            Move::Play(point) if figure.scene.board.get(point).is_some() => {
                remarks.push(Remark::At(number, figure.place(point)));
            }
            Move::Play(point) => {
                figure.scene.board.set(point, Some(color));
                figure.write(point, Place::Number(number));
            }
        }
    }
    let firsts = lines
        .iter()
        .map(|line| line.moves[0])
        .filter(|&first| first != main[0]);
    let others: PointSet = firsts.filter_map(Move::point).collect();
    if !others.is_empty() {
        let places = others
            .iter()
            .take(MOST_OTHER_ANSWERS)
            .map(|point| figure.place(point));
        remarks.push(Remark::AlsoRight(places.collect()));
    }
    remarks.extend(
        report
            .map(|report| report.outcome)
            .filter(|&outcome| outcome != Outcome::Clean)
            .map(Remark::Result),
    );
    let written = Rect::around(figure.places.iter().map(|&(point, _)| point).collect());
    figure.scene.view = written.map_or(exercise.view(), |written| written.union(exercise.view()));
    Some((figure.scene, remarks))
}

struct Figure {
    scene: Scene,
    places: Vec<(Point, Place)>,
}

impl Figure {
    fn write(&mut self, point: Point, place: Place) {
        self.scene.marks.insert(point, Mark::Label(place.label()));
        self.places.push((point, place));
    }

    /// What is written on `point`, which gets the next letter if nothing is.
    fn place(&mut self, point: Point) -> Place {
        if let Some(&(_, place)) = self.places.iter().find(|&&(at, _)| at == point) {
            return place;
        }
        let mut letters = ('a'..='z').chain('A'..='Z').map(Place::Letter);
        let free = letters.find(|letter| self.places.iter().all(|(_, place)| place != letter));
        let letter = free.unwrap_or(Place::Letter('?'));
        self.write(point, letter);
        letter
    }
}
