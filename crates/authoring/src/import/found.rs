//! What one tree of a file holds: problems, or a game to take positions from.

use twoeyes_scene::Scene;
use twoeyes_sgf::Tree;

use super::starts::{self, Kind};
use super::{Candidate, Cause, Note};

#[derive(Clone, Debug)]
pub struct Game {
    pub id: String,
    pub moves: usize,
    pub tree: Tree,
}

#[derive(Clone, Debug)]
pub enum Found {
    Problem(Box<Candidate>),
    Game(Game),
    Refused { id: String, cause: Cause },
}

pub(super) fn in_tree(tree: Tree) -> Result<Vec<Found>, Cause> {
    tree.empty_board()?;
    let starts = match starts::kind(&tree) {
        Kind::Problems => starts::set_up_positions(&tree)?,
        Kind::Played(moves) => vec![starts::played_position(&tree, moves)],
        Kind::Game(moves) => {
            return Ok(vec![Found::Game(Game {
                id: String::new(),
                moves,
                tree,
            })]);
        }
    };
    let found = starts
        .into_iter()
        .map(|start| match start.and_then(starts::Start::candidate) {
            Ok(candidate) => Found::Problem(Box::new(candidate)),
            Err(cause) => Found::refused(cause),
        });
    let mut found: Vec<Found> = found.collect();
    if let Some(Found::Problem(last)) = found.last_mut().filter(|_| tree.is_unclosed()) {
        last.notes.push(Note::CutOff);
    }
    Ok(found)
}

impl Found {
    pub(super) const fn refused(cause: Cause) -> Found {
        Found::Refused {
            id: String::new(),
            cause,
        }
    }
}

impl Game {
    /// The position after so many moves, with the game's next move as its answer.
    pub fn position(&self, moves: usize) -> Result<Candidate, Cause> {
        if moves > self.moves {
            return Err(Cause::ShorterGame(self.moves));
        }
        let mut candidate = starts::played_position(&self.tree, moves)?.game_candidate()?;
        candidate.book.id = self.position_id(moves);
        Ok(candidate)
    }

    pub fn position_id(&self, moves: usize) -> String {
        format!("{}-move-{moves}", self.id)
    }

    pub fn scene(&self, moves: usize) -> Result<Scene, Cause> {
        Ok(Scene::of(&self.tree.replay(Some(moves))?.position, None))
    }
}
