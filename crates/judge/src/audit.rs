//! Proves ahead of time that an exercise is sound, and that the judge can answer any move in it.

use twoeyes_rules::{Move, Position};
use twoeyes_search::solver::{Budget, Goal, Horizon, Outcome, Problem, ProblemError, Solver};

use super::prover::{DEMONSTRATION_NODES, Prover, VERDICT_NODES};
use super::verdict::Sequel;
use super::{Certainty, Fact, Terms, moves_since};

/// How many right first moves are followed to the end.
const MOST_MAIN_LINES: usize = 3;
/// What all the later moves together may cost. Those beyond it count as unknown.
const FOLLOWING_NODES: u64 = 3 * VERDICT_NODES;
/// What reading the first moves further may cost.
const FAR_NODES: u64 = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    /// The best that the side to play can force.
    pub outcome: Outcome,
    /// How many moves were judged, and how many of them came out unknown.
    pub judged: usize,
    pub unknown: usize,
    pub faults: Vec<Fault>,
    /// Every first move that reaches `outcome`.
    pub right: Vec<Move>,
    /// Both sides' moves, until the result is plain.
    pub main_line: Vec<Move>,
    /// What is said at the end of the main line.
    pub ending: Option<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Invalid(ProblemError),
    /// Passing does as well as any move, so there is nothing to solve.
    AlreadySolved,
    Unsolvable,
    OtherOutcome {
        stated: Outcome,
        found: Outcome,
    },
    /// The position after these moves could not be judged within the browser's budget.
    Unknown {
        line: Vec<Move>,
    },
    /// The stones get free after this first move, and yet a longer reading catches them.
    Unstable {
        played: Move,
        near: Outcome,
        far: Outcome,
    },
}

impl Fault {
    /// Whether the exercise is proved all the same, and some other move of it is not.
    pub fn is_minor(&self) -> bool {
        matches!(self, Fault::Unstable { .. })
            || matches!(self, Fault::Unknown { line } if !matches!(line[..], [] | [Move::Pass]))
    }
}

/// Judges every legal first move, and every legal move of the learner along the main lines. It
/// goes no deeper once a move is unknown.
pub fn audit(problem: &Problem, expected: Outcome) -> Audit {
    Certainty::Proved.audit(problem, expected)
}

impl Certainty {
    /// An [`audit`] with this certainty.
    pub fn audit(self, problem: &Problem, expected: Outcome) -> Audit {
        let mut audit = Audit::blank();
        match Prover::new(problem, self).and_then(|prover| Ok((prover, problem.start()?))) {
            Ok((mut prover, start)) => audit.run(&mut prover, &start, expected),
            Err(error) => audit.faults.push(Fault::Invalid(error)),
        }
        audit
    }
}

/// The same audit, if all of it takes fewer than `nodes`.
pub fn audit_within(problem: &Problem, expected: Outcome, nodes: u64) -> Option<Audit> {
    let (mut audit, mut prover) = (
        Audit::blank(),
        Prover::new(problem, Certainty::Proved).ok()?,
    );
    prover.limit(nodes);
    audit.run(&mut prover, &problem.start().ok()?, expected);
    (prover.nodes_left() > 0).then_some(audit)
}

/// For sifting many problems: an audit that holds only the outcome, the main line and its ending.
/// That is enough for [`themes`](super::themes). No other move is judged, so it vouches for
/// nothing. `None` if it would take more than `nodes`.
pub fn quick_audit(problem: &Problem, expected: Outcome, nodes: u64) -> Option<Audit> {
    let terms = Terms {
        expected,
        seed: 0,
        first_move_only: false,
    };
    let start = problem.start().ok()?;
    let mut prover = Prover::new(problem, Certainty::Proved).ok()?;
    prover.limit(nodes);
    let (outcome, shown) = prover.main_line(&start, terms)?;
    (prover.nodes_left() > 0).then(|| Audit {
        outcome,
        main_line: moves_since(&shown.end, 0),
        ending: Some(shown.fact),
        ..Audit::blank()
    })
}

/// A first move whose verdict rests on an escape that fails further out. Freedom is not life.
fn overturned(prover: &Prover, start: &Position, first_moves: &[(Move, Outcome)]) -> Option<Fault> {
    let problem = &prover.problem;
    let caught = match problem.goal {
        Goal::Kill | Goal::Live => return None,
        Goal::Capture | Goal::Connect => Outcome::Clean,
        Goal::Escape | Goal::Cut => Outcome::Fails,
    };
    let mut solver = Solver::new(problem, Solver::TABLE_BYTES)
        .ok()?
        .with_horizon(Horizon::FAR);
    let far_moves = solver.rank(start, problem.to_play, &mut Budget::nodes(FAR_NODES));
    first_moves.iter().find_map(|&(played, near)| {
        let far = far_moves.iter().find(|far| far.played == played)?.outcome;
        (far == caught && ![far, Outcome::Unknown].contains(&near)).then_some(Fault::Unstable {
            played,
            near,
            far,
        })
    })
}

impl Audit {
    fn blank() -> Audit {
        Audit {
            outcome: Outcome::Unknown,
            judged: 0,
            unknown: 0,
            faults: Vec::new(),
            right: Vec::new(),
            main_line: Vec::new(),
            ending: None,
        }
    }

    fn run(&mut self, prover: &mut Prover, start: &Position, expected: Outcome) {
        let outcome = prover.outcome(start);
        self.outcome = outcome;
        if outcome == Outcome::Unknown {
            return self.note_unknown(start);
        }
        // Unless a pass is proved to do worse, there may be nothing to solve.
        prover.allow(VERDICT_NODES);
        if let Some(passed) = prover.after(start, Move::Pass)
            && prover.outcome(&passed) == Outcome::Unknown
        {
            return self.note_unknown(&passed);
        }
        let first_moves = self.judge_all(prover, start);
        if outcome == Outcome::Fails {
            return self.faults.push(Fault::Unsolvable);
        }
        let right = first_moves
            .iter()
            .filter(|(_, reached)| *reached == outcome);
        self.right = right.map(|&(played, _)| played).collect();
        if outcome != expected {
            self.faults.push(Fault::OtherOutcome {
                stated: expected,
                found: outcome,
            });
        }
        if self.right.contains(&Move::Pass) {
            return self.faults.push(Fault::AlreadySolved);
        }
        self.faults.extend(overturned(prover, start, &first_moves));
        let terms = Terms {
            expected: outcome,
            seed: 0,
            first_move_only: false,
        };
        if let Some((_, shown)) = prover.main_line(start, terms) {
            self.main_line = moves_since(&shown.end, 0);
            self.ending = Some(shown.fact);
        } else {
            self.unknown += 1;
            return self.faults.insert(0, Fault::Unknown { line: Vec::new() });
        }
        if let Some(&first) = self.main_line.first().filter(|it| !self.right.contains(it)) {
            self.right.push(first);
        }
        self.right
            .sort_by_key(|played| self.main_line.first() != Some(played));
        prover.limit(prover.nodes_left().min(FOLLOWING_NODES));
        for played in self.right.clone().into_iter().take(MOST_MAIN_LINES) {
            self.follow(prover, start, played, terms);
        }
    }

    /// Follows a right move through every defence that it can meet at once, and from there
    /// through the most stubborn one.
    fn follow(&mut self, prover: &mut Prover, before: &Position, played: Move, terms: Terms) {
        let Some(position) = prover.after(before, played).filter(|_| self.unknown == 0) else {
            return;
        };
        prover.allow(DEMONSTRATION_NODES);
        let Sequel::Defences(mut defences) = prover.sequel(&position, terms.expected, terms) else {
            return;
        };
        if !before.turns().is_empty() {
            defences.truncate(1);
        }
        for defence in defences {
            let Some(next) = prover.after(&position, defence) else {
                continue;
            };
            self.judge_all(prover, &next);
            prover.allow(VERDICT_NODES);
            match prover.clearest_move(&next, terms.expected) {
                Some(answer) => self.follow(prover, &next, answer, terms),
                None => self.note_unknown(&next),
            }
        }
    }

    fn judge_all(&mut self, prover: &mut Prover, position: &Position) -> Vec<(Move, Outcome)> {
        prover.allow(VERDICT_NODES);
        let mut verdicts = Vec::new();
        // Once one move is beyond the budget the exercise is at fault, so the rest get no retry.
        let mut retry = self.unknown == 0;
        for ranked in prover.rank(position) {
            let mut outcome = ranked.outcome;
            if outcome == Outcome::Unknown
                && let Some(next) = prover.after(position, ranked.played)
            {
                if retry {
                    prover.allow(VERDICT_NODES);
                    outcome = prover.outcome(&next);
                }
                if outcome == Outcome::Unknown {
                    retry = false;
                    self.note_unknown(&next);
                }
            }
            self.judged += usize::from(ranked.played != Move::Pass);
            verdicts.push((ranked.played, outcome));
        }
        verdicts
    }

    fn note_unknown(&mut self, position: &Position) {
        if self.unknown == 0 {
            let line = moves_since(position, 0);
            self.faults.push(Fault::Unknown { line });
        }
        self.unknown += 1;
    }
}
