//! The placement check: one question a chapter, until the first that the learner cannot do.

use serde::{Deserialize, Serialize};
use twoeyes_content::Step;
use twoeyes_progress::{Event, Progress};

use super::{Stop, Syllabus, Unit};

/// A learner's way through the check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlacementCheck {
    phase: PlacementPhase,
    /// Whether the first answer to the open question was right.
    answer: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlacementPhase {
    #[default]
    Offered,
    /// This one of [`Syllabus::placement`]. All before it were answered rightly.
    Asking(usize),
    Over {
        right: usize,
    },
}

impl PlacementCheck {
    pub fn phase(&self, syllabus: &Syllabus) -> PlacementPhase {
        match self.phase {
            PlacementPhase::Asking(right) if right >= syllabus.placement().len() => {
                PlacementPhase::Over { right }
            }
            phase => phase,
        }
    }

    pub fn begin(&mut self) {
        (self.phase, self.answer) = (PlacementPhase::Asking(0), None);
    }

    pub fn is_answered(&self) -> bool {
        self.answer.is_some()
    }

    /// Only the first answer to a question counts. Gives what to log at once, so that leaving half
    /// way loses nothing.
    #[must_use]
    pub fn answer(
        &mut self,
        is_right: bool,
        syllabus: &Syllabus,
        progress: &Progress,
    ) -> Vec<Event> {
        let (PlacementPhase::Asking(index), None) = (self.phase(syllabus), self.answer) else {
            return Vec::new();
        };
        self.answer = Some(is_right);
        syllabus.placement_events(index + usize::from(is_right), !is_right, progress)
    }

    /// Leaves the open question, which is missed if it has no answer yet. Gives what to log.
    #[must_use]
    pub fn go_on(&mut self, syllabus: &Syllabus, progress: &Progress) -> Vec<Event> {
        let events = self.answer(false, syllabus, progress);
        if let PlacementPhase::Asking(index) = self.phase {
            self.phase = match self.answer.take() {
                Some(true) => PlacementPhase::Asking(index + 1),
                _ => PlacementPhase::Over { right: index },
            };
        }
        events
    }
}

impl Syllabus {
    /// The placement check: a step from each chapter that offers one, in order.
    pub fn placement(&self) -> Vec<&Step> {
        self.placement_by_chapter().map(|(_, step)| step).collect()
    }

    /// What a learner knows who gets the first `right` steps of the placement check right: every
    /// chapter up to the last of them, as the ids that [`Progress::is_known`] is asked about.
    pub fn known_after_placement(&self, right: usize) -> Vec<String> {
        let known = &self.chapters[..self.chapters_known(right)];
        let units = known.iter().flat_map(Unit::all_of);
        units.map(|unit| unit.progress_id().to_owned()).collect()
    }

    /// What to log after `right` right answers. A check that `is_over` replaces any before it. One
    /// that may yet be left half way only adds to them.
    pub fn placement_events(&self, right: usize, is_over: bool, progress: &Progress) -> Vec<Event> {
        let lessons = self.known_after_placement(right);
        let ahead = &self.chapters[self.chapters_known(right)..];
        let mut ahead = ahead.iter().flat_map(Unit::all_of);
        let is_lower = is_over && ahead.any(|unit| progress.is_known(unit.progress_id()));
        let withdrawn = is_lower.then(Vec::new);
        let found = (right > 0 && (is_lower || !is_over)).then_some(lessons);
        let lists = withdrawn.into_iter().chain(found);
        lists.map(|lessons| Event::Placement { lessons }).collect()
    }

    /// Where that learner starts. `None` when they know it all.
    pub fn start_after_placement(&self, right: usize) -> Option<Stop<'_>> {
        let ahead = &self.chapters[self.chapters_known(right)..];
        ahead
            .iter()
            .flat_map(Unit::all_of)
            .flat_map(Unit::stops)
            .next()
    }

    fn chapters_known(&self, right: usize) -> usize {
        let last = self.placement_by_chapter().take(right).last();
        last.map_or(0, |(index, _)| index + 1)
    }

    fn placement_by_chapter(&self) -> impl Iterator<Item = (usize, &Step)> {
        let chapters = self.chapters.iter().enumerate();
        chapters
            .filter_map(|(index, chapter)| Some((index, self.step(chapter.placement.as_ref()?)?)))
    }
}
