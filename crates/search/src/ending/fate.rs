//! Which stones are dead: by Benson's test, then by an estimate, which the solver overrules.

use twoeyes_rules::{Board, Color, PointSet};

use super::reading::{Reader, Reading};
use super::{BentFour, camps};
use crate::benson;
use crate::solver::{Goal, Outcome};
use crate::tuning::{
    CLEAR_FATE, DIES_BELOW, LIKELY_FATE, MOST_CRAMPED_POINTS, MOST_ENCLOSED_POINTS, WEAK_LIBERTIES,
};

#[derive(Default)]
pub struct Fates {
    pub dead: PointSet,
    pub unclear: PointSet,
    /// The liberties of the sekis that were proved.
    pub shared: PointSet,
    /// The dead stones that were proved so.
    pub killed: PointSet,
}

/// How stones of one colour are expected to fare: from 1 if they surely stay to -1 if they surely go.
pub type Survival<'a> = &'a dyn Fn(PointSet, Color) -> f32;

struct Judge<'a> {
    board: &'a Board,
    survival: Survival<'a>,
    fates: Fates,
    /// The estimate says little of these.
    doubtful: PointSet,
    /// Nothing more is asked about these.
    decided: PointSet,
    reader: Reader,
}

pub fn of_stones(board: &Board, survival: Survival) -> Fates {
    let mut judge = Judge::estimate(board, survival);
    judge.find_captures();
    for (color, stones) in judge.suspects() {
        if !stones.is_subset(judge.decided) {
            judge.read(color, stones - judge.decided);
        }
    }
    judge.spare_killers();
    judge.fates
}

impl Fates {
    /// A bent four is dead because ko threats can be removed first, and those in a seki cannot.
    pub fn reprieve_bent_fours(&mut self, board: &Board) {
        while let Some(bent) = BentFour::among(board, self.killed) {
            self.killed -= bent.stones;
            self.dead -= bent.stones;
            self.unclear |= bent.stones;
        }
    }
}

impl<'a> Judge<'a> {
    fn estimate(board: &'a Board, survival: Survival<'a>) -> Judge<'a> {
        let lives = Color::BOTH.map(|color| benson::life(board, color));
        let immortal: PointSet = lives.iter().map(|life| life.stones).collect();
        let in_eyes: PointSet = lives.iter().map(|life| life.eye_points()).collect();
        let (mut dead, mut doubtful) = ((in_eyes & board.occupied()) - immortal, PointSet::EMPTY);
        let decided = immortal | dead;
        for group in board.groups().filter(|it| !it.stones.intersects(decided)) {
            let rate = survival(group.stones, group.color);
            if rate <= -CLEAR_FATE {
                dead |= group.stones;
            } else if rate < CLEAR_FATE {
                doubtful |= group.stones;
            }
        }
        Judge {
            board,
            survival,
            fates: Fates {
                dead,
                ..Fates::default()
            },
            doubtful,
            decided,
            reader: Reader::new(),
        }
    }

    fn living(&self) -> PointSet {
        self.board.occupied() - self.fates.dead - self.doubtful
    }

    /// Stones that cannot get away are dead, unless they turn out to be inside a dead group.
    fn find_captures(&mut self) {
        let board = self.board;
        for group in board
            .groups()
            .filter(|it| it.liberties.len() <= WEAK_LIBERTIES)
        {
            let (stones, color) = (group.stones, group.color);
            if !stones.intersects(self.decided | self.fates.dead)
                && self.reader.ask(board, stones, color, Goal::Escape).outcome == Outcome::Fails
            {
                self.fates.dead |= stones;
                self.doubtful -= stones;
            }
        }
    }

    /// The camps that an estimate may be wrong about: the doubtful, the living that have little
    /// room for eyes, and the dead that are large and shut in. The larger come first.
    fn suspects(&self) -> Vec<(Color, PointSet)> {
        let (board, dead, living) = (self.board, self.fates.dead, self.living());
        let territory = camps::territory(board, dead);
        let is_cramped = |&(color, stones): &(Color, PointSet)| {
            let own = territory[color];
            (board.beside(stones) & own).flood(own).len() <= MOST_CRAMPED_POINTS
                && board.liberties(stones).len() <= MOST_ENCLOSED_POINTS
                && !stones.intersects(self.decided)
        };
        let may_hold_out = |&(color, stones): &(Color, PointSet)| {
            !camps::are_few(stones) && camps::is_enclosed(board, color, stones, living)
        };
        let of = |stones, links| camps::of(board, stones, links).into_iter();
        let mut suspects: Vec<_> = of(self.doubtful, PointSet::EMPTY)
            .chain(of(living, territory.black | territory.white).filter(is_cramped))
            .chain(of(dead, PointSet::EMPTY).filter(may_hold_out))
            .collect();
        suspects.sort_by_key(|(_, stones)| std::cmp::Reverse(stones.len()));
        suspects
    }

    fn read(&mut self, color: Color, stones: PointSet) {
        let (board, living) = (self.board, self.living());
        let rate = (self.survival)(stones, color);
        let is_doubtful = stones.intersects(self.doubtful);
        let is_stray = is_doubtful && camps::is_stray(board, color, stones, living);
        let attacked = self.ask(stones, color.opponent(), Goal::Kill);
        // The solver lets stones live that get out of its region, or give up some to save others.
        let may_live = !stones.intersects(self.fates.dead)
            || camps::is_enclosed(board, color, stones, living)
                && !attacked.stake.intersects(living)
                && self.reader.ask(board, stones, color, Goal::Escape).outcome != Outcome::Fails;
        match attacked.outcome {
            _ if !may_live => return,
            Outcome::Fails | Outcome::Seki => {
                let in_atari = board.groups().filter(|it| it.in_atari());
                let shared = attacked.shared - in_atari.map(|it| it.liberties).collect();
                self.fates.shared |= shared;
                return self.spare(stones | camps::groups_beside(board, shared));
            }
            Outcome::Unknown if !is_doubtful => return,
            _ => {}
        }
        let defended = self.ask(stones, color, Goal::Live);
        let neighbours = (board.beside(stones) & board.stones(color.opponent()))
            .flood(board.stones(color.opponent()));
        let is_unsettled = attacked.outcome != Outcome::Unknown;
        let (dead, clear) = match defended.outcome {
            // The solver takes the stones round its region to be safe, so they must be.
            Outcome::Fails if rate < 0.0 || (neighbours - living).is_subset(defended.region) => {
                self.fates.killed |= stones;
                self.decided |= stones;
                self.spare(neighbours - self.fates.killed - living);
                (true, true)
            }
            Outcome::Fails => (false, false),
            Outcome::Unknown if !is_doubtful => return,
            // Players who pass have given up a few stones, but hardly a group that can live.
            Outcome::Clean | Outcome::Seki if is_unsettled => {
                (is_stray || rate < 0.0 && camps::are_few(stones), false)
            }
            _ => {
                let dead = rate < DIES_BELOW || is_stray;
                let is_likely = rate.abs() > LIKELY_FATE && dead == (rate < 0.0);
                (dead, is_likely && defended.outcome == Outcome::Unknown)
            }
        };
        self.fates.dead -= stones;
        if dead {
            self.fates.dead |= stones;
        }
        if !clear {
            self.fates.unclear |= stones;
        }
    }

    fn spare(&mut self, stones: PointSet) {
        self.fates.dead -= stones;
        self.fates.unclear -= stones;
        self.doubtful -= stones;
        self.decided |= stones;
    }

    /// Where the board as it stands is too open, the wide territories are taken to be safe.
    fn ask(&mut self, stones: PointSet, mover: Color, goal: Goal) -> Reading {
        let reading = self.reader.ask(self.board, stones, mover, goal);
        let solid =
            || camps::with_solid_territories(self.board, self.fates.dead, self.doubtful | stones);
        match (reading.outcome == Outcome::Unknown).then(solid) {
            Some(solid) if solid != *self.board => self.reader.ask(&solid, stones, mover, goal),
            _ => reading,
        }
    }

    /// Stones inside a dead group are not dead, although they could be captured.
    fn spare_killers(&mut self) {
        let (board, living) = (self.board, self.board.occupied() - self.fates.dead);
        for region in (board.points() - living).components() {
            let walls = board.beside(region) & living;
            let owner = |color: &Color| !walls.is_empty() && walls.is_subset(board.stones(*color));
            if let Some(owner) = Color::BOTH.into_iter().find(owner) {
                self.spare(region & board.stones(owner));
            }
        }
        // Of two neighbours only one dies. The smaller is the bait, as in a snapback.
        for group in board.groups() {
            let (dead, near) = (self.fates.dead, board.beside(group.stones));
            let mut prey = board.groups_in(group.color.opponent(), near & dead);
            if group.stones.is_subset(dead) && prey.any(|it| it.stones.len() >= group.stones.len())
            {
                self.spare(group.stones);
            }
        }
    }
}
