//! Finds the [`Fact`] that makes an outcome plain to see.

use twoeyes_rules::{Group, PointSet, Position};
use twoeyes_search::benson;
use twoeyes_search::solver::{Finish, Outcome};

use super::fact::{CaptureKind, Fact};
use super::prover::Prover;
use super::tactics;
use crate::eyes::Eyes;

/// With this many liberties in the open, a beginner sees that stones have got away.
const FREE_LIBERTIES: usize = 3;
/// Fewer ataris in a row do not look like a ladder.
const LADDER_RUNS: usize = 2;

impl Prover {
    /// The fact that shows `outcome`, which must be the proved outcome of `position`.
    pub fn plain_fact(&mut self, position: &Position, outcome: Outcome) -> Option<Fact> {
        self.visible_fact(position, outcome)
            .or_else(|| self.searched_fact(position, outcome))
    }

    /// The most that can be said where nothing is plain and no more moves will be shown.
    pub fn closing_fact(&mut self, position: &Position, outcome: Outcome) -> Fact {
        let defender = self.seen_by(self.problem.defender(), outcome);
        let is_dead = self.is_about_life() && defender == Outcome::Fails;
        self.plain_fact(position, outcome)
            .or_else(|| is_dead.then(|| self.death(position, false)).flatten())
            .unwrap_or(Fact::Proved(outcome))
    }

    /// The fact that would be plain if `outcome` held. It does not search.
    pub fn visible_fact(&mut self, position: &Position, outcome: Outcome) -> Option<Fact> {
        match self.seen_by(self.problem.defender(), outcome) {
            Outcome::Unknown => None,
            Outcome::Ko => ko_just_taken(position),
            Outcome::Seki => None,
            Outcome::Clean if self.is_about_life() => self.life(position),
            Outcome::Clean if self.is_about_connection() => self.connection(position),
            Outcome::Clean => self.safety(position),
            Outcome::Fails => self.capture(position).or_else(|| {
                if self.is_about_life() {
                    self.death(position, true)
                } else {
                    self.cut(position)
                }
            }),
        }
    }

    fn searched_fact(&mut self, position: &Position, outcome: Outcome) -> Option<Fact> {
        if outcome == Outcome::Ko {
            return self.ko_to_take(position);
        }
        if !self.is_about_life() {
            return None;
        }
        let (board, stake) = (position.board(), self.stake(position));
        let defender = self.problem.defender();
        match (self.seen_by(defender, outcome), self.finish(position)?) {
            (Outcome::Clean, Finish::BrokeOut { stones }) => Some(Fact::BrokeOut { stones }),
            (Outcome::Seki, Finish::Seki { liberties }) => Some(Fact::Seki { shared: liberties }),
            (Outcome::Fails, Finish::NoRoom { eye }) => {
                let has_no_eye = Eyes::of(board, defender, stake).real().is_empty();
                has_no_eye.then_some(Fact::Cramped {
                    stones: stake,
                    room: eye,
                })
            }
            _ => None,
        }
    }

    /// A ko that the side to move can take, and must take to keep the outcome a ko.
    fn ko_to_take(&mut self, position: &Position) -> Option<Fact> {
        let (stone, mouth) = tactics::ko(position.board(), position.last_stone()?.into())?;
        let taken = self.after(position, mouth.into())?;
        let matters =
            self.outcome(&taken) == Outcome::Ko && self.outcome_if_ignored(position) != Outcome::Ko;
        matters.then_some(Fact::Ko { stone, mouth })
    }

    /// The capture of the stones at stake, if that has happened.
    pub fn capture(&mut self, position: &Position) -> Option<Fact> {
        let mut turns = position.turns().iter();
        let index = if self.is_about_life() {
            let attacker = self.problem.attacker();
            let took = turns.rposition(|turn| turn.color == attacker && !turn.captured.is_empty());
            took.filter(|_| self.stake(position).is_empty())?
        } else {
            turns.position(|turn| turn.captured.intersects(self.named()))?
        };
        let stones = position.turns()[index].captured;
        let runner = (stones & self.named()).first();
        // A runner may give up one move early, so the chase can end at either of two moves.
        let was_chased = runner.is_some_and(|runner| {
            [index, index.saturating_sub(2)]
                .into_iter()
                .any(|end| tactics::is_staircase(position, runner, end))
        });
        let manner = if tactics::is_snapback(position, index) {
            CaptureKind::Snapback
        } else if was_chased && !self.is_about_life() {
            CaptureKind::Ladder
        } else {
            CaptureKind::Plain
        };
        Some(Fact::Captured { stones, manner })
    }

    fn safety(&self, position: &Position) -> Option<Fact> {
        let board = position.board();
        let groups: Vec<Group> = board
            .groups_in(self.problem.defender(), self.named())
            .collect();
        if groups.iter().any(Group::in_atari) {
            return None;
        }
        let last = position.last_stone();
        let group = groups.iter().min_by_key(|group| {
            let just_played = last.is_some_and(|last| group.stones.contains(last));
            (!just_played, group.liberties.len())
        })?;
        if let Some(rescue) = self.rescue(position, group.stones) {
            return Some(rescue);
        }
        if group.liberties.len() < FREE_LIBERTIES {
            return self.two_eyes(position, group.stones);
        }
        if tactics::rival(board, group).is_some() {
            return None;
        }
        Some(self.breaker(position, group).unwrap_or(Fact::Free {
            stones: group.stones,
            liberties: group.liberties,
        }))
    }

    /// The last move took enemy stones that touched `stones`.
    fn rescue(&self, position: &Position, stones: PointSet) -> Option<Fact> {
        let turn = position.last_turn()?;
        let freed = position.board().beside(stones).intersects(turn.captured);
        (freed && turn.color == self.problem.defender()).then_some(Fact::Rescued {
            stones,
            taken: turn.captured,
        })
    }

    fn breaker(&self, position: &Position, group: &Group) -> Option<Fact> {
        let runner = (group.stones & self.named()).first()?;
        if tactics::chase_length(position, runner, position.turns().len()) < LADDER_RUNS {
            return None;
        }
        let before = position.earlier_boards().last()?;
        let met = before.beside(position.last_stone()?.into()) & group.stones;
        let breaker = (met - before.group_at(runner)?.stones).first()?;
        Some(Fact::Breaker {
            stones: group.stones,
            breaker,
        })
    }

    fn life(&mut self, position: &Position) -> Option<Fact> {
        let stake = self.stake(position);
        self.two_eyes(position, stake).or_else(|| {
            let eyes = Eyes::of(position.board(), self.problem.defender(), stake).firm();
            two_or_more(position, eyes)
        })
    }

    fn two_eyes(&self, position: &Position, stones: PointSet) -> Option<Fact> {
        let eyes = benson::life(position.board(), self.problem.defender())
            .around(stones)
            .eyes;
        two_or_more(position, eyes)
    }

    /// With `plain`, only if the group has nowhere left to hope for a second eye.
    fn death(&mut self, position: &Position, plain: bool) -> Option<Fact> {
        let board = position.board();
        let eyes = Eyes::of(board, self.problem.defender(), self.stake(position));
        let eye = match eyes.real()[..] {
            [] => None,
            [eye] => Some(eye),
            _ => return None,
        };
        // Of the points that nobody has closed, only those spoilt during this exercise are news.
        let new_stones = board.occupied() - position.start().occupied();
        let is_news = |spoilers: PointSet| spoilers.intersects(new_stones);
        let false_eye = eyes
            .false_eyes()
            .filter(|eye| eye.closed || is_news(eye.spoilers))
            .max_by_key(|eye| (eye.closed, is_news(eye.spoilers)));
        let inside = eye.unwrap_or_default() & board.occupied();
        let looks_single =
            eye.is_none_or(|eye| eye.len() <= 2 || !inside.is_empty() || is_square(position, eye));
        let is_plain = looks_single && eyes.open_room().is_empty();
        ((eye.is_some() || false_eye.is_some()) && (is_plain || !plain)).then_some(Fact::Dead {
            eye,
            inside,
            invaded: is_news(inside),
            false_eye,
        })
    }

    fn named_groups(&self, position: &Position) -> Option<(Group, Group)> {
        let board = position.board();
        let other = board.group_at(self.problem.other?)?;
        Some((board.group_at(self.problem.target)?, other))
    }

    fn connection(&self, position: &Position) -> Option<Fact> {
        let (one, other) = self.named_groups(position)?;
        if one == other {
            return Some(Fact::Joined { stones: one.stones });
        }
        let links = one.liberties & other.liberties;
        self.rescue(position, one.stones)
            .and(self.rescue(position, other.stones))
            .or_else(|| (links.len() >= 2).then_some(Fact::Linked { links }))
    }

    fn cut(&self, position: &Position) -> Option<Fact> {
        let (one, other) = self
            .named_groups(position)
            .filter(|_| self.is_about_connection())?;
        let board = position.board();
        let between: Vec<Group> = tactics::neighbours(board, one.color, one.stones)
            .filter(|cutter| board.beside(other.stones).intersects(cutter.stones))
            .collect();
        let is_plain = !between.is_empty()
            && !one.liberties.intersects(other.liberties)
            && between
                .iter()
                .all(|cutter| cutter.liberties.len() >= FREE_LIBERTIES);
        is_plain.then(|| Fact::Cut {
            by: between.iter().map(|cutter| cutter.stones).collect(),
        })
    }
}

fn ko_just_taken(position: &Position) -> Option<Fact> {
    let (stone, mouth) = (
        position.last_stone()?,
        position.last_turn()?.captured.only()?,
    );
    let group = position.board().group_at(stone)?;
    (group.stones.len() == 1 && group.in_atari()).then_some(Fact::Ko { stone, mouth })
}

fn two_or_more(position: &Position, eyes: Vec<PointSet>) -> Option<Fact> {
    let inside = eyes.iter().copied().collect::<PointSet>() & position.board().occupied();
    (eyes.len() >= 2).then_some(Fact::TwoEyes { eyes, inside })
}

fn is_square(position: &Position, space: PointSet) -> bool {
    let has_two_neighbours =
        |point| (position.board().beside(PointSet::from(point)) & space).len() == 2;
    space.len() == 4 && space.iter().all(has_two_neighbours)
}
