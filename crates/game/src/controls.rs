//! What stands beside the board in each phase of a game: the prompt and the buttons.

use twoeyes_rules::Color;

use super::{Action, DeadStoneInquiry, Game, Phase, Session, Tally};

/// A button under a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Pass,
    Undo,
    Hint,
    /// Opens the menu, which the screen does.
    More,
    TakeBack,
    ShowHow,
    PlayOn,
    Accept(Color),
    Resume,
    AskWhy,
    BackToCount,
    /// Leads to the review, which the screen does.
    Review,
    PlayAgain,
    EvenGame,
}

impl Session {
    /// The buttons to show, in order. They stay the same while the players take turns.
    pub fn controls(&self) -> Vec<Control> {
        use Control::*;
        let game = self.game();
        let mut controls = match game.phase() {
            Phase::Warned { .. } => vec![TakeBack, ShowHow, PlayOn],
            Phase::Counting(it) if it.inquiry == Some(DeadStoneInquiry::Choosing) => {
                vec![BackToCount]
            }
            Phase::Counting(_) => match game.play_out() {
                Some((_, 1..)) => vec![AskWhy, BackToCount, ShowHow],
                Some(_) => vec![Accept(Color::Black), Accept(Color::White), Resume, ShowHow],
                None => vec![Accept(Color::Black), Accept(Color::White), Resume, AskWhy],
            },
            Phase::Over => vec![Review, PlayAgain, EvenGame],
            _ => vec![Pass, Undo, Hint, More],
        };
        controls.retain(|&control| match control {
            Hint => self.offers_help(),
            Accept(color) => game.is_person(color),
            More | AskWhy | Review | PlayAgain => !self.is_trial(),
            EvenGame => self.even_terms().is_some(),
            _ => true,
        });
        controls
    }

    /// Whether pressing a button that is shown would do anything.
    pub fn is_usable(&self, control: Control) -> bool {
        let game = self.game();
        match (control, game.phase()) {
            (Control::Pass | Control::Hint, _) => game.mover().is_some(),
            (Control::Undo, _) => game.can_undo(),
            (Control::Accept(color), Phase::Counting(it)) => !it.marking.accepted[color],
            (Control::AskWhy, Phase::Counting(it)) => !it.called_dead().is_empty(),
            _ => true,
        }
    }

    /// `now_ms` is the start of the next game, if this begins one.
    pub fn press(&mut self, control: Control, now_ms: u64) {
        let same_terms = || self.game().record().spec.renewed();
        match control {
            Control::Pass => self.handle(Action::Pass),
            Control::Undo | Control::TakeBack => self.handle(Action::Undo),
            Control::Hint => self.handle(Action::Hint),
            Control::ShowHow => self.handle(Action::ShowNext),
            Control::PlayOn => self.handle(Action::PlayOn),
            Control::Accept(color) => self.handle(Action::Accept(color)),
            Control::Resume => self.handle(Action::Resume),
            Control::AskWhy => self.handle(Action::AskWhy),
            Control::BackToCount => self.handle(Action::CloseInquiry),
            Control::PlayAgain => self.start_again(same_terms(), now_ms),
            Control::EvenGame => {
                self.start_again(self.even_terms().unwrap_or_else(same_terms), now_ms);
            }
            Control::More | Control::Review => {}
        }
    }
}

/// What stands above the sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Prompt {
    /// How the game is won, or a chapter's own words.
    Goal,
    Count(Tally),
}

impl Game {
    /// There is none while the coach's longer sentences, or the result, need the room.
    pub fn prompt(&self) -> Option<Prompt> {
        match &self.phase {
            _ if matches!(self.play_out(), Some((_, 1..))) => None,
            Phase::Counting(counting) => Some(Prompt::Count(counting.tally(&self.record))),
            Phase::Over => self.record.final_count().map(Prompt::Count),
            Phase::Warned { .. } => None,
            _ => self.notice.is_none().then_some(Prompt::Goal),
        }
    }

    /// Whether nobody can move until the engine has answered.
    pub fn is_busy(&self) -> bool {
        self.mover().is_none() && self.question().is_some()
    }

    /// The group that the learner is trying to save, on a board that takes the game's place.
    pub fn open_inquiry(&self) -> Option<DeadStoneInquiry> {
        use DeadStoneInquiry::{Proved, Unproved};
        match &self.phase {
            Phase::Counting(it) => it
                .inquiry
                .filter(|it| matches!(it, Proved(..) | Unproved(_))),
            _ => None,
        }
    }

    /// How many moves of a line are shown, while more are to follow by themselves.
    pub fn line_in_progress(&self) -> Option<usize> {
        match &self.phase {
            Phase::Warned { loss, shown } if (1..loss.line.len()).contains(shown) => Some(*shown),
            _ => {
                let (play_out, shown) = self.play_out()?;
                (1..play_out.line.len()).contains(&shown).then_some(shown)
            }
        }
    }
}
