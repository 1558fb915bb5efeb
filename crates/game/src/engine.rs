//! Answers a game's questions. This is the part that runs in a worker.

use twoeyes_rules::{Color, Move, Point, PointSet};
use twoeyes_search::ending;
use twoeyes_search::opponent::{self, Analysis, Level, MoveRequest};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};

use super::{Appraisal, Findings, GameAnswer, GameQuestion, Record, Suggestion, Topic, coach};

/// The unit of effort, in playouts times board points, so that it takes about as long on any board.
const UNIT: u32 = 120_000;
const FEWEST_PLAYOUTS: u32 = 400;
/// The effort of the coach's check, and of each point of a review's graph.
const QUICK: u32 = 1;
/// The effort of a hint, and of each side of a review's comparison.
const CAREFUL: u32 = 5;
/// On a slow device an estimate is cut off after this long.
const ESTIMATE_SECONDS: f64 = 2.0;
/// The computer's move is ended by the clock long before this, except in tests, which have none.
const MOST_PLAYOUTS: u32 = 200_000;
const INQUIRY_NODES: u64 = 500_000;

/// Keeps the computer's search tree from one move to the next.
#[derive(Default)]
pub struct GameEngine {
    opponent: opponent::Opponent,
}

impl GameEngine {
    /// `now` reads a clock in seconds.
    pub fn answer(&mut self, question: &GameQuestion, now: &dyn Fn() -> f64) -> GameAnswer {
        let record = &question.record;
        let estimator = |effort| Estimator { effort, now };
        match question.topic {
            Topic::Reply { cleanup } => GameAnswer::Reply(self.reply(record, cleanup, now)),
            Topic::Check { excused } => {
                GameAnswer::Check(check(record, excused, &estimator(QUICK)).into())
            }
            Topic::Hint => GameAnswer::Hint(estimator(CAREFUL).suggest(record)),
            Topic::Ending => {
                GameAnswer::Ending(ending::judge(record.position.board(), record.started_ms).into())
            }
            Topic::Inquiry(stone) => GameAnswer::Inquiry(prove_status(record, stone)),
            Topic::Lead => GameAnswer::Lead(estimator(QUICK).lead(record)),
            Topic::Appraisal => GameAnswer::Appraisal(estimator(CAREFUL).appraise(record)),
        }
    }

    fn reply(&mut self, record: &Record, cleanup: bool, now: &dyn Fn() -> f64) -> Move {
        let level = record.spec.opponent.level().unwrap_or(Level::Hard);
        let request = MoveRequest {
            situation: record.situation(),
            level,
            withheld: record.spec.withheld.clone(),
            seed: record.seed(),
            playouts: MOST_PLAYOUTS,
            cleanup,
        };
        let seconds = level.seconds(record.position.size()).into();
        self.opponent.choose(&request, &mut timer(now, seconds)).mv
    }
}

/// The share of `seconds` that has passed since this call.
fn timer(now: &dyn Fn() -> f64, seconds: f64) -> impl FnMut() -> f32 {
    let start = now();
    move || ((now() - start) / seconds) as f32
}

/// What the coach says is proved. An estimate can only keep it quiet: about a sacrifice inside an
/// eye, say, or stones given up for something larger.
fn check(record: &Record, excused: PointSet, estimator: &Estimator) -> Findings {
    let findings = coach::examine(record, excused);
    let is_fine = || {
        let appraisal = estimator.appraise(record);
        !appraisal.is_some_and(|appraisal| appraisal.matters_in(record))
    };
    if findings != Findings::default() && record.spec.capture.is_none() && is_fine() {
        return Findings::default();
    }
    findings
}

/// A problem whose verdict settles the stone's fate: the attempt to kill it if that fails, and
/// otherwise the attempt to save it.
fn prove_status(record: &Record, stone: Point) -> Option<(Problem, Outcome)> {
    let board = *record.position.board();
    let owner = board.get(stone)?;
    let solve = |mover, goal| {
        let problem = Problem::new(board, mover, goal, stone);
        let mut solver = Solver::new(&problem, Solver::TABLE_BYTES).ok()?;
        let mut budget = Budget::nodes(INQUIRY_NODES);
        let outcome = solver.outcome(&problem.start().ok()?, mover, &mut budget);
        Some((problem, outcome)).filter(|_| outcome != Outcome::Unknown)
    };
    match solve(owner, Goal::Live) {
        saved @ Some((_, Outcome::Clean | Outcome::Seki)) => solve(owner.opponent(), Goal::Kill)
            .filter(|(_, outcome)| matches!(outcome, Outcome::Fails | Outcome::Seki))
            .or(saved),
        // Escaping capture for now would not show that a group lives, so only its failure counts.
        None => solve(owner, Goal::Escape).filter(|&(_, outcome)| outcome == Outcome::Fails),
        proof => proof,
    }
}

struct Estimator<'a> {
    effort: u32,
    now: &'a dyn Fn() -> f64,
}

impl Estimator<'_> {
    fn analyse(&self, record: &Record) -> Analysis {
        let points = u32::from(record.position.size()).pow(2).max(81);
        let playouts = self.effort * (UNIT / points).max(FEWEST_PLAYOUTS);
        let mut timer = timer(self.now, ESTIMATE_SECONDS);
        opponent::analyse(&record.situation(), record.seed(), playouts, &mut timer)
    }

    fn lead(&self, record: &Record) -> f32 {
        let Some(goal) = record.spec.capture else {
            return self.analyse(record).lead;
        };
        let captures = record.position.captures();
        let black_wins = match (captures.black >= goal, captures.white >= goal) {
            (true, _) => 1.0,
            (_, true) => 0.0,
            _ => self.analyse(record).win_rate,
        };
        100.0 * (black_wins - 0.5)
    }

    fn suggest(&self, record: &Record) -> Suggestion {
        let best = self.analyse(record).moves[0];
        Suggestion {
            played: best.mv,
            reason: best.reason,
        }
    }

    /// Both moves are played and given the same search, so that their leads can be compared.
    fn appraise(&self, record: &Record) -> Option<Appraisal> {
        let last = *record.position.last_turn()?;
        let mut instead = record.truncated(record.moves() - 1);
        let better = self.suggest(&instead);
        if better.played == last.played {
            return None;
        }
        instead.position.make(last.color, better.played).ok()?;
        let gain = self.lead(&instead) - self.lead(record);
        let cost = if last.color == Color::Black {
            gain
        } else {
            -gain
        };
        Some(Appraisal { better, cost })
    }
}
