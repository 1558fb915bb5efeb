//! The parts that every screen is made of.

mod clipboard;
pub mod dates;
mod dialog;
mod focus;
mod icon;
mod motion;
mod page;
mod stage;
mod status;

pub use clipboard::copy_link;
pub use dialog::Dialog;
pub use focus::{Focus, watch_input_device};
pub use icon::{Glyph, Icon, IconButton};
pub use motion::pause;
pub use page::{NotFound, Page};
pub use stage::{Actions, Feedback, Say, Stage, StageBar};
pub use status::{announce, announce_moves, announce_when_drawn};
