use std::ops::Range;

use super::fields::Fields;
use super::{ContentError, Step};

/// A word of Go, with a small live board that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub id: String,
    pub name: String,
    /// How it appears in sentences, in lower case: the name, plurals, verb forms.
    pub forms: Vec<String>,
    /// The lesson that teaches it.
    pub lesson: String,
    /// Its text is the definition.
    pub demo: Step,
}

impl Term {
    pub(super) fn read(fields: &mut Fields) -> Result<Term, ContentError> {
        let id = fields.need("id", Fields::id)?;
        let name = fields.need("name", Fields::text)?;
        let others = fields.sources("forms")?.into_iter().map(|form| form.text);
        Ok(Term {
            forms: others
                .chain([name.clone()])
                .map(|form| form.trim().to_ascii_lowercase())
                .filter(|form| !form.is_empty())
                .collect(),
            lesson: fields.need("lesson", Fields::id)?,
            demo: Step::read(fields, format!("glossary/{id}"))?,
            id,
            name,
        })
    }
}

/// Where `text` uses the terms, in order. Where two overlap ("ko threat"), the longer wins.
pub fn find_terms<'a>(terms: &'a [Term], text: &str) -> Vec<(Range<usize>, &'a Term)> {
    let lower = text.to_ascii_lowercase();
    let is_whole_word = |range: &Range<usize>| {
        !lower[..range.start].ends_with(char::is_alphanumeric)
            && !lower[range.end..].starts_with(char::is_alphanumeric)
    };
    let mut found = Vec::new();
    for term in terms {
        let matches = term
            .forms
            .iter()
            .flat_map(|form| lower.match_indices(form.as_str()));
        found.extend(
            matches
                .map(|(at, form)| at..at + form.len())
                .filter(is_whole_word)
                .map(|range| (range, term)),
        );
    }
    found.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
    found.dedup_by(|later, kept| later.0.start < kept.0.end);
    found
}
