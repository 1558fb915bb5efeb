//! Lesson text, in which what is said of the position is tied to a formula.

use twoeyes_rules::Point;

use super::{ClaimError, ClaimResult, Context};
use twoeyes_locale::{amount, capitalised, list, t};

/// In a claim of a step's closing words, the point that the learner answered with.
const ANSWER: &str = "tried";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Plain(&'a str),
    /// `[...]`: a rule or an instruction, which says nothing about this position.
    General(&'a str),
    /// `{in atari|atari C3}`: words that the claim must bear out.
    Claimed {
        words: &'a str,
        claim: &'a str,
    },
    /// `{liberties C3}`, and in digits `{#area black}`.
    Number {
        formula: &'a str,
        digits: bool,
    },
    /// `{@liberties C3}`: the points by name.
    Points(&'a str),
}

pub fn pieces(text: &str) -> ClaimResult<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(at) = rest.find(['{', '[']) {
        let general = rest[at..].starts_with('[');
        let (close, wanted) = if general { (']', "`]`") } else { ('}', "`}`") };
        let unclosed = || ClaimError::Syntax {
            wanted,
            found: t!("content-found-bracket").to_owned(),
        };
        let (inside, after) = rest[at + 1..]
            .split_once(close)
            .filter(|(inside, _)| !inside.contains(['{', '[']))
            .ok_or_else(unclosed)?;
        pieces.push(Piece::Plain(&rest[..at]));
        pieces.push(if general {
            Piece::General(inside)
        } else if let Some((words, claim)) = inside.split_once('|') {
            Piece::Claimed { words, claim }
        } else if let Some(formula) = inside.strip_prefix('@') {
            Piece::Points(formula)
        } else {
            Piece::Number {
                formula: inside.trim_start_matches('#'),
                digits: inside.starts_with('#'),
            }
        });
        rest = after;
    }
    pieces.push(Piece::Plain(rest));
    Ok(pieces)
}

/// The text as read, with a stand-in for whatever the engine fills in.
pub fn readable(text: &str) -> String {
    let words = |piece| match piece {
        Piece::Plain(words) | Piece::General(words) | Piece::Claimed { words, .. } => words,
        Piece::Number { .. } | Piece::Points(_) => "___",
    };
    pieces(text)
        .unwrap_or_default()
        .into_iter()
        .map(words)
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// Whether a claim in the text is about the learner's answer.
pub fn names_answer(text: &str) -> bool {
    let names = |piece: &Piece| matches!(piece, Piece::Claimed { claim, .. } if claim.to_lowercase().contains(ANSWER));
    pieces(text).unwrap_or_default().iter().any(names)
}

impl Context<'_> {
    /// The text as the learner reads it. Its claims are the checker's business: see [`Self::verify`].
    pub fn fill(&self, text: &str) -> ClaimResult<String> {
        let mut filled = String::new();
        for piece in pieces(text)? {
            match piece {
                Piece::Plain(words) | Piece::General(words) | Piece::Claimed { words, .. } => {
                    filled += words
                }
                Piece::Points(formula) => filled += &list(self.points(formula)?),
                Piece::Number { formula, digits } => {
                    let value = self.amount(formula)?.value;
                    let spelt = if digits {
                        value.to_string()
                    } else {
                        amount(value)
                    };
                    let opens_sentence = filled.trim_end().is_empty()
                        || filled.trim_end().ends_with(['.', '!', '?']);
                    filled += &if opens_sentence {
                        capitalised(&spelt)
                    } else {
                        spelt
                    };
                }
            }
        }
        Ok(filled.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// Fails unless every claim in the text is true.
    pub fn verify(&self, text: &str) -> ClaimResult<()> {
        pieces(text)?.into_iter().try_for_each(|piece| match piece {
            Piece::Claimed { claim, .. } => self.require(claim),
            _ => Ok(()),
        })
    }

    /// The same, for closing words that follow the answer `tried`.
    pub fn verify_after(&self, tried: Point, text: &str) -> ClaimResult<()> {
        pieces(text)?.into_iter().try_for_each(|piece| match piece {
            Piece::Claimed { claim, .. } => {
                self.require(&claim.to_lowercase().replace(ANSWER, &tried.to_string()))
            }
            _ => Ok(()),
        })
    }
}
