//! Proves that a move lost stones or missed a capture. What cannot be proved is not reported.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Color, Group, Move, Point, PointSet, Position, Turn};
use twoeyes_search::opponent::Tactic;
use twoeyes_search::solver::{Budget, Goal, Horizon, Outcome, Problem, Solver};

use super::{GameSpec, Record};

const NODES_A_QUESTION: u64 = 40_000;
/// Of each colour, the weak groups nearest to the last two moves are read.
const MOST_GROUPS: usize = 6;
/// Atari, extend, capture: what can be followed before ladders have been taught.
const SHORT_LINE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    pub loss: Option<Loss>,
    pub missed: Option<MissedCapture>,
}

/// Stones that the opponent can now capture, whatever their owner does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub stones: PointSet,
    /// The stones are two groups, of which only one can be saved.
    pub either: bool,
    /// The move added a stone to a group that was past saving.
    pub doomed: bool,
    /// The capture against the best resistance, starting with the opponent's move.
    pub line: Vec<Move>,
    /// Saving the stones, if that was a real task before the move.
    pub rescue: Option<Problem>,
}

impl Loss {
    /// The moves that are likely to have saved the stones.
    pub(super) fn likely_rescues(&self) -> Vec<Move> {
        let solver = self.solver().map(|it| it.with_horizon(Horizon::STANDARD));
        let solution = solver.map(|mut solver| solver.solve(&mut Budget::nodes(NODES_A_QUESTION)));
        solution.map(|solution| solution.right).unwrap_or_default()
    }

    /// A move that is proved to have saved the stones: `preferred`, if that is one.
    pub(super) fn proved_rescue(&self, preferred: Move) -> Option<Move> {
        let (problem, mut solver) = (self.rescue?, self.solver()?);
        let budget = || Budget::nodes(NODES_A_QUESTION);
        let next = problem.start().ok()?.after(problem.to_play, preferred);
        let enemy = problem.to_play.opponent();
        if next.is_ok_and(|next| solver.outcome(&next, enemy, &mut budget()) == Outcome::Clean) {
            return Some(preferred);
        }
        let solution = solver.solve_first(&mut budget());
        let first = solution.right.first().copied();
        first.filter(|_| solution.outcome == Outcome::Clean)
    }

    fn solver(&self) -> Option<Solver> {
        Solver::new(&self.rescue?, Solver::TABLE_BYTES).ok()
    }
}

/// Stones that could have been captured by force, and can now get away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedCapture {
    pub stones: PointSet,
    /// The move that would have done it.
    pub point: Point,
    pub problem: Option<Problem>,
}

/// Looks at the record's last move. Groups with an `excused` stone have been spoken of already.
pub(super) fn examine(record: &Record, excused: PointSet) -> Findings {
    let Some(&turn) = record.position.last_turn() else {
        return Findings::default();
    };
    let coach = Coach {
        spec: &record.spec,
        before: &record.position.truncated(record.moves() - 1),
        after: &record.position,
        turn,
        excused,
    };
    Findings {
        loss: coach.loss(),
        missed: coach.missed_capture(),
    }
}

struct Coach<'a> {
    spec: &'a GameSpec,
    before: &'a Position,
    after: &'a Position,
    turn: Turn,
    excused: PointSet,
}

impl Coach<'_> {
    fn loss(&self) -> Option<Loss> {
        let weak = self.weak_groups(self.after, self.turn.color);
        let mut targets: Vec<PointSet> = weak.iter().map(|group| group.stones).collect();
        targets.sort_by_key(|stones| std::cmp::Reverse(stones.len()));
        if !self.spec.withheld.contains(&Tactic::DoubleAtari) {
            let two_liberties = || weak.iter().filter(|group| group.liberties.len() == 2);
            for (index, a) in two_liberties().enumerate() {
                let others = two_liberties().skip(index + 1);
                let sharing = others.filter(|b| a.liberties.intersects(b.liberties));
                targets.extend(sharing.map(|b| a.stones | b.stones));
            }
        }
        // A pair is only news if neither of its groups is lost by itself.
        let mut lost = PointSet::EMPTY;
        targets.into_iter().find_map(|stones| {
            if stones.intersects(lost) {
                return None;
            }
            let line = self.forced_capture(self.after, self.turn.color.opponent(), stones)?;
            lost |= stones;
            self.blame(stones, line)
        })
    }

    /// The loss, if the last move is to blame for it.
    fn blame(&self, stones: PointSet, line: Vec<Move>) -> Option<Loss> {
        if self.is_fair_trade(&line) {
            return None;
        }
        let mover = self.turn.color;
        let either = stones.components().count() > 1;
        let old = stones & self.before.board().stones(mover);
        let targets: Vec<PointSet> = match old.components().count() {
            2 if either => vec![old],
            _ => old.components().collect(),
        };
        let mut doomed = !targets.is_empty();
        let mut saveable = None;
        for target in targets {
            let outcome = outcome(self.before, mover, Goal::Escape, target, mover);
            doomed &= outcome == Outcome::Fails;
            saveable = saveable.or((outcome == Outcome::Clean).then_some(target));
        }
        let is_to_blame = match saveable {
            Some(target) => !self.saved_others_instead(target, stones),
            None => old.is_empty() || (doomed && old != stones && !either),
        };
        is_to_blame.then(|| Loss {
            stones,
            either,
            doomed,
            line,
            rescue: saveable.and_then(|target| self.puzzle(Goal::Escape, target)),
        })
    }

    /// Whether the mover takes as many stones as the line costs, counting a capture straight back.
    fn is_fair_trade(&self, line: &[Move]) -> bool {
        let (mover, enemy) = (self.turn.color, self.turn.color.opponent());
        let Some(end) = play_out(self.after, enemy, line).last() else {
            return false;
        };
        if self.wins(enemy, &end, 0) {
            return false;
        }
        let (start, captures) = (self.before.captures(), end.captures());
        let back = end
            .last_stone()
            .and_then(|stone| end.board().group_at(stone));
        let back = back.map_or(0, |group| capture_size(&end, mover, &group));
        captures[mover] - start[mover] + back >= captures[enemy] - start[enemy]
    }

    /// Whether two groups could not both be saved, and the move chose well between them.
    fn saved_others_instead(&self, target: PointSet, lost: PointSet) -> bool {
        let (mover, board) = (self.turn.color, self.before.board());
        let mut changed = self.turn.captured;
        changed.extend(self.turn.played.point());
        let mut helped = board.groups_in(mover, board.beside(changed));
        helped.any(
            |Group {
                 stones, liberties, ..
             }| {
                let is_worth_it = stones.len() >= target.len()
                    || self.wins(mover.opponent(), self.before, stones.len() as u32);
                is_worth_it
                    && liberties.len() <= 2
                    && !stones.intersects(lost)
                    && outcome(self.before, mover, Goal::Escape, target | stones, mover)
                        != Outcome::Clean
            },
        )
    }

    fn missed_capture(&self) -> Option<MissedCapture> {
        let (mover, enemy) = (self.turn.color, self.turn.color.opponent());
        let weak = self.weak_groups(self.before, enemy);
        let mut targets = weak.iter().map(|group| group.stones);
        targets.find_map(|stones| {
            if stones.len() <= self.turn.captured.len() {
                return None;
            }
            let point = self
                .forced_capture(self.before, mover, stones)?
                .first()?
                .point()?;
            let gets_away = outcome(self.after, enemy, Goal::Escape, stones, enemy);
            (gets_away == Outcome::Clean).then(|| MissedCapture {
                stones,
                point,
                problem: self.puzzle(Goal::Capture, stones),
            })
        })
    }

    /// The position before the move as a problem, if passing fails there and no ko ban is needed
    /// to state it.
    fn puzzle(&self, goal: Goal, stones: PointSet) -> Option<Problem> {
        let mover = self.turn.color;
        let is_task = self.before.forbidden_by_repetition(mover).is_empty()
            && outcome(self.before, mover, goal, stones, mover.opponent()) == Outcome::Fails;
        problem(self.before, mover, goal, stones).filter(|_| is_task)
    }

    fn weak_groups(&self, position: &Position, color: Color) -> Vec<Group> {
        let recent = self.after.turns().iter().rev().take(2);
        let recent: PointSet = recent.filter_map(|turn| turn.played.point()).collect();
        let distance = |group: &Group| {
            let from = |stone: Point| recent.iter().map(move |point| point.distance(stone));
            group.stones.iter().flat_map(from).min().unwrap_or(u8::MAX)
        };
        let board = position.board();
        let mut groups: Vec<Group> = board
            .groups_in(color, board.points())
            .filter(|group| !group.stones.intersects(self.excused))
            .filter(|group| group.liberties.len() <= if distance(group) <= 1 { 3 } else { 2 })
            .collect();
        groups.sort_by_key(distance);
        groups.truncate(MOST_GROUPS);
        groups
    }

    /// How `attacker` captures `stones`, if that is proved and uses only what has been taught.
    fn forced_capture(
        &self,
        position: &Position,
        attacker: Color,
        stones: PointSet,
    ) -> Option<Vec<Move>> {
        let defender = attacker.opponent();
        let withholds = |tactic| self.spec.withheld.contains(&tactic);
        // When one capture wins the game, any atari is an answer to a net.
        let horizon = if withholds(Tactic::Net) || self.wins(defender, position, 1) {
            Horizon::LADDERS
        } else {
            Horizon::NETS
        };
        let problem = problem(position, attacker, Goal::Capture, stones)?;
        let solver = Solver::resumed(&problem, position, Solver::TABLE_BYTES).ok()?;
        let mut solver = solver.with_horizon(horizon);
        let budget = || Budget::nodes(NODES_A_QUESTION);
        if solver.outcome(position, attacker, &mut budget()) != Outcome::Clean {
            return None;
        }
        let line = solver.line(position, attacker, &mut budget());
        let steps: Vec<Position> = play_out(position, attacker, &line).collect();
        let (end, on_the_way) = steps.split_last()?;
        // The solver knows nothing of a capture game, which the defender may win first.
        let is_too_slow = on_the_way.iter().step_by(2).any(|step| {
            let mut groups = step.board().groups_in(attacker, step.board().points());
            groups.any(|group| self.wins(defender, step, capture_size(step, defender, &group)))
        });
        let is_untaught = withholds(Tactic::Ladder) && line.len() > SHORT_LINE;
        let ends_in_capture = end.last_turn()?.captured.intersects(stones);
        (ends_in_capture && !is_too_slow && !is_untaught).then_some(line)
    }

    /// Whether `more` captures would win a capture game for `color`.
    fn wins(&self, color: Color, position: &Position, more: u32) -> bool {
        let reached = position.captures()[color] + more;
        self.spec.capture.is_some_and(|goal| reached >= goal)
    }
}

/// A problem about the one or two groups that `stones` make up.
fn problem(position: &Position, to_play: Color, goal: Goal, stones: PointSet) -> Option<Problem> {
    let mut targets = stones.components().filter_map(PointSet::first);
    let problem = Problem::new(*position.board(), to_play, goal, targets.next()?);
    let other = targets.next();
    Some(Problem { other, ..problem })
}

/// What `side` can force with `mover` to play. A capture is proved, and an escape only likely.
fn outcome(
    position: &Position,
    side: Color,
    goal: Goal,
    stones: PointSet,
    mover: Color,
) -> Outcome {
    problem(position, side, goal, stones)
        .and_then(|problem| Solver::resumed(&problem, position, Solver::TABLE_BYTES).ok())
        .map(|solver| solver.with_horizon(Horizon::STANDARD))
        .map_or(Outcome::Unknown, |mut solver| {
            solver.outcome(position, mover, &mut Budget::nodes(NODES_A_QUESTION))
        })
}

/// How many stones `color` would capture by filling the last liberty of `group`.
fn capture_size(position: &Position, color: Color, group: &Group) -> u32 {
    let effect = group
        .liberties
        .only()
        .and_then(|last| position.preview(color, last).ok());
    effect.map_or(0, |effect| effect.captured.len() as u32)
}

/// The position after each move of `line`, in which the colours alternate from `first`.
pub(super) fn play_out(
    start: &Position,
    first: Color,
    line: &[Move],
) -> impl Iterator<Item = Position> {
    let colors = [first, first.opponent()].into_iter().cycle();
    let turns = colors.zip(line);
    turns.scan(start.clone(), |position, (color, &played)| {
        position.make(color, played).ok()?;
        Some(position.clone())
    })
}
