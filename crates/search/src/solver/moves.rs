//! Judges all the moves of one position.

use std::cmp::Reverse;

use twoeyes_rules::{Color, Move, PointSet, Position};

use super::budget::{Meter, Unfinished};
use super::reader::{Finding, Reader};
use super::standing::Standing;
use super::{Outcome, Problem, Ranked};

/// Every move gets this many nodes before any gets more, so one hard move cannot starve the rest.
const FIRST_SHARE: u64 = 20_000;

pub struct Moves<'a, 'm> {
    pub reader: &'a mut Reader,
    pub problem: &'a Problem,
    pub position: &'a Position,
    pub mover: Color,
    pub meter: Meter<'m>,
}

impl Moves<'_, '_> {
    fn defends(&self) -> bool {
        self.mover == self.problem.defender()
    }

    /// The standings from the mover's worst to its best.
    fn scale(&self) -> Vec<Standing> {
        let mut scale = self.reader.scale().to_vec();
        if !self.defends() {
            scale.reverse();
        }
        scale
    }

    fn ends(&self) -> (Standing, Standing) {
        if self.defends() {
            (Standing::Lost, Standing::Safe)
        } else {
            (Standing::Safe, Standing::Lost)
        }
    }

    pub fn outcome(&self, standing: Standing) -> Outcome {
        standing.outcome(self.problem.goal.attacks())
    }

    pub fn here(&mut self) -> Result<Finding, Unfinished> {
        self.here_within(u64::MAX)
    }

    pub fn here_within(&mut self, nodes: u64) -> Result<Finding, Unfinished> {
        let (defender, (_, best)) = (self.problem.defender(), self.ends());
        self.meter.share(nodes, |meter| {
            self.reader
                .find(self.position, self.mover, defender, best, meter)
        })
    }

    /// Asks `question` about the position after each move, in rounds of growing shares.
    fn ask_each<T>(
        &mut self,
        moves: &[Move],
        question: impl Fn(&mut Reader, &Position, &mut Meter) -> Result<T, Unfinished>,
    ) -> Vec<Option<T>> {
        let mut answers: Vec<Option<T>> = moves.iter().map(|_| None).collect();
        let mut share = FIRST_SHARE;
        loop {
            let mut starved = false;
            for (&played, answer) in moves
                .iter()
                .zip(&mut answers)
                .filter(|(_, answer)| answer.is_none())
            {
                let Ok(next) = self.position.after(self.mover, played) else {
                    continue;
                };
                self.meter.share(share, |meter| {
                    *answer = question(self.reader, &next, meter).ok();
                    starved |= answer.is_none() && meter.is_spent();
                });
            }
            if !starved || self.meter.is_spent() {
                return answers;
            }
            share = share.saturating_mul(4);
        }
    }

    fn find_each(&mut self, moves: &[Move], guess: Standing) -> Vec<Option<Finding>> {
        let (replier, defender) = (self.mover.opponent(), self.problem.defender());
        self.ask_each(moves, |reader, next, meter| {
            reader.find(next, replier, defender, guess, meter)
        })
    }

    /// The legal moves that may differ from a pass, nearest to the stones at stake first and with
    /// the pass last; and the other legal points.
    fn split(&mut self) -> (Vec<Move>, PointSet) {
        let legal = self.position.legal_points(self.mover);
        let relevant = self.relevant().unwrap_or(legal);
        let stake = self.reader.stake(self.position);
        let mut points: Vec<_> = (legal & relevant).iter().collect();
        points.sort_by_cached_key(|&point| stake.iter().map(|stone| stone.distance(point)).min());
        let moves = points.into_iter().map(Move::Play).chain([Move::Pass]);
        (moves.collect(), legal - relevant)
    }

    fn relevant(&mut self) -> Result<PointSet, Unfinished> {
        let (replier, defender, (worst, _)) =
            (self.mover.opponent(), self.problem.defender(), self.ends());
        let mut passed = self.position.clone();
        passed.pass(self.mover);
        let finding = self
            .reader
            .find(&passed, replier, defender, worst, &mut self.meter)?;
        let (board, zone) = (passed.board(), finding.zone | self.reader.region(&passed));
        let touching = zone.grown(board.points());
        let groups = Color::BOTH
            .into_iter()
            .flat_map(|color| board.groups_in(color, touching));
        let short = groups
            .map(|group| group.liberties)
            .filter(|liberties| liberties.len() <= 3);
        Ok(zone | short.collect())
    }

    /// Every legal move and the pass, best for the mover first.
    pub fn ranked(&mut self) -> Vec<Ranked> {
        let (moves, distant) = self.split();
        let findings = self.find_each(&moves, self.ends().0);
        let passing = findings.last().copied().flatten();
        let region = self
            .reader
            .region(self.position)
            .grown(self.position.board().points());
        let standing = |finding: Option<Finding>| finding.map(|finding| finding.standing);
        let judged = moves.into_iter().zip(findings);
        let mut ranked: Vec<Ranked> = judged
            .chain(distant.iter().map(|point| (point.into(), passing)))
            .map(|(played, finding)| Ranked {
                played,
                outcome: standing(finding)
                    .map_or(Outcome::Unknown, |standing| self.outcome(standing)),
                proof: finding.map_or(0, |finding| finding.size),
                local: played.point().is_some_and(|point| {
                    let size = |finding: Option<Finding>| finding.map(|finding| finding.size);
                    let matters =
                        matches!(self.reader, Reader::Chase(_)) && size(finding) != size(passing);
                    !distant.contains(point) && (region.contains(point) || matters)
                        || standing(finding) != standing(passing)
                }),
            })
            .collect();
        let stake = self.reader.stake(self.position);
        ranked.sort_by_cached_key(|ranked| self.merit(ranked, stake));
        ranked
    }

    /// Sorts by outcome, then local moves first, then the quickest win or the most stubborn loss,
    /// then by what the move does to the liberties of the stones at stake.
    fn merit(&self, ranked: &Ranked, stake: PointSet) -> impl Ord + use<> {
        let goal = self.problem.goal_of(self.mover);
        let own = self.mover == self.problem.to_play;
        let outcome = if own {
            ranked.outcome
        } else {
            ranked.outcome.flipped()
        };
        let class = match outcome.worth(goal) {
            Some(0) => 0,
            None => 1,
            Some(worth) => worth + 1,
        };
        let proof = i64::from(ranked.proof);
        let board = self.position.board();
        let point = ranked.played.point().filter(|_| ranked.local);
        let after = point.and_then(|point| board.after(self.mover, point).ok());
        let room = after.map_or(0, |(next, effect)| {
            let stones = stake.flood(next.stones(self.problem.defender()));
            let liberties = next.liberties(stones).len() as i32;
            let gain = if self.defends() {
                liberties
            } else {
                -liberties
            };
            gain + 4 * effect.captured.len() as i32 - 2 * i32::from(effect.group.in_atari())
        });
        let effort = if outcome.succeeds(goal) {
            proof
        } else {
            -proof
        };
        (
            Reverse(class),
            !ranked.local,
            effort,
            Reverse(room),
            ranked.played != Move::Pass,
        )
    }

    /// The mover's best move, without judging the others if one is already proved to win.
    pub fn best(&mut self) -> Option<Ranked> {
        let finding = self.here().ok()?;
        if let Some(played @ Move::Play(_)) =
            finding.by.filter(|_| finding.standing == self.ends().1)
            && let [Some(after)] = self.find_each(&[played], finding.standing)[..]
            && after.standing == finding.standing
        {
            return Some(Ranked {
                played,
                outcome: self.outcome(after.standing),
                proof: after.size,
                local: true,
            });
        }
        self.ranked()
            .into_iter()
            .next()
            .filter(|best| best.outcome != Outcome::Unknown)
    }

    /// Which of `moves` get the mover at least `wanted`, which is not its worst standing.
    fn reaching(&mut self, moves: &[Move], wanted: Standing) -> Vec<Option<bool>> {
        let (replier, defends) = (self.mover.opponent(), self.defends());
        let above = self
            .reader
            .scale()
            .iter()
            .find(|&&standing| standing > wanted);
        let test = *above.filter(|_| !defends).unwrap_or(&wanted);
        self.ask_each(moves, |reader, next, meter| {
            Ok(reader.test(next, replier, test, meter)?.holds == defends)
        })
    }

    /// The best standing in life and death and a move to it, found by asking from the top down so
    /// that nothing below it is ever searched. `None` if there is no such move, or in a chase.
    fn first_in_life(&mut self) -> Result<Option<(Standing, Move)>, Unfinished> {
        let (position, mover, defends) = (self.position, self.mover, self.defends());
        let Reader::Life(reader) = self.reader else {
            return Ok(None);
        };
        // Each standing, and the one that the defender is tested for to reach it.
        let tests = if defends {
            [Standing::Safe, Standing::Seki, Standing::Ko].map(|wanted| (wanted, wanted))
        } else {
            [
                (Standing::Lost, Standing::Ko),
                (Standing::Ko, Standing::Seki),
                (Standing::Seki, Standing::Safe),
            ]
        };
        for (wanted, test) in tests {
            let mut proof = reader.test(position, mover, test, &mut self.meter)?;
            if proof.holds != defends {
                continue;
            }
            // The best ko is one that the mover takes first, and so wins with no threat.
            if wanted == Standing::Ko
                && let Ok(direct) = reader.test_with(position, mover, test, 0, &mut self.meter)
                && direct.holds == defends
            {
                proof = direct;
            }
            let is_stone = |&by: &Move| by != Move::Pass && position.after(mover, by).is_ok();
            return Ok(proof.by.filter(is_stone).map(|by| (wanted, by)));
        }
        Ok(None)
    }

    /// The best standing, the moves that reach it, and whether every move was judged.
    pub fn solve(&mut self, first_only: bool) -> Result<(Standing, Vec<Move>, bool), Unfinished> {
        if first_only && let Some((standing, played)) = self.first_in_life()? {
            return Ok((standing, vec![played], false));
        }
        let here = self.here()?;
        let (worst, best) = self.ends();
        let is_legal = |&played: &Move| self.position.after(self.mover, played).is_ok();
        let known = here.by.filter(is_legal);
        let is_final = here.standing == best || matches!(self.reader, Reader::Life(_));
        if let Some(played @ Move::Play(_)) = known.filter(|_| first_only && is_final) {
            return Ok((here.standing, vec![played], false));
        }

        // Judging a pass can take all that is left, so the moves that may well be right go first.
        let mut found = Vec::from_iter(known);
        if is_final && here.standing != worst {
            let near = self.reader.region(self.position) & self.position.legal_points(self.mover);
            let near: Vec<Move> = near.iter().map(Move::Play).collect();
            let reached = near.iter().zip(self.reaching(&near, here.standing));
            found.extend(
                reached
                    .filter(|&(_, reaches)| reaches == Some(true))
                    .map(|(&played, _)| played),
            );
        }

        // A move that the search itself would not try may still do better, so start from the top.
        let (moves, distant) = self.split();
        let mut complete = true;
        for wanted in self.scale().into_iter().skip(1).rev() {
            let reached = self.reaching(&moves, wanted);
            complete &= reached.iter().all(Option::is_some);
            let is_right = |&(&played, reaches): &(&Move, &Option<bool>)| {
                reaches.unwrap_or(wanted == here.standing && found.contains(&played))
            };
            let mut right: Vec<Move> = moves
                .iter()
                .zip(&reached)
                .filter(is_right)
                .map(|(&played, _)| played)
                .collect();
            if right.pop_if(|last| *last == Move::Pass).is_some() {
                right.extend(distant.iter().map(Move::Play).chain([Move::Pass]));
            }
            if first_only {
                right.truncate(1);
            }
            if !right.is_empty() {
                return Ok((wanted, right, complete && !first_only));
            }
            if wanted == here.standing && !complete {
                return Err(Unfinished);
            }
        }
        if complete || is_final {
            Ok((worst, Vec::new(), complete))
        } else {
            Err(Unfinished)
        }
    }
}
