//! Writing exercises: the checker, the editor, the import, and sheets to print or project.

pub mod check;
mod comments;
mod convert;
mod draft;
mod editor;
mod export;
pub mod import;
mod infer;
mod projector;
mod question;
pub mod sheet;
mod study;
pub mod text;

pub use comments::MAX_TEXT_CHARS;
pub use draft::{Draft, Missing};
pub use editor::{Editor, Tool};
pub use export::to_sgf;
pub use infer::{Clues, Fit, Inference, infer};
pub use projector::{Pen, Projector, ProjectorRecord};
pub use question::{Answer, Question};
pub use study::{Study, Warning, glimpse, study};
