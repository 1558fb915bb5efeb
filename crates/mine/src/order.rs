//! What has been asked for, and what is still missing.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use twoeyes_content::Puzzle;
use twoeyes_judge::theme::Theme;
use twoeyes_search::solver::Problem;

use crate::Bank;

/// So many puzzles of one theme, within a range of ratings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub theme: Theme,
    pub ratings: RangeInclusive<u16>,
    pub count: usize,
}

impl Order {
    /// How many more the bank needs.
    pub fn missing(&self, bank: &Bank) -> usize {
        let held = bank.pack(self.theme).iter();
        let held = held.filter(|puzzle| self.ratings.contains(&puzzle.rating));
        self.count.saturating_sub(held.count())
    }

    pub(crate) fn lacks(&self, puzzle: &Puzzle, bank: &Bank) -> bool {
        puzzle.themes[0] == self.theme
            && self.ratings.contains(&puzzle.rating)
            && self.missing(bank) > 0
    }
}

/// The orders that are not yet filled.
#[derive(Clone)]
pub struct Wants<'a> {
    open: Vec<&'a Order>,
    bank: &'a Bank,
}

impl<'a> Wants<'a> {
    pub fn of(orders: &'a [Order], bank: &'a Bank) -> Wants<'a> {
        let open = orders.iter().filter(|order| order.missing(bank) > 0);
        Wants {
            open: open.collect(),
            bank,
        }
    }

    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        self.open.iter().map(|order| order.theme)
    }

    pub fn any_of(&self, themes: &[Theme]) -> bool {
        self.themes().any(|theme| themes.contains(&theme))
    }

    /// The first theme in order of preference that is shown, and is wanted at this rating.
    pub fn pick(&self, shown: &BTreeSet<Theme>, rating: u16) -> Option<Theme> {
        let fits =
            |order: &&&Order| shown.contains(&order.theme) && order.ratings.contains(&rating);
        self.open.iter().find(fits).map(|order| order.theme)
    }

    pub fn drop_theme(&mut self, theme: Theme) {
        self.open.retain(|order| order.theme != theme);
    }

    pub fn is_new(&self, problem: &Problem) -> bool {
        !self.bank.holds(problem)
    }
}
