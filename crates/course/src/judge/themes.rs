//! The themes that a proof really shows. Each is a test on the moves of the main line.

use std::collections::BTreeSet;

use twoeyes_rules::{Board, Move, Point, PointSet, Position};
use twoeyes_search::solver::{Goal, Outcome, Problem};

use super::eyes::Eyes;
use super::prover::{Prover, VERDICT_NODES};
use super::reading::LADDER_RUNS;
use super::story::Story;
use super::tactics::{self, board_after};
use super::{Audit, Fact, Manner, replay};
use crate::theme::Theme;

/// Where several themes hold, the hint is about the first of these.
const MOST_TELLING_FIRST: [Theme; 17] = [
    Theme::CaptureInOne,
    Theme::DoubleAtari,
    Theme::Snapback,
    Theme::ThrowIn,
    Theme::Net,
    Theme::Ladder,
    Theme::CapturingRace,
    Theme::ShortageOfLiberties,
    Theme::Seki,
    Theme::Ko,
    Theme::VitalPoint,
    Theme::FalseEye,
    Theme::ReduceFromOutside,
    Theme::MakeTwoEyes,
    Theme::Escape,
    Theme::Connect,
    Theme::Cut,
];

/// The themes of a problem, from its audit. A problem that cannot be solved has none.
pub fn themes(problem: &Problem, audit: &Audit) -> BTreeSet<Theme> {
    let find = || {
        let story = Story {
            end: replay(problem, &audit.main_line)?,
            fact: audit.ending.clone()?,
        };
        let mut prover = Prover::new(problem).ok()?;
        let start = problem.start().ok()?;
        let mut proof = Proof::new(&mut prover, &start, audit.outcome, &story)?;
        let shown = Theme::ALL.into_iter().filter(|&theme| proof.shows(theme));
        Some(shown.collect())
    };
    find().unwrap_or_default()
}

impl Prover {
    /// The theme that says most about how `story` goes on from `start`.
    pub(super) fn idea(
        &mut self,
        start: &Position,
        outcome: Outcome,
        story: &Story,
    ) -> Option<Theme> {
        let mut proof = Proof::new(self, start, outcome, story)?;
        MOST_TELLING_FIRST
            .into_iter()
            .find(|&theme| proof.shows(theme))
    }
}

/// A main line from `start`, where the learner is to move.
struct Proof<'a> {
    prover: &'a mut Prover,
    start: &'a Position,
    outcome: Outcome,
    story: &'a Story,
    /// The learner's first move, and its number.
    key: Point,
    first: usize,
}

impl<'a> Proof<'a> {
    fn new(
        prover: &'a mut Prover,
        start: &'a Position,
        outcome: Outcome,
        story: &'a Story,
    ) -> Option<Proof<'a>> {
        let first = start.turns().len();
        let key = story.end.turns().get(first)?.played.point()?;
        prover.allow(VERDICT_NODES);
        Some(Proof {
            prover,
            start,
            outcome,
            story,
            key,
            first,
        })
    }

    fn shows(&mut self, theme: Theme) -> bool {
        let goal = self.prover.problem.goal;
        let captures = goal == Goal::Capture;
        match theme {
            Theme::Status | Theme::Classics => false,
            Theme::Ko => self.outcome == Outcome::Ko,
            Theme::Seki => self.outcome == Outcome::Seki,
            Theme::ThrowIn => self.throws_in(),
            _ if self.outcome != Outcome::Clean => false,
            Theme::CaptureInOne => captures && self.story.end.turns().len() == self.first + 1,
            Theme::Escape => goal == Goal::Escape,
            Theme::Connect => goal == Goal::Connect,
            Theme::Cut => goal == Goal::Cut,
            Theme::DoubleAtari => self.is_double_atari(),
            Theme::Ladder => captures && self.is_ladder(),
            Theme::Net => captures && self.is_net(),
            Theme::Snapback => self.learner_moves().any(|at| self.sets_snapback(at)),
            Theme::ShortageOfLiberties => self.learner_moves().any(|at| self.leaves_short(at)),
            Theme::CapturingRace => self.is_race(),
            Theme::MakeTwoEyes => {
                goal == Goal::Live && matches!(self.story.fact, Fact::TwoEyes { .. })
            }
            Theme::VitalPoint => self.is_vital_point(),
            Theme::FalseEye => self.turns_on_false_eye(),
            Theme::ReduceFromOutside => goal == Goal::Kill && self.reduces(),
        }
    }

    fn learner_moves(&self) -> impl Iterator<Item = usize> + use<> {
        (self.first..self.story.end.turns().len()).step_by(2)
    }

    fn after_key(&self) -> &Board {
        board_after(&self.story.end, self.first)
    }

    fn is_double_atari(&self) -> bool {
        let board = self.after_key();
        let touched = tactics::neighbours(board, self.prover.learner(), self.key.into());
        let is_safe = board.group_at(self.key).is_some_and(|own| !own.in_atari());
        is_safe && touched.filter(|group| group.in_atari()).count() >= 2
    }

    /// Every move is an atari, and the stones run at least twice to two liberties.
    fn is_ladder(&self) -> bool {
        let end = &self.story.end;
        let Fact::Captured {
            stones,
            manner: Manner::Ladder,
        } = self.story.fact
        else {
            return false;
        };
        let runner = (stones & self.prover.named()).first();
        let liberties = |at| {
            let group = runner.and_then(|runner| board_after(end, at).group_at(runner));
            group.map_or(0, |group| group.liberties.len())
        };
        let runs = self
            .learner_moves()
            .filter(|&at| liberties(at) == 1 && liberties(at + 1) == 2);
        runs.count() >= LADDER_RUNS && self.learner_moves().all(|at| liberties(at) <= 1)
    }

    /// The key move touches nothing of the stones at stake, which could have run, and stands where
    /// they would run to.
    fn is_net(&self) -> bool {
        let board = self.start.board();
        let Some(group) = board.group_at(self.prover.problem.target) else {
            return false;
        };
        let exits = board.beside(group.liberties);
        let is_quiet = self.story.end.turns()[self.first].captured.is_empty()
            && !self.is_sacrifice(self.first);
        is_quiet
            && (2..=3).contains(&group.liberties.len())
            && exits.contains(self.key)
            && !tactics::is_shut_in(board, &group)
    }

    /// The move numbered `at` offers a lone stone for capture.
    fn is_sacrifice(&self, at: usize) -> bool {
        let turn = self.story.end.turns()[at];
        let board = board_after(&self.story.end, at);
        let group = turn.played.point().and_then(|point| board.group_at(point));
        turn.captured.is_empty()
            && group.is_some_and(|group| group.stones.len() == 1 && group.in_atari())
    }

    /// The board once the stone offered by the move numbered `at` has been taken.
    fn accepted(&self, at: usize) -> Option<(Point, Board)> {
        let bait = self.story.end.turns()[at].played.point()?;
        let board = board_after(&self.story.end, at);
        let mouth = board.liberties(bait.into()).only()?;
        let (taken, _) = board.after(self.prover.learner().opponent(), mouth).ok()?;
        self.is_sacrifice(at).then_some((bait, taken))
    }

    fn sets_snapback(&self, at: usize) -> bool {
        self.accepted(at).is_some_and(|(bait, taken)| {
            let retaken = taken.after(self.prover.learner(), bait);
            retaken.is_ok_and(|(_, effect)| effect.captured.len() > 1)
        })
    }

    /// A sacrifice between enemy stones that is no snapback: it costs them a liberty or an eye.
    fn throws_in(&self) -> bool {
        self.learner_moves().take(2).any(|at| {
            self.accepted(at).is_some_and(|(bait, _)| {
                let board = board_after(&self.story.end, at);
                let touched = tactics::neighbours(board, self.prover.learner(), bait.into());
                touched.count() >= 2 && !self.sets_snapback(at)
            })
        })
    }

    /// After the move numbered `at`, the opponent would like to connect stones in atari, or to
    /// give atari, and cannot: the move would leave its own stones one liberty or none.
    fn leaves_short(&self, at: usize) -> bool {
        let board = board_after(&self.story.end, at);
        let opponent = self.prover.learner().opponent();
        let Some(played) = self.story.end.turns()[at].played.point() else {
            return false;
        };
        let is_short = |point| {
            board.after(opponent, point).map_or(true, |(_, effect)| {
                effect.captured.is_empty() && effect.group.in_atari()
            })
        };
        let joins = |point: Point| {
            board
                .groups_in(opponent, board.beside(point.into()))
                .count()
        };
        let cannot_connect = tactics::neighbours(board, opponent.opponent(), played.into())
            .filter_map(|group| group.liberties.only())
            .any(|liberty| joins(liberty) >= 2 && is_short(liberty));
        let cannot_approach = board.group_at(played).is_some_and(|own| {
            let blocked = |liberty| joins(liberty) >= 1 && is_short(liberty);
            own.liberties.len() == 2
                && own.liberties.iter().all(blocked)
                && Eyes::of(board, opponent, board.stones(opponent))
                    .real()
                    .iter()
                    .all(|eye| !eye.contains(played))
        });
        (cannot_connect || cannot_approach) && !self.sets_snapback(at)
    }

    /// Two shut-in groups touch, and whoever moves first captures the other.
    fn is_race(&mut self) -> bool {
        let problem = self.prover.problem;
        let board = self.start.board();
        let Some(group) = board.group_at(problem.target) else {
            return false;
        };
        let Some(rival) = tactics::rival(board, &group) else {
            return false;
        };
        if !matches!(problem.goal, Goal::Capture | Goal::Escape)
            || group.liberties.len().min(rival.liberties.len()) < 2
        {
            return false;
        }
        let rival_falls = |stone| {
            let reverse = Problem::new(*board, group.color, Goal::Capture, stone);
            let (mut prover, start) = (Prover::new(&reverse).ok()?, reverse.start().ok()?);
            let rival_saves_itself = prover.outcome_if_ignored(&start) == Outcome::Fails;
            Some(rival_saves_itself && prover.outcome(&start) == Outcome::Clean)
        };
        rival.stones.first().and_then(rival_falls) == Some(true)
    }

    /// The key move is inside the eye space, and is the point that the opponent needs too.
    fn is_vital_point(&mut self) -> bool {
        let board = self.start.board();
        let room = (board.beside(self.key.into()) & board.empty()).len();
        if !self.prover.is_about_life() || room < 2 || !self.is_inside() {
            return false;
        }
        let stolen = self
            .prover
            .after(self.start, Move::Pass)
            .and_then(|passed| self.prover.after(&passed, self.key.into()));
        stolen.is_some_and(|stolen| self.prover.outcome(&stolen) == Outcome::Fails)
    }

    /// Whether the key move lies within the defender's outline, clear of the attacker's wall.
    fn is_inside(&mut self) -> bool {
        let board = self.start.board();
        let stake = self.prover.stake(self.start);
        let eyes = Eyes::of(board, self.prover.problem.defender(), stake);
        let wall = board.stones(self.prover.problem.attacker());
        let around: PointSet = self.key.diagonals(board.size()).collect();
        let around = around | board.beside(self.key.into());
        eyes.real().iter().any(|eye| eye.contains(self.key))
            || (!around.intersects(wall) && around.intersects(stake))
    }

    /// The key move makes an eye false, or takes the point where the opponent would.
    fn turns_on_false_eye(&mut self) -> bool {
        let problem = self.prover.problem;
        let stake = self.prover.stake(self.start);
        let spoilt_by = |board: &Board, stones: PointSet| {
            let stake = stake & board.stones(problem.defender());
            let eyes = Eyes::of(board, problem.defender(), stake);
            eyes.false_eyes().any(|eye| {
                let beside = board.beside(eye.point.into());
                let is_eye_shaped = eye.closed || (beside & stake).len() >= 2;
                is_eye_shaped && (eye.spoilers | eye.point.into()).intersects(stones)
            })
        };
        match problem.goal {
            Goal::Kill => {
                matches!(self.story.fact, Fact::Dead { false_eye: Some(eye), .. }
                    if (eye.spoilers | eye.point.into()).contains(self.key))
                    || spoilt_by(self.after_key(), self.key.into())
            }
            Goal::Live => {
                let stolen = self.start.board().after(problem.attacker(), self.key);
                stolen.is_ok_and(|(board, _)| spoilt_by(&board, self.key.into()))
            }
            _ => false,
        }
    }

    /// The key move comes from the wall and narrows the eye space, where nothing inside kills.
    fn reduces(&mut self) -> bool {
        let board = self.start.board();
        let stake = self.prover.stake(self.start);
        let room = |board: &Board| {
            let eyes = Eyes::of(board, self.prover.problem.defender(), stake);
            eyes.open_room()
        };
        let narrows = room(self.after_key()).len() < room(board).len();
        let is_sacrifice = self.is_sacrifice(self.first);
        narrows && !is_sacrifice && !self.is_inside() && !self.turns_on_false_eye()
    }
}
