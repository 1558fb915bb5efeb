//! Answers a game's questions. This is the part that runs in a worker.

use twoeyes_rules::{Move, Point};
use twoeyes_search::opponent::{Level, MoveRequest};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem, Solver};

use super::{Adviser, Appraisal, Computer, GameAnswer, GameQuestion, Record, Topic, judge_ending};

/// The computer's move is ended by the clock long before this, except in tests, which have none.
const MOST_PLAYOUTS: u32 = 200_000;
const MOST_VISITS: u32 = 4000;
const INQUIRY_NODES: u64 = 500_000;

/// Keeps the computer's search tree from one move to the next.
#[derive(Default)]
pub struct GameEngine {
    computer: Computer,
    /// It holds the network, if there is one.
    pub adviser: Adviser,
}

impl GameEngine {
    /// `now` reads a clock in seconds.
    pub fn answer(&mut self, question: &GameQuestion, now: &dyn Fn() -> f64) -> GameAnswer {
        let record = &question.record;
        match question.topic {
            Topic::Reply { cleanup } => GameAnswer::Reply(self.reply(record, cleanup, now)),
            Topic::Check { excused } => {
                GameAnswer::Check(self.adviser.check(record, excused).into())
            }
            Topic::Hint => GameAnswer::Hint(self.adviser.advise(record).hint),
            Topic::Ending => {
                let (network, board) = (self.adviser.network.as_mut(), record.position.board());
                GameAnswer::Ending(judge_ending(network, board, record.started_ms).into())
            }
            Topic::Inquiry(stone) => GameAnswer::Inquiry(prove_status(record, stone)),
            Topic::Lead => GameAnswer::Lead(self.adviser.quick_lead(record)),
            Topic::Appraisal => GameAnswer::Appraisal(self.appraise(record)),
        }
    }

    fn appraise(&mut self, record: &Record) -> Option<Appraisal> {
        let played = record.position.last_turn()?.played;
        let before = record.truncated(record.moves() - 1);
        let better =
            Some(self.adviser.advise(&before).hint).filter(|hint| hint.played != played)?;
        let cost = self
            .adviser
            .compare(&before, played, better.played)?
            .least_cost();
        Some(Appraisal { better, cost })
    }

    fn reply(&mut self, record: &Record, cleanup: bool, now: &dyn Fn() -> f64) -> Move {
        let level = record.spec.opponent.level().unwrap_or(Level::Hard);
        let request = MoveRequest {
            situation: record.situation(),
            level,
            withheld: record.spec.withheld.clone(),
            seed: record.seed(),
            playouts: match self.adviser.has_estimates_for(record) {
                true => MOST_VISITS,
                false => MOST_PLAYOUTS,
            },
            cleanup,
        };
        let seconds = level.seconds(record.position.size()).into();
        let (network, opponent) = (self.adviser.network.as_mut(), record.spec.opponent);
        let clock = &mut timer(now, seconds);
        self.computer.choose(network, opponent, &request, clock).mv
    }
}

/// The share of `seconds` that has passed since this call.
fn timer(now: &dyn Fn() -> f64, seconds: f64) -> impl FnMut() -> f32 {
    let start = now();
    move || ((now() - start) / seconds) as f32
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
