//! An assignment's items, looked up in the course and the puzzle bank.

use twoeyes_content::{Lesson, Puzzle, Step, status_step};
use twoeyes_game::GameSpec;
use twoeyes_progress::{Event, Mode, Outcome, PuzzleAttempt};
use twoeyes_rules::Board;
use twoeyes_scene::Scene;
use twoeyes_text::training::theme_name;

use crate::text;
use twoeyes_content::CustomExercise;
use twoeyes_homework::assignment::{Assignment, Item, Tag};
use twoeyes_homework::work::{Go, Work};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub title: String,
    pub is_lesson: bool,
    /// It is a puzzle of the bank, which the student's own review can bring back.
    pub is_banked: bool,
    /// A lesson's steps, or one part. None if this site does not have the item.
    pub parts: Vec<Part>,
    /// What a worksheet shows. Lessons and games have nothing to print.
    pub printed: Option<CustomExercise>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub step: Option<Tag>,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Exercise(Box<CustomExercise>),
    Step(Box<Step>),
    /// With the board that it starts from.
    Game(Box<GameSpec>, Board),
}

/// How far a student is with one entry, by their own device's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headway {
    pub begun: bool,
    pub finished: usize,
    pub of: usize,
    /// The first part that is not finished, or else the first.
    pub resume: usize,
}

impl Headway {
    pub const fn is_done(self) -> bool {
        self.of > 0 && self.finished == self.of
    }
}

/// One entry for each item. `puzzles` need only be those of the packs that it draws on.
pub fn entries<'a>(
    assignment: &Assignment,
    lessons: impl Iterator<Item = &'a Lesson>,
    puzzles: impl Iterator<Item = &'a Puzzle>,
) -> Vec<Entry> {
    let lessons: Vec<_> = lessons.map(|it| (Tag::of(&it.id), it)).collect();
    let puzzles: Vec<_> = puzzles.map(|it| (Tag::of(&it.id), it)).collect();
    let entry = |item: &Item| -> Option<Entry> {
        match item {
            Item::Lesson(tag) => {
                let found = lessons.iter().find(|(other, _)| other == tag);
                found.map(|(_, lesson)| Entry::of_lesson(lesson))
            }
            Item::Puzzle { id, .. } => {
                let found = puzzles.iter().find(|(other, _)| other == id);
                found.map(|(_, puzzle)| Entry::of_puzzle(puzzle))
            }
            Item::Own(exercise) => Some(Entry::of_exercise(exercise.id(), exercise)),
            Item::Game(game) => {
                let spec = game.spec(assignment.hints);
                let start = *spec.start().ok()?.board();
                let task = Task::Game(spec.into(), start);
                Some(Entry::single(&text::practice(*game), task))
            }
        }
    };
    let missing = || Entry {
        title: text::MISSING.to_owned(),
        is_lesson: false,
        is_banked: false,
        parts: Vec::new(),
        printed: None,
    };
    let items = assignment.items.iter();
    items.map(|it| entry(it).unwrap_or_else(missing)).collect()
}

impl Entry {
    fn single(title: &str, task: Task) -> Entry {
        Entry {
            title: title.to_owned(),
            is_lesson: false,
            is_banked: false,
            parts: vec![Part { step: None, task }],
            printed: None,
        }
    }

    fn of_lesson(lesson: &Lesson) -> Entry {
        let part = |step: &Step| Part {
            step: Some(Tag::of(&step.id)),
            task: Task::Step(step.clone().into()),
        };
        Entry {
            title: lesson.title.clone(),
            is_lesson: true,
            is_banked: false,
            parts: lesson.steps.iter().map(part).collect(),
            printed: None,
        }
    }

    fn of_puzzle(puzzle: &Puzzle) -> Entry {
        let theme = puzzle.themes.first().copied();
        let title = theme.map_or(text::PUZZLE, theme_name);
        Entry {
            is_banked: true,
            ..Entry::of_exercise(title, &CustomExercise::Proved(puzzle.clone()))
        }
    }

    fn of_exercise(title: &str, exercise: &CustomExercise) -> Entry {
        let task = match exercise {
            CustomExercise::Proved(puzzle) if puzzle.asks_status => {
                Task::Step(status_step(puzzle).into())
            }
            _ => Task::Exercise(exercise.clone().into()),
        };
        Entry {
            printed: Some(exercise.clone()),
            ..Entry::single(title, task)
        }
    }

    /// The entry that an outcome at one of its parts makes in the student's own log.
    pub fn event(&self, part: &Part, outcome: Outcome) -> Option<Event> {
        match (&self.printed, &part.task) {
            (Some(CustomExercise::Proved(puzzle)), _) if self.is_banked => {
                Some(Event::Puzzle(PuzzleAttempt {
                    id: puzzle.id.clone(),
                    theme: puzzle.themes.first()?.id().to_owned(),
                    rating: puzzle.rating,
                    outcome,
                    mode: Mode::Link,
                }))
            }
            (_, Task::Step(step)) if self.is_lesson => Some(Event::Step {
                id: step.id.clone(),
                outcome,
            }),
            _ => None,
        }
    }

    pub fn cover(&self) -> Option<Scene> {
        self.parts.first().map(Part::scene)
    }

    pub fn headway(&self, item: usize, work: &Work) -> Headway {
        let is_finished = |part: &Part| part.is_finished(item, work);
        let open = self.parts.iter().position(|part| !is_finished(part));
        Headway {
            begun: work.goes.iter().any(|go| go.item == item),
            finished: self.parts.iter().filter(|part| is_finished(part)).count(),
            of: self.parts.len(),
            resume: open.unwrap_or(0),
        }
    }
}

impl Part {
    /// The board as the part opens.
    pub fn scene(&self) -> Scene {
        match &self.task {
            Task::Exercise(exercise) => exercise.scene(),
            Task::Step(step) => step.scene(),
            Task::Game(_, start) => Scene::new(start),
        }
    }

    /// By the student's own device's word.
    pub fn is_finished(&self, item: usize, work: &Work) -> bool {
        // Work of version 1 calls a forfeit finished.
        let is_forfeit = |go: &Go| match &self.task {
            Task::Game(spec, _) => go.record(spec).is_some_and(|record| record.is_forfeit()),
            _ => false,
        };
        let mut goes = work.goes_at(item, self.step);
        goes.any(|go| go.finished && !is_forfeit(go))
    }

    /// A step that is only watched is not.
    pub fn is_marked(&self) -> bool {
        !matches!(&self.task, Task::Step(step) if !step.is_interactive())
    }
}
