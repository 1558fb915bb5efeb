//! One problem with a goal, from the first move to "show me why".
//!
//! An [`Exercise`] never searches. Whoever drives it puts its [`question`](Exercise::question) to
//! a [`Judge`](twoeyes_judge::Judge), hands back the answer, and calls [`advance`](Exercise::advance) while moves wait
//! to be shown.

mod actions;
mod asking;
mod attempt;
mod book_run;
mod drawing;
mod feedback;
mod free_play;
mod hints;

use twoeyes_rules::{Color, Move, Point, PointSet, Position};
use twoeyes_search::solver::{Outcome, Problem, ProblemError};

pub use actions::Action;
pub use attempt::{Attempt, Try};
pub use book_run::{BookNote, BookRun};
pub use drawing::map_mark;
pub use feedback::Feedback;

use twoeyes_judge::theme::Theme;
use twoeyes_judge::{self as judge, Advice, Ask, Terms};
use twoeyes_scene::Scene;
use twoeyes_scene::refusal::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The best that can be forced. A move that reaches less is a miss.
    pub expected: Outcome,
    /// Chooses among equally stubborn defences.
    pub seed: u64,
    /// The view and the author's marks. Without it the whole board is shown.
    pub base: Option<Scene>,
    /// The author's first hint.
    pub idea: Option<String>,
    /// Ends the exercise at the first right move.
    pub first_move_only: bool,
    /// What the exercise is about. Sentences name no other tactic.
    pub theme: Option<Theme>,
    /// Whether hints, the solution, the map and swapping sides are offered before it is solved.
    pub help: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            expected: Outcome::Clean,
            seed: 0,
            base: None,
            idea: None,
            first_move_only: false,
            theme: None,
            help: true,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Solving,
    /// The learner's last move is the `judged`th of the position; the rest shows what came of it.
    Missed {
        judged: usize,
    },
    Solved {
        judged: usize,
    },
    /// The solution starts after `from` moves.
    Solution {
        from: usize,
    },
    FreePlay {
        side: Color,
        /// What "Return" goes back to, if free play did not come first.
        before: Option<Box<State>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
struct State {
    position: Position,
    phase: Phase,
    feedback: Feedback,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    problem: Problem,
    options: Options,
    state: State,
    /// How many moves at the end of the position are yet to appear on the board.
    unseen: usize,
    asking: Option<Ask>,
    stake: PointSet,
    /// The advice for the position that the learner is to solve, and how many hints it has given.
    advice: Option<Advice>,
    hints_given: u8,
    map: Vec<(Move, Outcome)>,
    attempt: Attempt,
    done: bool,
}

impl Exercise {
    pub fn new(problem: Problem, options: Options) -> Result<Exercise, ProblemError> {
        let position = problem.start()?;
        let named: PointSet = problem.other.into_iter().chain([problem.target]).collect();
        Ok(Exercise {
            stake: named.flood(problem.board.stones(problem.defender())),
            problem,
            options,
            state: State {
                position,
                phase: Phase::Solving,
                feedback: Feedback::Nothing,
            },
            unseen: 0,
            asking: Some(Ask::Warm),
            advice: None,
            hints_given: 0,
            map: Vec::new(),
            attempt: Attempt::default(),
            done: false,
        })
    }

    pub const fn problem(&self) -> &Problem {
        &self.problem
    }

    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// The moves so far, with any that are yet to be shown.
    pub const fn position(&self) -> &Position {
        &self.state.position
    }

    /// The stones at stake at the start.
    pub const fn stake(&self) -> PointSet {
        self.stake
    }

    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Whether it has been solved, or its solution followed to the end, and that has been shown.
    pub const fn is_done(&self) -> bool {
        self.done
    }

    /// Whether the board shows the exercise solved.
    pub fn shows_success(&self) -> bool {
        matches!(self.state.phase, Phase::Solved { .. }) && self.unseen == 0
    }

    /// Whether the rules have just refused a move on an empty point.
    pub fn shows_misjudged_move(&self) -> bool {
        matches!(self.feedback(), Feedback::Refused(refusal) if refusal.is_misjudged())
    }

    /// The colour that the learner plays just now.
    pub fn side(&self) -> Color {
        match self.state.phase {
            Phase::FreePlay { side, .. } => side,
            _ => self.problem.to_play,
        }
    }

    pub fn feedback(&self) -> &Feedback {
        match self.state.phase {
            _ if self.unseen == 0 => &self.state.feedback,
            Phase::Missed { judged } | Phase::Solved { judged } if self.moves() > judged + 1 => {
                &Feedback::Watch
            }
            _ => &Feedback::Nothing,
        }
    }

    /// The learner taps a point. While moves are being played out, that shows the rest at once.
    pub fn tap(&mut self, point: Point) {
        if self.unseen > 0 {
            self.show_all();
        } else if self.awaits_move() {
            self.make(point.into());
        }
    }

    /// How many moves wait to be shown.
    pub const fn unseen(&self) -> usize {
        self.unseen
    }

    /// Shows the next move.
    pub fn advance(&mut self) {
        self.unseen = self.unseen.saturating_sub(1);
        self.done |= self.shows_success();
    }

    pub fn show_all(&mut self) {
        self.unseen = 0;
        self.advance();
    }

    fn moves(&self) -> usize {
        self.state.position.turns().len()
    }

    fn mover(&self) -> Color {
        judge::mover(&self.problem, &self.state.position)
    }

    fn awaits_move(&self) -> bool {
        let is_open = match self.state.phase {
            Phase::Solving => true,
            Phase::FreePlay { .. } => !self.state.feedback.tells_of_capture(),
            _ => false,
        };
        is_open && self.unseen == 0 && self.mover() == self.side()
    }

    /// How many moves had been played when the learner last had to choose.
    fn last_decision(&self) -> usize {
        match self.state.phase {
            Phase::Missed { judged } | Phase::Solved { judged } => judged - 1,
            Phase::Solution { from } => from,
            Phase::Solving | Phase::FreePlay { .. } => self.moves(),
        }
    }

    fn terms(&self) -> Terms {
        Terms {
            expected: self.options.expected,
            seed: self.options.seed,
            first_move_only: self.options.first_move_only,
        }
    }

    fn solve_from(&mut self, moves: usize) {
        self.state = State {
            position: self.state.position.truncated(moves),
            phase: Phase::Solving,
            feedback: Feedback::Nothing,
        };
        self.asking = Some(Ask::Warm);
    }

    fn make(&mut self, played: Move) {
        let color = self.side();
        self.map.clear();
        if let (Err(why), Some(point)) = (self.state.position.make(color, played), played.point()) {
            self.state.feedback = Feedback::Refused(Refusal { color, point, why });
            self.asking = self.asking.filter(|&ask| ask == Ask::Warm);
        } else if self.is_in_free_play() {
            self.ask_for_reply();
        } else {
            self.state.feedback = Feedback::Nothing;
            self.asking = Some(Ask::Verdict(self.terms()));
        }
    }

    /// Adds moves that appear one at a time.
    fn play_later(&mut self, moves: impl IntoIterator<Item = Move>) {
        for played in moves {
            if self.state.position.make(self.mover(), played).is_err() {
                break;
            }
            self.unseen += 1;
        }
    }

    fn record(&mut self, change: impl FnOnce(&mut Attempt)) {
        if !self.attempt.solved {
            change(&mut self.attempt);
        }
    }
}
