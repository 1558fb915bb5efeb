//! The labels of the buttons under a game.

use twoeyes_game::{Control, Game, Phase};
use twoeyes_locale::t;

pub fn control_label(game: &Game, control: Control) -> String {
    let is_disputed = matches!(game.phase(), Phase::Counting(it) if it.dispute.is_some());
    let label = match control {
        Control::Pass => t!("game-pass"),
        Control::Undo => t!("game-undo"),
        Control::Hint => t!("game-hint"),
        Control::More => t!("game-more"),
        Control::TakeBack => t!("game-take-back"),
        Control::ShowHow => t!("game-show-how"),
        Control::PlayOn => t!("game-play-on"),
        Control::Accept(color) => {
            return t!("game-accept", color, you = game.record().is_learner(color));
        }
        Control::Resume if is_disputed => t!("game-play-it-out"),
        Control::Resume => t!("game-resume"),
        Control::AskWhy => t!("game-ask-why"),
        Control::BackToCount => t!("game-back-to-count"),
        Control::Review => t!("game-review"),
        Control::PlayAgain => t!("game-play-again"),
        Control::EvenGame => t!("game-even-game"),
    };
    label.into()
}
