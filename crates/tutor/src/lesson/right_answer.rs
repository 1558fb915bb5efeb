//! What a step's task comes to on its board.

use serde::{Deserialize, Serialize};
use twoeyes_content::claim::{Amount, Context, Selection, StatusProof};
use twoeyes_content::{ContentError, Rank, Source};
use twoeyes_rules::{Move, PointSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RightAnswer {
    /// There is nothing to answer, or the solver is the judge.
    None,
    /// One way of doing it.
    Moves(Vec<Move>),
    Points(Selection),
    Number(Amount),
    Choices(Vec<KeyChoice>),
    Status(StatusProof),
    Advice {
        ranked: Vec<(Rank, PointSet, String)>,
        otherwise: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyChoice {
    pub text: String,
    pub right: bool,
    pub why: Option<String>,
}

/// An author's text, with its formulas worked out.
pub(super) fn fill(context: &Context, source: &Source) -> Result<String, ContentError> {
    context.fill(&source.text).map_err(|why| why.at(source))
}

pub(super) fn fill_any(
    context: &Context,
    source: Option<&Source>,
) -> Result<Option<String>, ContentError> {
    source.map(|source| fill(context, source)).transpose()
}
