//! What has been asked for, and what is still missing.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use twoeyes_content::Puzzle;
use twoeyes_judge::theme::Theme;
use twoeyes_search::solver::Problem;

use crate::bank::PuzzleBank;

/// So many puzzles of one theme, within a range of ratings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quota {
    pub theme: Theme,
    pub ratings: RangeInclusive<u16>,
    pub count: usize,
}

impl Quota {
    /// How many more the bank needs.
    pub fn missing(&self, bank: &PuzzleBank) -> usize {
        let held = bank.pack(self.theme).iter();
        let held = held.filter(|puzzle| self.ratings.contains(&puzzle.rating));
        self.count.saturating_sub(held.count())
    }

    pub(crate) fn lacks(&self, puzzle: &Puzzle, bank: &PuzzleBank) -> bool {
        puzzle.themes[0] == self.theme
            && self.ratings.contains(&puzzle.rating)
            && self.missing(bank) > 0
    }
}

/// The quotas that are not yet filled.
#[derive(Clone)]
pub struct OpenQuotas<'a> {
    open: Vec<&'a Quota>,
    bank: &'a PuzzleBank,
}

impl<'a> OpenQuotas<'a> {
    pub fn of(quotas: &'a [Quota], bank: &'a PuzzleBank) -> OpenQuotas<'a> {
        let open = quotas.iter().filter(|quota| quota.missing(bank) > 0);
        OpenQuotas {
            open: open.collect(),
            bank,
        }
    }

    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        self.open.iter().map(|quota| quota.theme)
    }

    pub fn includes_any(&self, themes: &[Theme]) -> bool {
        self.themes().any(|theme| themes.contains(&theme))
    }

    /// The first theme in order of preference that is shown, and is wanted at this rating.
    pub fn pick(&self, shown: &BTreeSet<Theme>, rating: u16) -> Option<Theme> {
        let fits =
            |quota: &&&Quota| shown.contains(&quota.theme) && quota.ratings.contains(&rating);
        self.open.iter().find(fits).map(|quota| quota.theme)
    }

    pub fn drop_theme(&mut self, theme: Theme) {
        self.open.retain(|quota| quota.theme != theme);
    }

    pub fn is_new(&self, problem: &Problem) -> bool {
        !self.bank.holds(problem)
    }
}
