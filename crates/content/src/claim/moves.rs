use std::str::FromStr;

use twoeyes_locale::t;
use twoeyes_rules::{Color, Move, Position};

use super::ClaimError;
use super::words::Words;

/// Moves such as `E4 D4 pass`. Colours alternate, unless a move is preceded by its colour:
/// `black E4 black D4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves(Vec<(Option<Color>, Move)>);

impl Moves {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Plays them, and returns whose turn it is afterwards.
    pub fn play(&self, position: &mut Position, first: Color) -> Result<Color, ClaimError> {
        self.0.iter().try_fold(first, |to_play, &(named, played)| {
            let color = named.unwrap_or(to_play);
            position.make(color, played).map_err(|why| {
                ClaimError::Impossible(t!(
                    "content-illegal-for",
                    color,
                    played,
                    why = why.to_string()
                ))
            })?;
            Ok(color.opponent())
        })
    }
}

impl FromStr for Moves {
    type Err = ClaimError;

    fn from_str(text: &str) -> Result<Moves, ClaimError> {
        let mut words = Words::new(text);
        let mut moves = Vec::new();
        while !words.peek().is_empty() {
            moves.push((words.maybe(), words.need(t!("content-want-move"))?));
        }
        Ok(Moves(moves))
    }
}
