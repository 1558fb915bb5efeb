//! The files that are open, and the searches that they wait for.

use std::collections::VecDeque;
use std::sync::Arc;

use leptos::prelude::*;
use twoeyes_classroom::own::import::{Candidate, Cause, Found, Game};
use twoeyes_classroom::own::{Draft, OwnExercise, text};
use twoeyes_course::authoring::{Answer, Inference, Question};
use twoeyes_course::check;
use twoeyes_course::content::{ContentError, ContentFile, Lesson, Step};
use twoeyes_course::jobs::Request;
use twoeyes_course::scene::Scene;
use twoeyes_course::text::words::capitalised;

use crate::teach::own::ask;
use crate::worker::{Asker, WorkerFailed};

/// One problem of a file.
#[derive(Clone, Default)]
pub struct Card {
    pub name: String,
    pub scene: Option<Scene>,
    /// What the editor opens.
    pub draft: Option<Draft>,
    /// Only once it is known to be sound.
    pub exercise: Option<OwnExercise>,
    pub notes: Vec<String>,
    /// Why there is no exercise.
    pub errors: Vec<String>,
    pub ticked: bool,
    pub added: bool,
}

#[derive(Clone, Default)]
pub struct OpenFile {
    pub key: usize,
    pub name: String,
    pub errors: ArcRwSignal<Vec<ContentError>>,
    /// How many of its steps are yet to be checked.
    pub unchecked: ArcRwSignal<usize>,
    pub lessons: Arc<[Lesson]>,
    pub games: Arc<[Game]>,
    pub cards: ArcRwSignal<Vec<ArcRwSignal<Card>>>,
}

/// What takes the list's place for a while.
#[derive(Clone)]
pub enum Aside {
    Correcting(ArcRwSignal<Card>, Box<Draft>),
    Lesson(Lesson),
}

#[derive(Clone)]
enum Job {
    Infer(ArcRwSignal<Card>, Box<Candidate>),
    CheckPuzzle(ArcRwSignal<Card>, Box<OwnExercise>),
    CheckStep(OpenFile),
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub files: RwSignal<Vec<OpenFile>>,
    pub aside: RwSignal<Option<Aside>>,
    /// The first is the one that the worker has. Each is for the file with that key.
    queue: RwSignal<VecDeque<(usize, Question, Job)>>,
    opened: StoredValue<usize>,
    asker: Asker,
}

impl Card {
    fn refused(name: String, why: &impl ToString) -> Card {
        Card {
            name,
            errors: vec![format!("{}.", capitalised(&why.to_string()))],
            ..Card::default()
        }
    }

    fn accept(&mut self, exercise: OwnExercise) {
        (self.scene, self.ticked, self.added) = (Some(exercise.scene()), true, false);
        self.exercise = Some(exercise);
    }

    pub fn correct(&mut self, exercise: OwnExercise, draft: Draft) {
        *self = Card {
            name: exercise.id().to_owned(),
            draft: Some(draft),
            ..Card::default()
        };
        self.accept(exercise);
    }

    fn settle(&mut self, candidate: &Candidate, inference: Option<&Inference>) {
        let imported = candidate.settle(inference);
        match imported.exercise {
            Ok(exercise) => self.accept(exercise),
            Err(cause) => self.errors = Card::refused(String::new(), &cause).errors,
        }
        self.notes = imported.notes.iter().map(text::import_note).collect();
        self.draft = Some(imported.draft);
    }
}

impl Job {
    fn finish(self, answer: Option<Answer>) {
        let errors = |answer| match answer {
            Some(Answer::Checked(errors)) => errors,
            _ => vec![ContentError::new(
                1,
                "the checker could not be run",
                "open the file again",
            )],
        };
        match (self, answer) {
            (Job::Infer(card, candidate), Some(Answer::Inference(inference))) => {
                card.write().settle(&candidate, inference.as_ref());
            }
            (Job::Infer(card, _), _) => card.write().errors.push(WorkerFailed.to_string()),
            (Job::CheckPuzzle(card, exercise), answer) => {
                let mut card = card.write();
                card.errors = errors(answer).iter().map(text::content_error).collect();
                if card.errors.is_empty() {
                    card.accept(*exercise);
                }
            }
            (Job::CheckStep(file), answer) => {
                file.errors.write().extend(errors(answer));
                *file.unchecked.write() -= 1;
            }
        }
    }
}

impl Desk {
    pub fn new() -> Desk {
        let desk = Desk {
            files: RwSignal::default(),
            aside: RwSignal::default(),
            queue: RwSignal::default(),
            opened: StoredValue::new(0),
            asker: Asker::new(),
        };
        Effect::new(move || {
            let next = desk
                .queue
                .read()
                .front()
                .map(|(_, question, _)| question.clone());
            let Some(question) = next.filter(|_| !desk.asker.busy()) else {
                return;
            };
            desk.asker
                .ask(Request::Authoring(question.into()), move |response| {
                    if let Some((_, _, job)) = desk.queue.try_update(VecDeque::pop_front).flatten()
                    {
                        job.finish(ask::answer_in(response));
                    }
                });
        });
        desk
    }

    pub fn waiting(self) -> usize {
        self.queue.read().len()
    }

    pub fn ticked(self) -> Vec<ArcRwSignal<Card>> {
        let cards = self
            .files
            .get()
            .into_iter()
            .flat_map(|file| file.cards.get());
        cards.filter(|card| card.read().ticked).collect()
    }

    pub fn take_ticked(self) -> Vec<OwnExercise> {
        let take = |card: ArcRwSignal<Card>| {
            let mut card = card.write();
            (card.ticked, card.added) = (false, true);
            card.exercise.clone()
        };
        self.ticked().into_iter().filter_map(take).collect()
    }

    pub fn close(self, key: usize) {
        self.asker.cancel();
        self.queue.write().retain(|&(file, ..)| file != key);
        self.files.write().retain(|file| file.key != key);
    }

    fn list(self, mut file: OpenFile) -> OpenFile {
        *self.opened.write_value() += 1;
        file.key = self.opened.get_value();
        self.files.write().push(file.clone());
        file
    }

    /// Closes an earlier reading of a file that has been mended and opened again.
    pub fn close_named(self, name: &str) {
        let earlier = self
            .files
            .get_untracked()
            .into_iter()
            .filter(|file| file.name == name);
        earlier.for_each(|file| self.close(file.key));
    }

    pub fn refuse(self, name: String, why: &impl ToString) {
        let card = ArcRwSignal::new(Card::refused("Not opened".to_owned(), why));
        self.list(OpenFile {
            name,
            cards: ArcRwSignal::new(vec![card]),
            ..OpenFile::default()
        });
    }

    pub fn open_sgf(self, name: String, found: Vec<Found>) {
        let (mut games, mut problems) = (Vec::new(), Vec::new());
        for found in found {
            match found {
                Found::Game(game) => games.push(game),
                Found::Problem(candidate) => {
                    problems.push((candidate.book.id.clone(), Ok(*candidate)))
                }
                Found::Refused { id, cause } => problems.push((id, Err(cause))),
            }
        }
        let file = self.list(OpenFile {
            name,
            games: games.into(),
            ..OpenFile::default()
        });
        for (name, candidate) in problems {
            self.add_problem(&file, name, candidate);
        }
    }

    pub fn add_problem(self, file: &OpenFile, name: String, candidate: Result<Candidate, Cause>) {
        let card = ArcRwSignal::new(match &candidate {
            Ok(candidate) => {
                let scene = OwnExercise::Book(candidate.book.clone()).scene();
                Card {
                    name,
                    scene: Some(scene),
                    ..Card::default()
                }
            }
            Err(cause) => Card::refused(name, cause),
        });
        file.cards.write().push(card.clone());
        let Ok(candidate) = candidate else { return };
        match candidate.clues() {
            Some(clues) => self.enqueue(
                file,
                Question::Infer(clues),
                Job::Infer(card, candidate.into()),
            ),
            None => card.write().settle(&candidate, None),
        }
    }

    pub fn open_content(self, content: ContentFile) {
        let lessons = content
            .chapter
            .iter()
            .flat_map(|chapter| chapter.lessons.clone());
        let across = check::across(std::slice::from_ref(&content));
        let file = self.list(OpenFile {
            name: content.name.clone(),
            errors: ArcRwSignal::new([&content.errors[..], &across].concat()),
            lessons: lessons.collect(),
            ..OpenFile::default()
        });
        let steps = file.lessons.iter().flat_map(|lesson| &lesson.steps);
        for step in steps.chain(content.terms.iter().map(|term| &term.demo)) {
            *file.unchecked.write() += 1;
            self.enqueue(
                &file,
                Question::CheckStep(Step::clone(step).into()),
                Job::CheckStep(file.clone()),
            );
        }
        let proved = content.puzzles.into_iter().map(OwnExercise::Proved);
        for exercise in proved.chain(content.book_puzzles.into_iter().map(OwnExercise::Book)) {
            let card = ArcRwSignal::new(Card {
                name: exercise.id().to_owned(),
                scene: Some(exercise.scene()),
                draft: exercise.is_editable().then(|| Draft::from(&exercise)),
                ..Card::default()
            });
            file.cards.write().push(card.clone());
            match &exercise {
                OwnExercise::Proved(puzzle) => {
                    let question = Question::CheckPuzzle(puzzle.clone(), puzzle.line);
                    self.enqueue(&file, question, Job::CheckPuzzle(card, exercise.into()));
                }
                OwnExercise::Book(_) => card.write().accept(exercise),
            }
        }
    }

    fn enqueue(self, file: &OpenFile, question: Question, job: Job) {
        self.queue.write().push_back((file.key, question, job));
    }
}
