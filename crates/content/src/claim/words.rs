//! The words of a formula, and the small things that they name: points, stones, colours, goals.

use std::str::FromStr;

use twoeyes_locale::t;
use twoeyes_rules::{Color, Group, Point};
use twoeyes_search::solver::{Goal, Problem};

use super::{ClaimError, ClaimResult, Context};

#[derive(Clone)]
pub struct Words<'a> {
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(formula: &'a str) -> Words<'a> {
        Words { rest: formula }
    }

    pub fn peek(&self) -> &'a str {
        self.rest.split_whitespace().next().unwrap_or_default()
    }

    /// The next word, or nothing at the end.
    pub fn take(&mut self) -> &'a str {
        let word = self.peek();
        self.rest = &self.rest.trim_start()[word.len()..];
        word
    }

    /// Takes the next word if it is `word`.
    pub fn skip(&mut self, word: &str) -> bool {
        let found = self.peek() == word;
        if found {
            self.take();
        }
        found
    }

    /// Takes the next word if it spells a `T`.
    pub fn maybe<T: FromStr>(&mut self) -> Option<T> {
        let value = self.peek().parse().ok()?;
        self.take();
        Some(value)
    }

    pub fn need<T: FromStr>(&mut self, wanted: &'static str) -> ClaimResult<T> {
        self.maybe().ok_or_else(|| self.expected(wanted))
    }

    pub fn color(&mut self) -> ClaimResult<Color> {
        self.need(t!("content-want-color"))
    }

    pub fn expected(&self, wanted: &'static str) -> ClaimError {
        let found = match self.peek() {
            "" => t!("content-found-nothing").to_owned(),
            word => format!("`{word}`"),
        };
        ClaimError::Syntax { wanted, found }
    }

    pub fn finish(&self) -> ClaimResult<()> {
        if self.peek().is_empty() {
            Ok(())
        } else {
            Err(self.expected(t!("content-want-end")))
        }
    }

    /// Whether any of `wanted` comes before the next `and`.
    pub fn clause_has(&self, wanted: &[&str]) -> bool {
        self.rest
            .split_whitespace()
            .take_while(|&word| word != "and")
            .any(|word| wanted.contains(&word))
    }
}

impl Context<'_> {
    /// A coordinate, or `it` for the stone just played.
    pub(super) fn read_point(&self, words: &mut Words) -> ClaimResult<Point> {
        if words.skip("it") {
            return self
                .position
                .last_stone()
                .ok_or_else(|| ClaimError::Impossible(t!("content-no-last-stone").to_owned()));
        }
        let point: Point = words.need(t!("content-want-point"))?;
        if point.is_on(self.board().size()) {
            Ok(point)
        } else {
            Err(ClaimError::OffBoard(point))
        }
    }

    pub(super) fn read_group(&self, words: &mut Words) -> ClaimResult<Group> {
        let point = self.read_point(words)?;
        self.board()
            .group_at(point)
            .ok_or(ClaimError::NoStone(point))
    }

    /// `GOAL STONE [STONE]`, with the side that has this goal to play.
    pub(super) fn read_problem(&self, words: &mut Words) -> ClaimResult<Problem> {
        let goal: Goal = words.need(t!("content-want-goal"))?;
        let target = self.read_point(words)?;
        Ok(Problem {
            other: words.maybe(),
            ..self.problem(goal, target)?
        })
    }

    pub(super) fn problem(&self, goal: Goal, target: Point) -> ClaimResult<Problem> {
        let owner = self
            .board()
            .get(target)
            .ok_or(ClaimError::NoStone(target))?;
        let to_play = if goal.attacks() {
            owner.opponent()
        } else {
            owner
        };
        Ok(Problem::new(*self.board(), to_play, goal, target))
    }
}
