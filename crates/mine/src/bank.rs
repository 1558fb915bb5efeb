//! The puzzles found so far, by theme, with no two alike.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hasher;

use twoeyes_authoring::check::Shape;
use twoeyes_content::Puzzle;
use twoeyes_judge::theme::Theme;
use twoeyes_rules::Rect;
use twoeyes_search::solver::Problem;

use crate::geometry::{around, named};

/// How many puzzles may differ only in stones that are not at the heart of the fight.
const MOST_WITH_ONE_CORE: usize = 2;

/// Puzzles in packs, one for each theme.
#[derive(Default)]
pub struct PuzzleBank {
    packs: BTreeMap<Theme, Vec<Puzzle>>,
    shapes: HashSet<Shape>,
    cores: HashMap<Shape, usize>,
}

impl PuzzleBank {
    /// A theme's puzzles, the easiest first.
    pub fn pack(&self, theme: Theme) -> &[Puzzle] {
        self.packs.get(&theme).map_or(&[], Vec::as_slice)
    }

    pub fn packs(&self) -> impl Iterator<Item = (Theme, &[Puzzle])> {
        let packs = self.packs.iter();
        packs.map(|(&theme, puzzles)| (theme, puzzles.as_slice()))
    }

    /// Files a puzzle that already has its id.
    pub fn keep(&mut self, theme: Theme, puzzle: Puzzle) {
        self.shapes.insert(shape(&puzzle.problem));
        *self.cores.entry(core(&puzzle.problem)).or_default() += 1;
        let pack = self.packs.entry(theme).or_default();
        let place = pack.partition_point(|other| other.rating <= puzzle.rating);
        pack.insert(place, puzzle);
    }

    /// Whether this position is here already, whoever is to play, or enough that are nearly it.
    pub fn holds(&self, problem: &Problem) -> bool {
        self.shapes.contains(&shape(problem))
            || self.cores.get(&core(problem)) >= Some(&MOST_WITH_ONE_CORE)
    }

    pub(crate) fn offer(&mut self, mut puzzle: Puzzle) {
        let theme = puzzle.themes[0];
        puzzle.id = id(theme, &puzzle.problem);
        let is_taken = self.pack(theme).iter().any(|other| other.id == puzzle.id);
        if !is_taken && !self.holds(&puzzle.problem) {
            self.keep(theme, puzzle);
        }
    }
}

fn shape(problem: &Problem) -> Shape {
    Shape::of(&problem.board, problem.defender())
}

/// In life and death, the defender's stones and the intruders; otherwise, the stones at stake and
/// their neighbours.
fn core(problem: &Problem) -> Shape {
    let board = &problem.board;
    let heart = if problem.goal.is_about_life() {
        let attackers = board.groups_in(problem.attacker(), board.points());
        let intruders = attackers.filter(|group| group.liberties.len() <= 3);
        let intruders = intruders.map(|group| group.stones);
        intruders
            .chain([board.stones(problem.defender())])
            .collect()
    } else {
        around(named(problem, board), board.size())
    };
    Shape::of(&board.without(board.points() - heart), problem.defender())
}

/// Made from the position, so that it does not change when other puzzles come or go.
fn id(theme: Theme, problem: &Problem) -> String {
    let board = &problem.board;
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(board.diagram(Rect::whole_board(board.size())).as_bytes());
    format!("{}-{:04x}", theme.id(), hasher.finish() >> 24 & 0xffff)
}
