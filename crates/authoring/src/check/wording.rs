//! Finds statements about a position that no claim stands behind.

use twoeyes_content::claim::{Piece, pieces, readable};
use twoeyes_content::{ContentError, Source, Step, Task};
use twoeyes_locale::t;

/// What fits beside the board on a small phone, with room for the feedback.
const LONGEST_TEXT: usize = 180;

/// Words that state a fact about a position, and the formulas that can bear each out.
fn stating_words() -> [(&'static str, &'static [&'static str]); 5] {
    [
        (t!("check-says-atari"), &["atari", "in-atari", "liberties"]),
        (
            t!("check-says-alive"),
            &["alive", "seki", "live", "kill", "dead-stones"],
        ),
        (
            t!("check-says-dead"),
            &["dead", "kill", "live", "dead-stones"],
        ),
        (t!("check-says-works"), &["works", "can", "ladder", "right"]),
        (t!("check-says-fails"), &["fails", "cannot", "ladder"]),
    ]
}

pub fn errors(step: &Step) -> Vec<ContentError> {
    // The text of a choice is claimed by its `when`.
    let is_choice = |prose: &Source| matches!(&step.task, Task::Choose { choices } if choices.iter().any(|choice| choice.text == *prose));
    step.prose()
        .filter(|prose| !is_choice(prose))
        .filter_map(|prose| check(prose).err())
        .collect()
}

fn check(prose: &Source) -> Result<(), ContentError> {
    let length = readable(&prose.text).chars().count();
    if length > LONGEST_TEXT {
        return Err(ContentError::new(
            prose.line,
            t!("check-too-long", length, most = LONGEST_TEXT),
            t!("check-too-long-fix"),
        ));
    }
    let mut unclaimed = String::new();
    for piece in pieces(&prose.text).map_err(|why| why.at(prose))? {
        match piece {
            Piece::Plain(words) => unclaimed += words,
            Piece::General(words) => {
                unclaimed.extend(words.matches(['.', '!', '?']).chain([" _ "]))
            }
            Piece::Claimed { words, claim } => {
                if let Some((word, _)) = statements(words)
                    .into_iter()
                    .find(|(_, proofs)| !bears_out(claim, proofs))
                {
                    return Err(ContentError::new(
                        prose.line,
                        t!("check-other-claim", claim, word),
                        t!("check-other-claim-fix"),
                    ));
                }
                unclaimed += " _ ";
            }
            Piece::Number { .. } | Piece::Points(_) => unclaimed += " _ ",
        }
    }
    let assertions = unclaimed
        .split_inclusive(['.', '!', '?'])
        .filter(|sentence| !sentence.ends_with('?'));
    match assertions.flat_map(statements).next() {
        Some((word, _)) => Err(ContentError::new(
            prose.line,
            t!("check-unclaimed", word),
            t!("check-unclaimed-fix"),
        )),
        None => Ok(()),
    }
}

fn bears_out(claim: &str, proofs: &[String]) -> bool {
    claim
        .split_whitespace()
        .any(|word| proofs.iter().any(|proof| proof.eq_ignore_ascii_case(word)))
}

/// Each statement in `text`, with the words of which its claim must have one.
fn statements(text: &str) -> Vec<(String, Vec<String>)> {
    let lower = text.to_lowercase();
    // Hyphens stay, so that names such as "3-3" and "one-point jump" are not taken for numbers.
    let words: Vec<&str> = lower
        .split(|c: char| !c.is_alphanumeric() && !"-.".contains(c))
        .map(|word| word.trim_matches('.'))
        .filter(|word| !word.is_empty())
        .collect();
    let mut found = Vec::new();
    for word in &words {
        let spelt = t!("check-number-words")
            .split(' ')
            .position(|number| number == *word)
            .map(|value| value as f32);
        let value = spelt.or_else(|| {
            word.parse()
                .ok()
                .filter(|_| word.starts_with(|c: char| c.is_ascii_digit()))
        });
        found.extend(value.map(|value| (word.to_string(), vec![value.to_string()])));
    }
    let spaced = format!(" {} ", words.join(" "));
    for (phrases, proofs) in stating_words() {
        let said = phrases
            .split(", ")
            .filter(|phrase| spaced.contains(&format!(" {phrase} ")));
        found.extend(said.map(|phrase| {
            (
                phrase.to_string(),
                proofs.iter().map(|proof| proof.to_string()).collect(),
            )
        }));
    }
    found
}
