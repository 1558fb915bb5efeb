//! Proves content: every claim true, every exercise open at the start and solvable.
//!
//! [`items`] can be checked one by one on any thread; [`across`] checks how they fit together.

mod across;
mod closing;
mod exercise;
mod placement;
mod puzzle;
mod refutation;
mod shape;
mod step;
mod wording;

use std::collections::BTreeMap;

use serde::Serialize;

pub use across::across;
pub use placement::placement_warning;
pub use puzzle::check_puzzle;
pub use shape::Shape;

use twoeyes_content::{ContentError, ContentFile, Puzzle, Step};
use twoeyes_judge::Audit;
use twoeyes_tutor::lesson::AnswerKey;

/// A step or a puzzle, and the file that holds it.
#[derive(Clone, Copy)]
pub struct ItemInFile<'a> {
    pub file: &'a str,
    pub item: Item<'a>,
}

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Step(&'a Step),
    Puzzle(&'a Puzzle),
}

/// What checking one entry found.
#[derive(Default)]
pub struct Checked {
    pub errors: Vec<ContentError>,
    /// The answers of a step or status puzzle, if they could be worked out.
    pub key: Option<AnswerKey>,
    /// The verdicts on an exercise's moves.
    pub audit: Option<Audit>,
}

pub fn items(files: &[ContentFile]) -> Vec<ItemInFile<'_>> {
    let mut entries = Vec::new();
    for file in files {
        let steps = file.chapter.iter().flat_map(|chapter| chapter.steps());
        let demos = file.terms.iter().map(|term| &term.demo);
        let items = steps
            .chain(demos)
            .map(Item::Step)
            .chain(file.puzzles.iter().map(Item::Puzzle));
        entries.extend(items.map(|item| ItemInFile {
            file: &file.name,
            item,
        }));
    }
    entries
}

impl ItemInFile<'_> {
    pub fn id(&self) -> &str {
        match self.item {
            Item::Step(step) => &step.id,
            Item::Puzzle(puzzle) => &puzzle.id,
        }
    }

    pub fn line(&self) -> u32 {
        match self.item {
            Item::Step(step) => step.line,
            Item::Puzzle(puzzle) => puzzle.line,
        }
    }

    pub fn check(&self) -> Checked {
        let mut checked = match self.item {
            Item::Step(step) => step::check(step),
            Item::Puzzle(puzzle) => check_puzzle(puzzle),
        };
        for error in &mut checked.errors {
            error.file = self.file.to_owned();
        }
        checked.errors.dedup();
        checked
    }

    /// What is doubtful in an entry that has passed its [`check`](ItemInFile::check).
    pub fn warnings(&self, checked: &Checked) -> Vec<ContentError> {
        let (Item::Step(step), []) = (self.item, &checked.errors[..]) else {
            return Vec::new();
        };
        let warnings = closing::warning(step, checked).into_iter();
        let warnings = warnings.chain(refutation::warning(step, checked));
        warnings.map(|warning| warning.in_file(self.file)).collect()
    }
}

/// What `twoeyes check --json` prints.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Totals {
    pub chapters: usize,
    pub lessons: usize,
    pub steps: usize,
    pub interactive_steps: usize,
    pub puzzles: usize,
    /// How many puzzles show each theme. A puzzle may show several.
    pub themes: BTreeMap<&'static str, usize>,
    pub moves_judged: usize,
    pub moves_unknown: usize,
    pub errors: usize,
}

impl Totals {
    pub fn of(files: &[ContentFile], checked: &[Checked], errors: usize) -> Totals {
        let chapters = || files.iter().flat_map(|file| &file.chapter);
        let steps = || chapters().flat_map(|chapter| chapter.steps());
        let puzzles = || files.iter().flat_map(|file| &file.puzzles);
        let audits = || checked.iter().flat_map(|checked| &checked.audit);
        let mut themes = BTreeMap::new();
        for theme in puzzles().flat_map(|puzzle| &puzzle.themes) {
            *themes.entry(theme.id()).or_default() += 1;
        }
        Totals {
            chapters: chapters().count(),
            lessons: chapters().map(|chapter| chapter.lessons.len()).sum(),
            steps: steps().count(),
            interactive_steps: steps().filter(|step| step.is_interactive()).count(),
            puzzles: puzzles().count() + files.iter().flat_map(|file| &file.book_puzzles).count(),
            themes,
            moves_judged: audits().map(|audit| audit.judged).sum(),
            moves_unknown: audits().map(|audit| audit.unknown).sum(),
            errors,
        }
    }
}
