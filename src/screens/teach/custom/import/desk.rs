//! The files that are open, and the searches that they wait for. Back and reload open the files
//! again, and take each card that had been checked as it was left.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use twoeyes_authoring::import::{Candidate, Game};
use twoeyes_authoring::text;
use twoeyes_authoring::{Answer, Question};
use twoeyes_content::CustomExercise;
use twoeyes_content::{ContentError, Lesson};
use twoeyes_course::jobs::Request;

use super::card::Card;
use crate::platform::place::{self, Slot};
use crate::platform::worker::{Asker, WorkerFailed};
use crate::screens::teach::custom::ask;

/// Any change to the page costs the browser time for each card on it, since the `:has()` rules are
/// matched anew. So answers are shown in batches, which are further apart the more cards there are.
const PAUSE_A_CARD: Duration = Duration::from_millis(2);

/// A card, and its place: its file's key and its index there.
#[derive(Clone)]
pub struct Listed {
    pub place: (usize, usize),
    pub card: ArcRwSignal<Card>,
    /// `None` in a file that is too large for the tab to keep.
    slot: Option<Slot<Option<Card>>>,
}

#[derive(Clone, Default)]
pub struct OpenFile {
    pub key: usize,
    pub name: String,
    pub is_kept: bool,
    pub errors: ArcRwSignal<Vec<ContentError>>,
    /// How many of its steps are yet to be checked.
    pub unchecked: ArcRwSignal<usize>,
    pub lessons: Arc<[Lesson]>,
    pub games: Arc<[Game]>,
    pub cards: ArcRwSignal<Vec<Listed>>,
}

/// What it takes, besides its bytes, to list a file's cards again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Source {
    pub key: usize,
    pub name: String,
    /// The positions taken from its games: which game, and after how many moves.
    pub positions: Vec<(usize, usize)>,
}

#[derive(Clone)]
pub enum Job {
    Infer(Listed, Box<Candidate>),
    CheckPuzzle(Listed),
    CheckStep(OpenFile),
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub files: RwSignal<Vec<OpenFile>>,
    pub sources: RwSignal<Vec<Source>>,
    /// The place of the card that is in the editor.
    pub editing: RwSignal<Option<(usize, usize)>>,
    pub trying: RwSignal<Option<Lesson>>,
    /// Counted as cards change, since counting them all after each answer takes quadratic time.
    pub ticked: RwSignal<usize>,
    /// The first is the one that the worker has. Each is for the file with that key.
    queue: RwSignal<VecDeque<(usize, Question, Job)>>,
    /// The next batch.
    answered: RwSignal<Vec<(Job, Option<Answer>)>>,
    asker: Asker,
    owner: StoredValue<Owner>,
}

impl Desk {
    pub fn new() -> Desk {
        let desk = Desk {
            files: RwSignal::default(),
            sources: place::remembered("import-files", Vec::new),
            editing: place::remembered("import-editing", || None),
            trying: RwSignal::default(),
            ticked: RwSignal::default(),
            queue: RwSignal::default(),
            answered: RwSignal::default(),
            asker: Asker::new(),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        Effect::new(move || {
            let queue = desk.queue.read();
            let next = queue.front().map(|(_, question, _)| question.clone());
            let Some(question) = next.filter(|_| !desk.asker.busy()) else {
                return;
            };
            let finish = move |response| {
                if let Some((_, _, job)) = desk.queue.try_update(VecDeque::pop_front).flatten() {
                    desk.take_answer(job, ask::answer_in(response));
                }
            };
            desk.asker.ask(Request::Authoring(question.into()), finish);
        });
        desk
    }

    /// Also works once a file has been read, when no component is current.
    fn slot<T: Serialize + DeserializeOwned>(self, name: &str) -> Slot<Option<T>> {
        let name = format!("import/{name}");
        self.owner.read_value().with(|| Slot::new(&name))
    }

    /// A file's bytes, as one character each.
    pub fn bytes_slot(self, key: usize) -> Slot<Option<String>> {
        self.slot(&key.to_string())
    }

    pub fn waiting(self) -> usize {
        self.queue.read().len() + self.answered.read().len()
    }

    pub fn enqueue(self, file: &OpenFile, question: Question, job: Job) {
        self.queue.write().push_back((file.key, question, job));
    }

    /// Lists `card`. Gives `None` if this place has a card from before, which is listed instead.
    pub fn list(self, file: &OpenFile, card: Card) -> Option<Listed> {
        let index = file.cards.read_untracked().len();
        let slot = (file.is_kept).then(|| self.slot(&format!("{}/{index}", file.key)));
        let earlier: Option<Card> = slot.as_ref().and_then(Slot::get).flatten();
        let is_new = earlier.is_none();
        let card = earlier.unwrap_or(card);
        *self.ticked.write() += usize::from(card.ticked);
        let listed = Listed {
            place: (file.key, index),
            card: ArcRwSignal::new(card),
            slot,
        };
        file.cards.write().push(listed.clone());
        is_new.then_some(listed)
    }

    pub fn find(self, (key, index): (usize, usize)) -> Option<Listed> {
        let files = self.files.read_untracked();
        let file = files.iter().find(|file| file.key == key)?;
        file.cards.read_untracked().get(index).cloned()
    }

    pub fn change(self, listed: &Listed, change: impl FnOnce(&mut Card)) {
        let mut card = listed.card.write();
        let was_ticked = card.ticked;
        change(&mut card);
        let mut ticked = self.ticked.write();
        *ticked = *ticked + usize::from(card.ticked) - usize::from(was_ticked);
        if let Some(slot) = &listed.slot {
            slot.set(&Some(card.clone()));
        }
    }

    fn take_answer(self, job: Job, answer: Option<Answer>) {
        self.answered.write().push((job, answer));
        if self.queue.read_untracked().is_empty() {
            self.show_answers();
        } else if self.answered.read_untracked().len() == 1 {
            let files = self.files.read_untracked();
            let cards: usize = files.iter().map(|it| it.cards.read_untracked().len()).sum();
            set_timeout(move || self.show_answers(), PAUSE_A_CARD * cards as u32);
        }
    }

    fn show_answers(self) {
        for (job, answer) in self.answered.try_update(std::mem::take).unwrap_or_default() {
            self.finish(job, answer);
        }
    }

    fn finish(self, job: Job, answer: Option<Answer>) {
        match (job, answer) {
            (Job::Infer(listed, candidate), Some(Answer::Inference(inference))) => {
                self.change(&listed, |card| card.settle(&candidate, inference.as_ref()));
            }
            // The teacher did not wait for the verdict on the file's version.
            (Job::CheckPuzzle(listed), _) if listed.card.read_untracked().is_corrected => {}
            (Job::CheckPuzzle(listed), Some(Answer::Checked(errors))) => {
                self.change(&listed, |card| {
                    card.errors = errors.iter().map(text::content_error).collect();
                    if errors.is_empty() {
                        card.accept();
                    }
                });
            }
            // It is not kept, so that a reload asks again.
            (Job::Infer(listed, _) | Job::CheckPuzzle(listed), _) => {
                listed.card.write().errors.push(WorkerFailed.to_string());
            }
            (Job::CheckStep(file), answer) => {
                file.errors.write().extend(match answer {
                    Some(Answer::Checked(errors)) => errors,
                    _ => vec![ContentError::new(
                        1,
                        "the checker could not be run",
                        "open the file again",
                    )],
                });
                *file.unchecked.write() -= 1;
            }
        }
    }

    pub fn take_ticked(self) -> Vec<CustomExercise> {
        let files = self.files.get_untracked();
        let cards = files.iter().flat_map(|file| file.cards.get_untracked());
        let ticked = cards.filter(|listed| listed.card.read_untracked().ticked);
        let take = |listed: Listed| {
            self.change(&listed, |card| (card.ticked, card.added) = (false, true));
            listed.card.read_untracked().exercise().cloned()
        };
        ticked.filter_map(take).collect()
    }

    pub fn close(self, file: &OpenFile) {
        let key = file.key;
        self.asker.cancel();
        self.show_answers();
        self.queue.write().retain(|&(other, ..)| other != key);
        self.files.write().retain(|other| other.key != key);
        self.sources.write().retain(|other| other.key != key);
        self.bytes_slot(key).set(&None);
        for listed in file.cards.get_untracked() {
            *self.ticked.write() -= usize::from(listed.card.read_untracked().ticked);
            listed.slot.inspect(|slot| slot.set(&None));
        }
    }
}

impl OpenFile {
    pub fn holds_work(&self) -> bool {
        let cards = self.cards.read_untracked();
        cards.iter().any(|it| it.card.read_untracked().holds_work())
    }
}
