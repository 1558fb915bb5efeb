//! Checks of one puzzle.

use twoeyes_content::{ContentError, Puzzle, status_step};
use twoeyes_judge::Certainty;
use twoeyes_judge::theme::Theme;
use twoeyes_locale::t;

use super::exercise::audit;
use super::{Checked, step};

pub fn check(puzzle: &Puzzle, certainty: Certainty) -> Checked {
    if puzzle.asks_status {
        let mut checked = step::check(&status_step(puzzle), certainty);
        if puzzle.themes.iter().any(|&theme| theme != Theme::Status) {
            let cause = t!("check-status-theme");
            let error = ContentError::new(puzzle.line, cause, t!("check-status-theme-fix"));
            checked.errors.push(error);
        }
        return checked;
    }
    let mut errors = Vec::new();
    let audit = audit(
        certainty,
        &puzzle.problem,
        puzzle.outcome,
        &puzzle.themes,
        puzzle.view,
        puzzle.line,
        &mut errors,
    );
    Checked {
        errors,
        key: None,
        audit: Some(audit),
    }
}
