//! The parts that every screen is made of.

mod dialog;
mod icon;
mod motion;
mod page;
mod stage;
mod status;

pub use dialog::Dialog;
pub use icon::{Glyph, Icon, IconButton};
pub use motion::pause;
pub use page::{NotFound, Page};
pub use stage::{Actions, Feedback, Say, Stage, StageBar};
pub use status::announce;
