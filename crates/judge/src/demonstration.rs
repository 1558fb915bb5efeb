//! Chooses the moves that show a proof: short, natural, and ending in something plain to see.

use std::cmp::Reverse;

use twoeyes_rules::{Color, Group, Move, PointSet, Position};
use twoeyes_search::solver::{Outcome, Ranked, ladder};

use super::fact::{Explanation, Fact};
use super::prover::Prover;

/// The most moves shown that are not part of a chase. A longer line teaches nothing.
const MOST_QUIET_MOVES: usize = 11;
/// A ladder crosses the largest board in fewer moves than this.
const LONGEST_CHASE: usize = 80;
/// How many different defences an exercise may choose among.
pub const MOST_DEFENCES: usize = 3;

/// Moves played out, and what they show.
pub struct Demonstration {
    pub end: Position,
    pub fact: Fact,
}

impl Prover {
    /// Plays on from `start` until its proved `outcome` is plain. `prover` is the side that
    /// makes its point; the other tries what a learner would.
    pub fn play_out(&mut self, start: &Position, outcome: Outcome, prover: Color) -> Demonstration {
        let mut position = start.clone();
        let mut shortest = None;
        let mut quiet_moves = 0;
        for _ in 0..LONGEST_CHASE {
            let proving = self.mover(&position) == prover;
            if !proving {
                if let Some(fact) = self.plain_fact(&position, outcome) {
                    return Demonstration {
                        end: position,
                        fact,
                    };
                }
                if !shortest
                    .as_ref()
                    .is_some_and(|shown: &Demonstration| shown.fact.is_specific())
                {
                    let fact = self.closing_fact(&position, outcome);
                    if shortest.is_none() || fact.is_specific() {
                        let end = position.clone();
                        shortest = Some(Demonstration { end, fact });
                    }
                }
            }
            let played = if proving {
                self.clearest_move(&position, outcome)
            } else {
                Some(self.natural_try(&position, outcome))
            };
            let Some(next) = played.and_then(|played| self.after(&position, played)) else {
                break;
            };
            quiet_moves += usize::from(!self.is_in_atari(&position) && !self.is_in_atari(&next));
            if quiet_moves > MOST_QUIET_MOVES || next.passes_in_a_row() > 1 {
                break;
            }
            position = next;
        }
        shortest.unwrap_or(Demonstration {
            end: start.clone(),
            fact: Fact::Proved(outcome),
        })
    }

    /// The sentence for a demonstration whose key move is the one numbered `key`.
    pub fn explain(&mut self, shown: &Demonstration, key: usize) -> Explanation {
        Explanation {
            deed: self.describe(&shown.end, key),
            later: shown.end.turns().len() > key + 1,
            fact: shown.fact.clone(),
        }
    }

    /// A move that keeps `outcome`: if possible one that makes it plain at once.
    pub fn clearest_move(&mut self, position: &Position, outcome: Outcome) -> Option<Move> {
        if let Some(atari) = self.ladder_move(position, outcome) {
            return Some(atari);
        }
        let best = self.best(position)?;
        let near = self.near(position);
        let mut tries: Vec<(Move, Position, bool)> = near
            .iter()
            .filter_map(|point| {
                let next = self.after(position, point.into())?;
                let is_plain = self.visible_fact(&next, outcome).is_some();
                Some((point.into(), next, is_plain))
            })
            .collect();
        tries.sort_by_cached_key(|(played, next, is_plain)| {
            let appeal = if self.is_about_life() && *played == best.played {
                i32::MAX
            } else {
                self.appeal(position, next)
            };
            Reverse((*is_plain, appeal))
        });
        // The solver's own choice is the quickest; a rival must look at least as good to be tried.
        let best_holds = best.outcome == outcome;
        for (played, next, _) in tries {
            if played == best.played && best_holds || self.outcome(&next) == outcome {
                return Some(played);
            }
        }
        best_holds.then_some(best.played)
    }

    /// Where ataris alone catch the stones, that is the way that a learner should be shown.
    fn ladder_move(&mut self, position: &Position, outcome: Outcome) -> Option<Move> {
        let (board, mover) = (position.board(), self.mover(position));
        if self.is_about_life() || mover == self.problem.defender() || outcome == Outcome::Ko {
            return None;
        }
        let ladders = self.named().iter().map(|stone| ladder(board, stone, mover));
        let quickest = ladders
            .filter(|it| it.captured)
            .min_by_key(|it| it.line.len())?;
        // With two groups at stake, a double atari may be quicker still.
        let is_simplest = self.problem.other.is_none() || quickest.line.len() == 1;
        let played = Move::Play(*quickest.line.first().filter(|_| is_simplest)?);
        let next = self.after(position, played)?;
        (self.outcome(&next) == outcome).then_some(played)
    }

    /// What a learner would try for the side that cannot do better than `outcome`.
    pub fn natural_try(&mut self, position: &Position, outcome: Outcome) -> Move {
        self.choosing_tries(position, outcome, |it| it.likeliest_try(position, outcome))
    }

    fn likeliest_try(&mut self, position: &Position, outcome: Outcome) -> Move {
        if let Some(direct) = self.direct_try(position, outcome) {
            return direct;
        }
        let near = self.near(position);
        let tries = self.best_tries(position, outcome).into_iter();
        let natural = tries.enumerate().filter_map(|(place, ranked)| {
            ranked
                .played
                .point()
                .filter(|&point| near.contains(point))?;
            let next = self.after(position, ranked.played)?;
            let appeal = self.appeal(position, &next);
            let direct = if self.is_about_life() {
                appeal.min(0)
            } else {
                appeal.signum()
            };
            Some((Reverse(direct), place, ranked.played))
        });
        natural.min().map_or(Move::Pass, |(.., played)| played)
    }

    /// The most stubborn capture or move on a liberty, in a chase. Ranking every move of an open
    /// board would cost many times as much.
    fn direct_try(&mut self, position: &Position, outcome: Outcome) -> Option<Move> {
        if self.is_about_life() {
            return None;
        }
        let tries = self.near(position).iter().filter_map(|point| {
            let next = self.after(position, point.into())?;
            let appeal = Some(self.appeal(position, &next)).filter(|&appeal| appeal > 0)?;
            let found = self.sized_outcome(&next);
            let pressure = (self.chase_left(&next), Reverse(self.room_to_run(&next)));
            let strength = (pressure, found.proof, appeal);
            (found.outcome == outcome).then_some((strength, point))
        });
        tries.max().map(|(_, point)| point.into())
    }

    /// How many more moves a chase by ataris alone would last.
    fn chase_left(&self, position: &Position) -> usize {
        ladder(position.board(), self.problem.target, self.mover(position))
            .line
            .len()
    }

    /// How open the point is that stones in atari must run to. A friend beside it counts as one
    /// empty point, so that a ladder is followed into its breaker.
    fn room_to_run(&self, position: &Position) -> usize {
        let board = position.board();
        let group = board.group_at(self.problem.target).filter(Group::in_atari);
        group.map_or(0, |group| {
            (board.beside(group.liberties) - board.stones(self.problem.attacker())).len()
        })
    }

    /// The most stubborn moves that the learner must answer, of about equal strength.
    pub fn defences(&mut self, position: &Position, outcome: Outcome) -> Vec<Move> {
        self.choosing_tries(position, outcome, |it| it.threats(position, outcome))
    }

    fn threats(&mut self, position: &Position, outcome: Outcome) -> Vec<Move> {
        let mut threats: Vec<Ranked> = Vec::new();
        let mut tries = self.best_tries(position, outcome);
        // Stones in atari run or capture: anything else only looks as if they had been forgotten.
        if self.is_in_atari(position) && self.mover(position) == self.problem.defender() {
            tries.retain(|ranked| {
                let next = self.after(position, ranked.played);
                next.is_some_and(|next| !self.is_in_atari(&next))
            });
        }
        for ranked in tries {
            let is_far_weaker = threats
                .first()
                .is_some_and(|first| ranked.proof < first.proof / 2);
            if is_far_weaker || threats.len() == MOST_DEFENCES {
                break;
            }
            if let Some(next) = self.after(position, ranked.played)
                && self.outcome_if_ignored(&next) != outcome
            {
                threats.push(ranked);
            }
        }
        threats.iter().map(|ranked| ranked.played).collect()
    }

    /// The moves on the spot that concede no more than `outcome`, most stubborn first.
    pub fn best_tries(&mut self, position: &Position, outcome: Outcome) -> Vec<Ranked> {
        let mut ranked = self.rank(position);
        ranked.retain(|ranked| {
            ranked.local && ranked.played != Move::Pass && ranked.outcome == outcome
        });
        ranked
    }

    /// Whether a group that the problem names is in atari.
    pub fn is_in_atari(&self, position: &Position) -> bool {
        let mut groups = position
            .board()
            .groups_in(self.problem.defender(), self.named());
        groups.any(|group| group.in_atari())
    }

    /// The empty points where a move has to do with the stones at stake.
    pub fn near(&mut self, position: &Position) -> PointSet {
        let (board, stake) = (position.board(), self.stake(position));
        let liberties = board.liberties(stake);
        let weak_neighbours: PointSet =
            super::tactics::neighbours(board, self.problem.defender(), stake)
                .filter(|group| group.liberties.len() <= 3)
                .map(|group| group.liberties)
                .collect();
        let around = if self.is_about_life() {
            self.region(position)
        } else {
            liberties.grown(board.empty())
        };
        (liberties | weak_neighbours | around) & board.empty()
    }

    /// How natural a move looks: above zero if it captures or works on the liberties at stake,
    /// below zero if it puts its own stones in atari or fills its own eye.
    fn appeal(&mut self, before: &Position, after: &Position) -> i32 {
        let (Some(turn), Some(point)) = (after.last_turn(), after.last_stone()) else {
            return 0;
        };
        let board = after.board();
        let own = board
            .group_at(point)
            .map_or(0, |group| group.liberties.len());
        let beside = board.beside(point.into());
        let stake = self.stake(before);
        let defends = turn.color == self.problem.defender();
        if !turn.captured.is_empty() {
            let frees = board.beside(stake).intersects(turn.captured);
            let counts = frees || turn.captured.intersects(stake);
            return if counts {
                20 + turn.captured.len() as i32
            } else {
                0
            };
        }
        let runs = defends && !self.is_about_life() && self.is_in_atari(before);
        if !defends && self.problem.other.is_some() && own > 1 {
            let mut named = board.groups_in(self.problem.defender(), self.named());
            if named.all(|group| group.in_atari()) {
                return 20;
            }
        }
        if !runs && (own == 1 || beside.is_subset(board.stones(turn.color))) {
            return -1;
        }
        if beside.intersects(stake) {
            own.min(19) as i32
        } else {
            0
        }
    }
}
