//! What is known of one problem in an open file.

use serde::{Deserialize, Serialize};
use twoeyes_authoring::Inference;
use twoeyes_authoring::import::Candidate;
use twoeyes_authoring::{Draft, text};
use twoeyes_content::CustomExercise;
use twoeyes_text::words::capitalised;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    /// What is pictured. It need not be sound.
    pub problem: Option<CustomExercise>,
    pub is_sound: bool,
    /// What the editor opens.
    pub draft: Option<Draft>,
    /// Changes made in the editor that have not been finished with Done.
    pub unfinished: Option<Draft>,
    pub is_corrected: bool,
    pub notes: Vec<String>,
    /// Why it is not sound.
    pub errors: Vec<String>,
    pub ticked: bool,
    pub added: bool,
}

fn sentence(why: &impl ToString) -> String {
    format!("{}.", capitalised(&why.to_string()))
}

impl Card {
    pub fn unchecked(problem: CustomExercise) -> Card {
        Card {
            name: problem.id().to_owned(),
            problem: Some(problem),
            ..Card::default()
        }
    }

    pub fn refused(name: String, why: &impl ToString) -> Card {
        Card {
            name,
            errors: vec![sentence(why)],
            ..Card::default()
        }
    }

    pub fn exercise(&self) -> Option<&CustomExercise> {
        self.problem.as_ref().filter(|_| self.is_sound)
    }

    /// Whether opening its file again would not bring it back.
    pub fn holds_work(&self) -> bool {
        self.unfinished.is_some() || self.is_corrected && !self.added
    }

    pub fn accept(&mut self) {
        (self.is_sound, self.ticked) = (true, true);
    }

    pub fn correct(&mut self, exercise: CustomExercise, draft: Draft) {
        *self = Card {
            draft: Some(draft),
            is_corrected: true,
            ..Card::unchecked(exercise)
        };
        self.accept();
    }

    pub fn settle(&mut self, candidate: &Candidate, inference: Option<&Inference>) {
        let imported = candidate.settle(inference);
        match imported.exercise {
            Ok(exercise) => {
                self.problem = Some(exercise);
                self.accept();
            }
            Err(cause) => self.errors = vec![sentence(&cause)],
        }
        self.notes = imported.notes.iter().map(text::import_note).collect();
        self.draft = Some(imported.draft);
    }
}
