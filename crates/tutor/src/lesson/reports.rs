//! What the screen around a step hears of it.

use twoeyes_progress::Outcome;

/// Lets through the first hint, the first miss and the first finish, and nothing after that.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reports {
    last: Option<Outcome>,
    hinted: bool,
}

impl Reports {
    /// Whether to report this outcome.
    pub fn outcome(&mut self, outcome: Outcome) -> bool {
        let is_news = (self.last).is_none_or(|last| last == Outcome::Missed && outcome != last);
        if is_news {
            self.last = Some(outcome);
        }
        is_news
    }

    /// Whether to report that a hint was taken.
    pub fn hint(&mut self) -> bool {
        !std::mem::replace(&mut self.hinted, true) && self.last.is_none()
    }
}
