//! The files that are open on the import screen, and the searches that they wait for. Back and
//! reload open the files again, and take each card as it was left.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use twoeyes_content::CustomExercise;

use super::listed_file::{ListedFile, NewCard};
use super::{Candidate, Card, CardStatus, OpenError, Opened, open_file};
use crate::draft::Draft;
use crate::question::{AuthoringAnswer, AuthoringQuestion};

/// A tab has room for about five million characters, which other screens need too.
const MOST_KEPT_BYTES: usize = 1 << 20;
const MOST_KEPT_CARDS: usize = 1000;
const FILES: &str = "files";

/// What the list needs of the browser's tab: values that outlast a reload, though any may be lost.
pub trait Tab {
    fn get<T: Serialize + DeserializeOwned>(&self, name: &str) -> Option<T>;
    fn set<T: Serialize + DeserializeOwned>(&self, name: &str, value: &T);
    /// Removes every value whose name starts with `prefix`.
    fn forget(&self, prefix: &str);
    /// Reads text in an older encoding, such as Shift-JIS.
    fn decode(&self, bytes: &[u8], encoding: &str) -> Option<String>;
}

/// A file's key, and a card's index in it.
pub type CardId = (usize, usize);

/// What it takes, besides its bytes, to list a file's cards again.
#[derive(Serialize, Deserialize)]
struct KeptFile {
    key: usize,
    name: String,
    positions: Vec<(usize, usize)>,
}

struct Check {
    question: AuthoringQuestion,
    file: usize,
    /// `None` for a step.
    card: Option<usize>,
    candidate: Option<Box<Candidate>>,
}

pub struct ImportList<T> {
    tab: T,
    files: BTreeMap<usize, ListedFile>,
    checks: VecDeque<Check>,
}

impl<T: Tab> ImportList<T> {
    /// With the files that `tab` had open.
    pub fn new(tab: T) -> ImportList<T> {
        let kept: Vec<KeptFile> = tab.get(FILES).unwrap_or_default();
        if kept.is_empty() {
            // If only the list of files was lost, its cards must not pass for those of the next.
            tab.forget("");
        }
        let mut list = ImportList {
            tab,
            files: BTreeMap::new(),
            checks: VecDeque::new(),
        };
        for KeptFile {
            key,
            name,
            positions,
        } in kept
        {
            let text: Option<String> = list.tab.get(&bytes_name(key));
            let bytes: Option<Vec<u8>> = text.map(|it| it.chars().map(|c| c as u8).collect());
            list.list_file(key, name, bytes.as_deref().ok_or(OpenError::NotKept));
            for (game, moves) in positions {
                list.list_position(key, game, moves);
            }
        }
        list
    }

    /// By their keys, in the order in which they were opened.
    pub const fn files(&self) -> &BTreeMap<usize, ListedFile> {
        &self.files
    }

    pub fn card(&self, (file, index): CardId) -> Option<&Arc<Card>> {
        self.files.get(&file)?.cards.get(index)
    }

    pub fn cards(&self) -> impl Iterator<Item = &Arc<Card>> {
        self.files.values().flat_map(|file| &file.cards)
    }

    /// Each file has a name, and its bytes unless they could not be read. A lesson or puzzle file
    /// takes the place of its namesake, unless that holds work.
    pub fn open(&mut self, files: Vec<(String, Option<Vec<u8>>)>) {
        for (name, bytes) in files {
            let key = self.files.last_key_value().map_or(0, |(last, _)| last + 1);
            self.list_file(key, name, bytes.as_deref().ok_or(OpenError::NotRead));
            if let Some(bytes) = bytes.filter(|_| self.files[&key].is_kept) {
                let text: String = bytes.into_iter().map(char::from).collect();
                self.tab.set(&bytes_name(key), &text);
            }
        }
        self.keep_files();
    }

    /// Makes a card of the position after so many moves of one of a file's games.
    pub fn take_position(&mut self, file: usize, game: usize, moves: usize) {
        self.list_position(file, game, moves);
        self.keep_files();
    }

    pub fn close(&mut self, key: usize) {
        self.remove(key);
        self.keep_files();
    }

    /// How many searches are left.
    pub fn waiting(&self) -> usize {
        self.checks.len()
    }

    pub fn question(&self) -> Option<&AuthoringQuestion> {
        self.checks.front().map(|check| &check.question)
    }

    /// Takes the answer to [`ImportList::question`], or `None` if no worker gave one.
    pub fn receive(&mut self, answer: Option<AuthoringAnswer>) {
        let Some(check) = self.checks.pop_front() else {
            return;
        };
        let Some(index) = check.card else {
            return self.receive_for_step(check.file, answer);
        };
        self.change((check.file, index), |card| {
            match (answer, check.candidate) {
                // The teacher has corrected it without waiting.
                _ if !card.needs_check() => {}
                (Some(AuthoringAnswer::Inference(inference)), Some(candidate)) => {
                    card.settle(&candidate, inference.as_ref());
                }
                (Some(AuthoringAnswer::Checked(errors)), _) if errors.is_empty() => card.accept(),
                (Some(AuthoringAnswer::Checked(errors)), _) => {
                    card.status = CardStatus::Mistakes(errors)
                }
                _ => card.status = CardStatus::NotChecked,
            }
        });
    }

    pub fn tick(&mut self, id: CardId, is_ticked: bool) {
        self.change(id, |card| {
            card.is_ticked = is_ticked && card.exercise().is_some()
        });
    }

    /// Keeps what is in the editor for the next time, or with `None` discards it.
    pub fn edit(&mut self, id: CardId, draft: Option<Draft>) {
        self.change(id, |card| {
            card.unfinished = draft.filter(|it| Some(it) != card.draft.as_ref())
        });
    }

    pub fn correct(&mut self, id: CardId, exercise: CustomExercise, draft: Draft) {
        self.change(id, |card| *card = Card::corrected(exercise, draft));
    }

    /// The exercises of the ticked cards, which now count as added.
    pub fn take_ticked(&mut self) -> Vec<CustomExercise> {
        let mut ticked = Vec::new();
        for (&key, file) in &self.files {
            let cards = file
                .cards
                .iter()
                .enumerate()
                .filter(|(_, card)| card.is_ticked);
            ticked.extend(cards.map(|(index, _)| (key, index)));
        }
        let take = |id| {
            self.change(id, |card| {
                (card.is_ticked, card.status) = (false, CardStatus::Added)
            });
            self.card(id)?.problem.clone()
        };
        ticked.into_iter().filter_map(take).collect()
    }

    fn list_file(&mut self, key: usize, name: String, bytes: Result<&[u8], OpenError>) {
        let is_small = bytes
            .as_ref()
            .is_ok_and(|bytes| bytes.len() <= MOST_KEPT_BYTES);
        let opened =
            bytes.and_then(|bytes| open_file(&name, bytes, |it| self.tab.decode(bytes, it)));
        if let Ok((Opened::Content(_), _)) = opened
            && let Some((&earlier, _)) =
                (self.files.iter()).find(|(_, file)| file.name == name && !file.holds_work())
        {
            self.remove(earlier);
        }
        let mut file = ListedFile {
            name,
            ..ListedFile::default()
        };
        let (cards, steps) = file.take_in(opened);
        file.is_kept = is_small && cards.len() + file.games.len() <= MOST_KEPT_CARDS;
        self.files.insert(key, file);
        self.checks.extend(steps.into_iter().map(|step| Check {
            question: AuthoringQuestion::CheckStep(step.into()),
            file: key,
            card: None,
            candidate: None,
        }));
        cards.into_iter().for_each(|card| self.list_card(key, card));
    }

    fn list_position(&mut self, key: usize, game: usize, moves: usize) {
        if let Some(file) = self.files.get_mut(&key)
            && let Some(card) = file
                .games
                .get(game)
                .map(|it| NewCard::of_position(it, moves))
        {
            file.positions.push((game, moves));
            self.list_card(key, card);
        }
    }

    /// A card that the tab has kept for this place is listed instead.
    fn list_card(&mut self, key: usize, new: NewCard) {
        let Some(file) = self.files.get_mut(&key) else {
            return;
        };
        let index = file.cards.len();
        let kept: Option<Card> = file
            .is_kept
            .then(|| self.tab.get(&card_name((key, index))))
            .flatten();
        let mut card = kept.unwrap_or(new.card);
        if let Some(question) = new.question.filter(|_| card.needs_check()) {
            card.status = CardStatus::Waiting;
            self.checks.push_back(Check {
                question,
                file: key,
                card: Some(index),
                candidate: new.candidate,
            });
        }
        file.cards.push(card.into());
    }

    fn receive_for_step(&mut self, key: usize, answer: Option<AuthoringAnswer>) {
        if let Some(file) = self.files.get_mut(&key) {
            file.steps_to_check -= 1;
            match answer {
                Some(AuthoringAnswer::Checked(errors)) => file.add_errors(errors),
                _ => file.has_unchecked_steps = true,
            }
        }
    }

    fn change(&mut self, id: CardId, change: impl FnOnce(&mut Card)) {
        let Some(file) = self.files.get_mut(&id.0) else {
            return;
        };
        if let Some(card) = file.cards.get_mut(id.1).filter(|it| it.problem.is_some()) {
            change(Arc::make_mut(card));
            if file.is_kept {
                self.tab.set(&card_name(id), &**card);
            }
        }
    }

    fn remove(&mut self, key: usize) {
        self.checks.retain(|check| check.file != key);
        self.files.remove(&key);
        self.tab.forget(&folder(key));
    }

    fn keep_files(&self) {
        let kept = self.files.iter().map(|(&key, file)| KeptFile {
            key,
            name: file.name.clone(),
            positions: file.positions.clone(),
        });
        self.tab.set(FILES, &kept.collect::<Vec<_>>());
    }
}

/// What the names of a file's values start with.
fn folder(file: usize) -> String {
    format!("{file}/")
}

/// The bytes are kept as one character each.
fn bytes_name(file: usize) -> String {
    folder(file) + "bytes"
}

fn card_name((file, index): CardId) -> String {
    folder(file) + &index.to_string()
}
