//! What is known of one problem on the import screen.

use serde::{Deserialize, Serialize};
use twoeyes_content::{ContentError, CustomExercise};

use super::{Candidate, Cause, Note, OpenError};
use crate::draft::Draft;
use crate::infer::Inference;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    pub name: String,
    pub status: CardStatus,
    /// What is pictured. It need not be sound.
    pub problem: Option<CustomExercise>,
    pub notes: Vec<Note>,
    /// What the editor opens.
    pub draft: Option<Draft>,
    /// Changes made in the editor that have not been finished with Done.
    pub unfinished: Option<Draft>,
    pub is_ticked: bool,
    is_corrected: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum CardStatus {
    #[default]
    Waiting,
    /// No worker answered. A reload asks again.
    NotChecked,
    Sound,
    /// It is sound, and in the library.
    Added,
    /// Neither the file nor the solver has one. The editor can mend that.
    NoAnswer,
    Mistakes(Vec<ContentError>),
    // The last two never change, so they are never stored.
    #[serde(skip)]
    Refused(Cause),
    /// The card stands for a whole file.
    #[serde(skip)]
    NotOpened(OpenError),
}

impl Card {
    pub(super) fn waiting(problem: CustomExercise) -> Card {
        Card {
            name: problem.id().to_owned(),
            problem: Some(problem),
            ..Card::default()
        }
    }

    pub(super) fn without_problem(name: String, status: CardStatus) -> Card {
        Card {
            name,
            status,
            ..Card::default()
        }
    }

    /// For an entry of a puzzle file.
    pub(super) fn of_entry(exercise: CustomExercise) -> Card {
        Card {
            draft: exercise.is_editable().then(|| Draft::from(&exercise)),
            ..Card::waiting(exercise)
        }
    }

    pub(super) fn corrected(exercise: CustomExercise, draft: Draft) -> Card {
        let mut card = Card {
            draft: Some(draft),
            is_corrected: true,
            ..Card::waiting(exercise)
        };
        card.accept();
        card
    }

    /// The problem, if it is sound.
    pub fn exercise(&self) -> Option<&CustomExercise> {
        let is_sound = matches!(self.status, CardStatus::Sound | CardStatus::Added);
        self.problem.as_ref().filter(|_| is_sound)
    }

    pub(super) const fn needs_check(&self) -> bool {
        matches!(self.status, CardStatus::Waiting | CardStatus::NotChecked)
    }

    /// Whether opening its file again would not bring it back.
    pub(super) fn holds_work(&self) -> bool {
        self.unfinished.is_some() || self.is_corrected && self.status != CardStatus::Added
    }

    pub(super) fn accept(&mut self) {
        (self.status, self.is_ticked) = (CardStatus::Sound, true);
    }

    pub(super) fn settle(&mut self, candidate: &Candidate, inference: Option<&Inference>) {
        let imported = candidate.settle(inference);
        (self.notes, self.draft) = (imported.notes, Some(imported.draft));
        match imported.exercise {
            Ok(exercise) => {
                self.problem = Some(exercise);
                self.accept();
            }
            Err(_) => self.status = CardStatus::NoAnswer,
        }
    }
}
