//! Names that were released here, and now belong to other crates or have changed.

pub mod assignment {
    pub use twoeyes_homework::assignment::*;
}

pub mod code {
    pub use twoeyes_homework::code::*;
}

pub mod intake {
    pub use twoeyes_homework::intake::*;
}

pub mod own {
    pub use twoeyes_authoring::{
        Draft, Editor, MAX_TEXT_CHARS, Missing, Pen, Projector, Tool, import, sheet, text, to_sgf,
    };
    pub use twoeyes_content::{CustomExercise as OwnExercise, Invalid, library};
    pub use twoeyes_tutor::exercise::{BookNote, BookRun};
}

pub mod qr {
    pub use twoeyes_homework::qr::*;
}

pub mod work {
    pub use twoeyes_homework::work::*;
}
