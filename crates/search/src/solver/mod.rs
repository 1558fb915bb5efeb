//! Proves what a move achieves. `docs/solver.md` says what each verdict means.
//!
//! ```
//! use twoeyes_rules::Color;
//! use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};
//!
//! let board = "
//!     . . . . .
//!     . . . . .
//!     X X X X X
//!     O O O O X
//!     . . . O X";
//! let problem = Problem::new(board.parse()?, Color::Black, Goal::Kill, "B2".parse()?);
//! let solution = Solver::new(&problem, Solver::TABLE_BYTES)?.solve(&mut Budget::nodes(10_000));
//! assert_eq!(solution.outcome, Outcome::Clean);
//! assert_eq!(solution.right, ["B1".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod chase;
mod life;
mod moves;
mod numbers;
mod outcome;
mod problem;
mod reader;
mod results;
mod standing;
mod table;

pub use budget::Budget;
pub use chase::{Horizon, Ladder, ladder};
pub use outcome::Outcome;
pub use problem::{Goal, Problem, ProblemError, UnknownGoal};
pub use results::{Finish, Ranked, Solution, Verdict};
use twoeyes_rules::{Color, Move, PointSet, Position};

use self::budget::{Meter, Stop};
use self::chase::{ChaseReader, Rigour};
use self::life::LifeReader;
use self::moves::Moves;
use self::reader::Reader;
use self::standing::Standing;

/// What it takes to train the guide. `twoeyes-mine` has the program that does it.
#[doc(hidden)]
pub mod training {
    pub use super::life::guide::{Example, examples, fit};
}

/// A principal line stops here even if nothing is finished. A ladder across 19x19 is shorter.
const LONGEST_LINE: usize = 200;

/// What the usual answer may cost before it is confirmed.
const USUAL_NODES: u64 = 100_000;

/// Answers questions about one problem, and remembers what it has proved.
///
/// A `position` is the problem's start followed by any moves, by either side in any order, and
/// `mover` is the side to move in it. Every outcome is from the side of the problem's `to_play`.
///
/// Judging a learner's move, and finding the reply that refutes it:
///
/// ```
/// use twoeyes_rules::Color::{Black, White};
/// use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};
///
/// let board = "
///     . . . . .
///     . . . . .
///     X X X X X
///     O O O O X
///     . . . O X";
/// let problem = Problem::new(board.parse()?, Black, Goal::Kill, "B2".parse()?);
/// let mut solver = Solver::new(&problem, Solver::TABLE_BYTES)?;
/// let mut budget = Budget::nodes(10_000);
///
/// let position = problem.start()?.after(Black, "A1".parse()?)?;
/// assert_eq!(solver.outcome(&position, White, &mut budget), Outcome::Fails);
/// let reply = solver.best(&position, White, &mut budget).unwrap();
/// assert_eq!(reply.played.to_string(), "B1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    problem: Problem,
    start: Position,
    reader: Reader,
    stop: Option<Box<Stop>>,
}

impl Solver {
    /// A limit for the table that keeps a browser's worker within 64 MB while the table grows.
    pub const TABLE_BYTES: usize = 32 << 20;

    /// The table starts at a few kilobytes, and grows as needed up to `table_bytes`.
    pub fn new(problem: &Problem, table_bytes: usize) -> Result<Solver, ProblemError> {
        Solver::resumed(problem, &problem.start()?, table_bytes)
    }

    /// For a problem set in a game, whose history forbids some moves. `start` is the game so far,
    /// and its board takes the place of the problem's.
    pub fn resumed(
        problem: &Problem,
        start: &Position,
        table_bytes: usize,
    ) -> Result<Solver, ProblemError> {
        let problem = Problem {
            board: *start.board(),
            ..*problem
        };
        problem.validate()?;
        let prelude = start.turns().len();
        let reader = match problem.goal {
            Goal::Kill | Goal::Live => {
                Reader::Life(LifeReader::new(&problem, prelude, table_bytes))
            }
            _ => Reader::Chase(ChaseReader::new(&problem, prelude, table_bytes)),
        };
        Ok(Solver {
            problem,
            start: start.clone(),
            reader,
            stop: None,
        })
    }

    /// Trades proof for speed: captures and connections are read only this far, and life and death
    /// only near the stones. A capture or connection that is found is still proved. Every other
    /// answer is only likely.
    pub fn with_horizon(mut self, horizon: Horizon) -> Solver {
        match &mut self.reader {
            Reader::Life(reader) => reader.proves = false,
            Reader::Chase(reader) => (reader.horizon, reader.rigour) = (horizon, Rigour::Likely),
        }
        self
    }

    fn set_rigour(&mut self, rigour: Rigour) {
        if let Reader::Chase(reader) = &mut self.reader {
            reader.rigour = rigour;
        }
    }

    /// Makes every search end, as if out of budget, soon after `stop` returns true.
    pub fn stop_when(mut self, stop: impl Fn() -> bool + Send + 'static) -> Solver {
        self.stop = Some(Box::new(stop));
        self
    }

    pub const fn problem(&self) -> &Problem {
        &self.problem
    }

    fn moves<'a>(
        &'a mut self,
        position: &'a Position,
        mover: Color,
        budget: &'a mut Budget,
    ) -> Moves<'a, 'a> {
        Moves {
            reader: &mut self.reader,
            problem: &self.problem,
            position,
            mover,
            meter: Meter::new(budget, self.stop.as_deref()),
        }
    }

    /// Ko threats are imagined, not played: a mover who may not retake a ko can have the outcome
    /// `Ko` although each of its legal moves does worse.
    pub fn outcome(&mut self, position: &Position, mover: Color, budget: &mut Budget) -> Outcome {
        self.verdict(position, mover, budget).outcome
    }

    pub fn verdict(&mut self, position: &Position, mover: Color, budget: &mut Budget) -> Verdict {
        let mut moves = self.moves(position, mover, budget);
        let (outcome, proof) = moves.here().map_or((Outcome::Unknown, 0), |finding| {
            (moves.outcome(finding.standing), finding.size)
        });
        Verdict { outcome, proof }
    }

    /// The points that the outcome depends on: it stays the same whatever stones are added outside
    /// them. `None` if it is unknown.
    pub fn zone(
        &mut self,
        position: &Position,
        mover: Color,
        budget: &mut Budget,
    ) -> Option<PointSet> {
        let finding = self.moves(position, mover, budget).here().ok()?;
        Some(match &self.reader {
            Reader::Chase(_) => ChaseReader::widened(position, finding.zone),
            Reader::Life(_) => finding.zone,
        })
    }

    /// The best outcome of the problem, and every first move that reaches it.
    pub fn solve(&mut self, budget: &mut Budget) -> Solution {
        self.solution(false, budget)
    }

    /// The best outcome of the problem, and one first move that reaches it.
    pub fn solve_first(&mut self, budget: &mut Budget) -> Solution {
        self.solution(true, budget)
    }

    /// Checks the outcome of a capture or connection with the bar for an escape raised, and out to
    /// [`Horizon::FARTHEST`]. If that shows otherwise, all later questions are put so. False if the
    /// budget ran out first.
    pub fn confirm_horizon(&mut self, budget: &mut Budget) -> bool {
        let Reader::Chase(reader) = &self.reader else {
            return true;
        };
        let (usual, start, mover) = (reader.rigour, self.start.clone(), self.problem.to_play);
        let mut moves = self.moves(&start, mover, budget);
        let near = moves
            .here_within(USUAL_NODES)
            .map(|finding| finding.standing)
            .ok();
        self.set_rigour(Rigour::Confirmed);
        let far = self
            .moves(&start, mover, budget)
            .here()
            .map(|finding| finding.standing)
            .ok();
        if far == near || far.is_none() {
            self.set_rigour(usual);
        }
        far.is_some()
    }

    fn solution(&mut self, first_only: bool, budget: &mut Budget) -> Solution {
        let (start, before) = (self.start.clone(), budget.nodes);
        let mut moves = self.moves(&start, self.problem.to_play, budget);
        let (outcome, right, complete) = match moves.solve(first_only) {
            Ok((standing, right, complete)) => (moves.outcome(standing), right, complete),
            Err(_) => (Outcome::Unknown, Vec::new(), false),
        };
        Solution {
            outcome,
            right,
            complete,
            nodes: before - budget.nodes,
        }
    }

    /// Every legal move and the pass, best for the mover first. Among equal outcomes, local moves
    /// come first: successes by the smallest proof, and failures by the largest, which makes the
    /// first of them the most stubborn. `Unknown` comes just before `Fails`.
    pub fn rank(&mut self, position: &Position, mover: Color, budget: &mut Budget) -> Vec<Ranked> {
        self.moves(position, mover, budget).ranked()
    }

    /// A winning move, or else the first of [`rank`](Self::rank). `None` if that is unknown.
    pub fn best(
        &mut self,
        position: &Position,
        mover: Color,
        budget: &mut Budget,
    ) -> Option<Ranked> {
        self.moves(position, mover, budget).best()
    }

    /// Best play by both sides in turn, until the fight is finished, a side can only pass twice
    /// running, or the budget is spent.
    pub fn line(
        &mut self,
        position: &Position,
        mut mover: Color,
        budget: &mut Budget,
    ) -> Vec<Move> {
        let mut position = position.clone();
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE && self.finish(&position, mover, budget).is_none() {
            let Some(best) = self.best(&position, mover, budget) else {
                break;
            };
            let played = if best.local { best.played } else { Move::Pass };
            if played == Move::Pass && line.last() == Some(&Move::Pass)
                || position.make(mover, played).is_err()
            {
                break;
            }
            line.push(played);
            mover = mover.opponent();
        }
        line.pop_if(|last| *last == Move::Pass);
        line
    }

    /// The stones at stake that are on the board now.
    pub fn stake(&mut self, position: &Position) -> PointSet {
        self.reader.stake(position)
    }

    /// Where the fight is, with the stones in it.
    pub fn region(&mut self, position: &Position) -> PointSet {
        self.reader.region(position)
    }

    /// How the fight has ended, if a beginner could see that it has, whoever moves next.
    pub fn finish(
        &mut self,
        position: &Position,
        mover: Color,
        budget: &mut Budget,
    ) -> Option<Finish> {
        let (defender, attacker) = (self.problem.defender(), self.problem.attacker());
        let (finish, standing, movers) = match &mut self.reader {
            Reader::Life(reader) => match reader.finish(position) {
                Some(finish) => return Some(finish),
                None => {
                    let liberties =
                        Some(reader.shared_liberties(position)).filter(|set| !set.is_empty())?;
                    (
                        Finish::Seki { liberties },
                        Standing::Seki,
                        vec![mover, mover.opponent()],
                    )
                }
            },
            Reader::Chase(reader) => match reader.finish(position)? {
                (finish, true) => return Some(finish),
                (Finish::Cut, _) => (Finish::Cut, Standing::Lost, vec![defender]),
                (finish, _) => (finish, Standing::Safe, vec![attacker]),
            },
        };
        let holds = |mover| {
            let finding = self.moves(position, mover, budget).here();
            finding.is_ok_and(|finding| finding.standing == standing)
        };
        movers.into_iter().all(holds).then_some(finish)
    }

    /// The lowest lambda order at which the capture or connection can be forced, by ko if need
    /// be: 0 at once, 1 by a ladder or snapback, 2 by a net. `None` if it cannot, if the budget
    /// runs out, and for life and death.
    pub fn order(&mut self, position: &Position, mover: Color, budget: &mut Budget) -> Option<u8> {
        match &mut self.reader {
            Reader::Chase(reader) => reader.order(
                position,
                mover,
                &mut Meter::new(budget, self.stop.as_deref()),
            ),
            Reader::Life(_) => None,
        }
    }
}
