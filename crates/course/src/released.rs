//! Names that were released here, and now belong to other crates or have changed.

pub use twoeyes_judge::theme;
pub use twoeyes_scene as scene;
pub use twoeyes_scene::{cursor, refusal};

pub mod authoring {
    pub use twoeyes_authoring::{
        Answer, Clues, Fit, Inference, Question, Study, Warning, glimpse, infer, study,
    };
}

pub mod check {
    pub use twoeyes_authoring::check::*;
    pub use twoeyes_authoring::check::{ItemInFile as Entry, items as entries};
}

pub mod claim {
    pub use twoeyes_content::claim::*;
}

pub mod content {
    pub use twoeyes_content::*;
}

pub mod exercise {
    pub use twoeyes_tutor::exercise::*;
}

pub mod game {
    pub use twoeyes_game::*;
}

pub mod judge {
    pub use twoeyes_judge::*;
}

pub mod lesson {
    pub use twoeyes_tutor::lesson::*;
}

pub mod progress {
    pub use twoeyes_progress::*;
    pub use twoeyes_progress::{
        KeyValueStore as Store, LogEntry as Entry, ProgressStore as Vault, RevisionItem as Item,
        RevisionQueue as Queue, UnreadableValue as Stray,
    };
}

pub mod syllabus {
    pub use twoeyes_tutor::syllabus::*;
}

pub mod text {
    pub use twoeyes_text::*;
    pub use twoeyes_tutor::training::turning;
}

pub mod training {
    pub use twoeyes_tutor::training::PuzzleQuery as Wish;
    pub use twoeyes_tutor::training::*;
}
