//! One file on the import screen: its cards as the file has them, and the checks that they need.

use std::sync::Arc;

use twoeyes_content::{ContentError, ContentFile, CustomExercise, Lesson, Step, library};

use super::{Candidate, Card, CardStatus, Cause, Found, Game, OpenError, Opened, Titles};
use crate::check;
use crate::question::AuthoringQuestion;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListedFile {
    pub name: String,
    /// The checker's, in the order of their lines.
    pub errors: Vec<ContentError>,
    /// Some of its steps could not be put to the checker.
    pub has_unchecked_steps: bool,
    pub lessons: Vec<Lesson>,
    pub games: Vec<Arc<Game>>,
    /// A card that changes gets a new allocation, so a screen can tell which to draw again.
    pub cards: Vec<Arc<Card>>,
    pub(super) steps_to_check: usize,
    /// The positions taken from its games: which game, and after how many moves.
    pub(super) positions: Vec<(usize, usize)>,
    /// It is small enough for the tab to keep.
    pub(super) is_kept: bool,
}

/// A card that is yet to be listed.
pub(super) struct NewCard {
    pub card: Card,
    pub question: Option<AuthoringQuestion>,
    /// What an inferred goal is held against.
    pub candidate: Option<Box<Candidate>>,
}

impl ListedFile {
    /// Whether it has lessons, and the checker has passed them all.
    pub const fn has_proved_lessons(&self) -> bool {
        let is_checked = self.steps_to_check == 0 && !self.has_unchecked_steps;
        is_checked && self.errors.is_empty() && !self.lessons.is_empty()
    }

    /// Whether closing it would lose something that the teacher has done.
    pub fn holds_work(&self) -> bool {
        self.cards.iter().any(|card| card.holds_work())
    }

    pub(super) fn add_errors(&mut self, errors: Vec<ContentError>) {
        self.errors.extend(errors);
        self.errors.sort_by_key(|error| error.line);
    }

    /// Takes the lessons and games, and gives the cards to list and the steps to check.
    pub(super) fn take_in(
        &mut self,
        opened: Result<(Opened, Titles), OpenError>,
    ) -> (Vec<NewCard>, Vec<Step>) {
        match opened {
            Ok((Opened::Sgf(found), _)) => (self.take_in_found(found), Vec::new()),
            Ok((Opened::Content(content), titles)) => self.take_in_content(*content, &titles),
            Err(why) => {
                let card = Card::without_problem(String::new(), CardStatus::NotOpened(why));
                (vec![NewCard::settled(card)], Vec::new())
            }
        }
    }

    fn take_in_found(&mut self, found: Vec<Found>) -> Vec<NewCard> {
        let mut cards = Vec::new();
        for found in found {
            match found {
                Found::Game(game) => self.games.push(game.into()),
                Found::Problem(candidate) => cards.push(NewCard::of_candidate(*candidate)),
                Found::Refused { id, cause } => cards.push(NewCard::refused(id, cause)),
            }
        }
        cards
    }

    fn take_in_content(
        &mut self,
        content: ContentFile,
        titles: &Titles,
    ) -> (Vec<NewCard>, Vec<Step>) {
        let across = check::across(std::slice::from_ref(&content));
        self.add_errors([content.errors, across].concat());
        self.lessons = content.chapter.map(|it| it.lessons).unwrap_or_default();
        let steps = self.lessons.iter().flat_map(|lesson| lesson.steps.clone());
        let steps: Vec<Step> = steps
            .chain(content.terms.into_iter().map(|it| it.demo))
            .collect();
        self.steps_to_check = steps.len();
        let proved = content.puzzles.into_iter().map(CustomExercise::Proved);
        let books = content.book_puzzles.into_iter().map(CustomExercise::Book);
        let card = |mut exercise: CustomExercise| {
            if let Some(title) = titles.get(exercise.id()) {
                exercise.set_id(library::title_from(title));
            }
            NewCard::of_entry(exercise)
        };
        (proved.chain(books).map(card).collect(), steps)
    }
}

impl NewCard {
    const fn settled(card: Card) -> NewCard {
        NewCard {
            card,
            question: None,
            candidate: None,
        }
    }

    fn refused(name: String, cause: Cause) -> NewCard {
        NewCard::settled(Card::without_problem(name, CardStatus::Refused(cause)))
    }

    pub fn of_position(game: &Game, moves: usize) -> NewCard {
        match game.position(moves) {
            Ok(candidate) => NewCard::of_candidate(candidate),
            Err(cause) => NewCard::refused(game.position_id(moves), cause),
        }
    }

    fn of_candidate(candidate: Candidate) -> NewCard {
        let mut card = Card::waiting(CustomExercise::Book(candidate.book.clone()));
        let question = candidate.evidence().map(AuthoringQuestion::Infer);
        if question.is_none() {
            card.settle(&candidate, None);
        }
        NewCard {
            card,
            question,
            candidate: Some(candidate.into()),
        }
    }

    fn of_entry(exercise: CustomExercise) -> NewCard {
        let mut card = Card::of_entry(exercise.clone());
        let CustomExercise::Proved(puzzle) = exercise else {
            card.accept();
            return NewCard::settled(card);
        };
        let line = puzzle.line;
        NewCard {
            card,
            question: Some(AuthoringQuestion::CheckPuzzle(puzzle, line)),
            candidate: None,
        }
    }
}
