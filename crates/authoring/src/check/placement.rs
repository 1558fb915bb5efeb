//! A chapter's question in the placement check must not be passed by luck.

use twoeyes_rules::PointSet;

use super::{Checked, Item, ItemInFile, closing};
use twoeyes_content::{ContentError, ContentFile, Step};
use twoeyes_locale::t;
use twoeyes_tutor::lesson::{Controls, StepRun};

/// A guess may be right at most once in so many times.
const LEAST_ODDS: usize = 5;

/// Warns if `entry` is the placement question of one of `files`, and is easily guessed.
pub fn placement_warning(
    files: &[ContentFile],
    entry: &ItemInFile,
    checked: &Checked,
) -> Option<ContentError> {
    let (Item::Step(step), []) = (entry.item, &checked.errors[..]) else {
        return None;
    };
    let mut chapters = files.iter().flat_map(|file| &file.chapter);
    let chapter = chapters.find(|chapter| chapter.placement.as_ref() == Some(&step.id))?;
    let (right, guesses) = odds(step, checked)?;
    (right * LEAST_ODDS > guesses).then(|| {
        let cause = t!("check-guessable", step = step.id, right, guesses);
        let fix = t!("check-guessable-fix");
        ContentError::new(chapter.line, cause, fix).in_file(entry.file)
    })
}

/// How many first answers are right, and how many the step offers.
fn odds(step: &Step, checked: &Checked) -> Option<(usize, usize)> {
    match StepRun::new(step.clone(), checked.key.clone()?).controls() {
        Controls::Choices(choices) => Some((1, choices.len())),
        Controls::Status => Some((1, 3)),
        _ => {
            let (right, scene) = (closing::accepted(step, checked), step.scene());
            let open = scene.board.empty() & scene.view.points();
            // Letters or marks on an answer turn the board into a choice among them.
            let marked = scene.marks.keys().copied().collect::<PointSet>() & open;
            let offered = if marked.intersects(right) {
                marked
            } else {
                open
            };
            Some(((right & offered).len(), offered.len()))
        }
    }
}
