//! One problem with a goal, from the first move to "show me why".
//!
//! An [`Exercise`] never searches. Whoever drives it puts its [`question`](Exercise::question) to
//! a [`Judge`], hands back the answer, and calls [`advance`](Exercise::advance) while moves wait
//! to be shown.

mod attempt;
mod drawing;
mod feedback;
mod free_play;
mod hints;

use twoeyes_rules::{Color, Move, Point, PointSet, Position};
use twoeyes_search::solver::{Outcome, Problem, ProblemError};

pub use attempt::{Attempt, Try};
pub use feedback::Feedback;

use crate::judge::{self, Advice, Answer, Ask, Grade, Judge, Question, Terms, Verdict};
use crate::refusal::Refusal;
use crate::scene::Scene;
use crate::theme::Theme;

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
    /// Whether hints, the solution and the map of all moves are offered before it is solved.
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

/// A button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts from the beginning, against the next defence.
    Restart,
    Hint,
    ShowSolution,
    TakeBack,
    PlayOn,
    Map,
    StepBack,
    StepForward,
    /// Leaves the solution, to play it oneself.
    TryIt,
    Undo,
    Pass,
    SwapSides,
    /// Leaves free play.
    Return,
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

    /// The buttons to offer, from left to right. [`Exercise::can`] says which of them work now.
    pub fn actions(&self) -> Vec<Action> {
        use Action::*;
        let actions: &[Action] = match &self.state.phase {
            Phase::Solving if self.hints_given < hints::STEPS => &[Restart, Hint],
            Phase::Solving => &[Restart, ShowSolution],
            Phase::Missed { .. } => &[TakeBack, PlayOn, Map],
            Phase::Solved { .. } => &[Restart, PlayOn, Map],
            Phase::Solution { .. } => &[StepBack, StepForward, TryIt],
            Phase::FreePlay { before: None, .. } => &[Undo, Pass, SwapSides, Map],
            Phase::FreePlay { .. } => &[Undo, Pass, SwapSides, Map, Return],
        };
        let helps = self.options.help || self.attempt.solved;
        let is_offered = |action: &Action| helps || !matches!(action, Hint | ShowSolution | Map);
        actions.iter().copied().filter(is_offered).collect()
    }

    pub fn can(&self, action: Action) -> bool {
        let solution_step = self.solution_step();
        self.actions().contains(&action)
            && match action {
                Action::Restart | Action::Undo => self.moves() > 0,
                Action::Hint | Action::ShowSolution | Action::Pass | Action::SwapSides => {
                    self.awaits_move()
                }
                Action::Map => !self.is_in_free_play() || self.awaits_move(),
                Action::StepBack => solution_step.is_some_and(|(step, _)| step > 0),
                Action::StepForward => solution_step.is_some_and(|(step, all)| step < all),
                Action::TakeBack | Action::PlayOn | Action::TryIt | Action::Return => true,
            }
    }

    pub fn act(&mut self, action: Action) {
        if !self.can(action) {
            return;
        }
        self.show_all();
        let had_map = !std::mem::take(&mut self.map).is_empty();
        match action {
            Action::Restart => {
                self.options.seed = self.options.seed.wrapping_add(1);
                self.forget_advice();
                self.solve_from(0);
            }
            Action::TakeBack | Action::TryIt => self.solve_from(self.last_decision()),
            Action::Hint => self.hint(),
            Action::ShowSolution => self.start_solution(),
            Action::StepBack => self.step_solution(-1),
            Action::StepForward => self.step_solution(1),
            Action::PlayOn => self.play_on(),
            Action::Map if had_map => self.state.feedback = Feedback::Playing(self.side()),
            Action::Map => self.ask_for_map(),
            Action::Undo => self.undo(),
            Action::Pass => self.make(Move::Pass),
            Action::SwapSides => self.swap_sides(),
            Action::Return => self.leave_free_play(),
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

    /// What the exercise is waiting to be told.
    pub fn question(&self) -> Option<Question> {
        Some(Question {
            problem: self.problem,
            line: judge::moves_since(&self.state.position, 0),
            ask: self.asking?,
        })
    }

    /// Whether the learner is kept waiting by the open question.
    pub fn is_thinking(&self) -> bool {
        self.asking.is_some_and(|ask| ask != Ask::Warm)
    }

    /// Takes the answer to `question`, or `None` if the search could not be run. The answer to a
    /// question that is no longer open is dropped.
    pub fn receive(&mut self, question: &Question, answer: Option<Answer>) {
        if let Some(Answer::Warmed { stake }) = answer
            && question.line.is_empty()
            && question.problem == self.problem
        {
            self.stake |= stake;
        }
        if self.question().as_ref() != Some(question) {
            return;
        }
        self.asking = None;
        match answer {
            Some(Answer::Warmed { .. }) => {}
            Some(Answer::Verdict(verdict)) => self.take_verdict(verdict),
            Some(Answer::Advice(advice)) => self.take_advice(advice),
            Some(Answer::Map(map)) => self.take_map(map),
            Some(Answer::Reply(reply)) => self.take_reply(reply),
            Some(Answer::Unknown) => self.go_without(question.ask, true),
            None => self.go_without(question.ask, false),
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

    /// Has `judge` answer every open question, and shows every move: the whole driver, for callers
    /// that need no animation.
    pub fn settle(&mut self, judge: &mut Judge) {
        while let Some(question) = self.question() {
            self.receive(&question, Some(judge.answer(&question)));
        }
        self.show_all();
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
            Phase::FreePlay { .. } => !self.is_over(self.moves()),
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

    fn take_verdict(&mut self, verdict: Verdict) {
        let judged = self.moves();
        match verdict {
            Verdict::GoesOn(defence) => {
                self.record_try(Grade::Right);
                self.forget_advice();
                self.play_later([defence.played]);
                self.state.feedback = Feedback::GoesOn(defence);
                self.asking = Some(Ask::Warm);
            }
            Verdict::Solved { sequel, account } => {
                self.record_try(Grade::Right);
                self.record(|attempt| attempt.solved = true);
                self.play_later(sequel);
                self.state.phase = Phase::Solved { judged };
                self.state.feedback = Feedback::Solved(account);
                self.done |= self.shows_success();
            }
            Verdict::Missed {
                outcome,
                sequel,
                account,
            } => {
                self.record_try(Grade::of(outcome, self.options.expected, self.problem.goal));
                self.play_later(sequel);
                self.state.phase = Phase::Missed { judged };
                self.state.feedback = Feedback::Missed { outcome, account };
            }
        }
    }

    /// Carries on when `ask` got no answer, whether or not the search `ran`.
    fn go_without(&mut self, ask: Ask, ran: bool) {
        let feedback = match ask {
            Ask::Warm => return,
            Ask::Advice(_) | Ask::Map => Feedback::NoAdvice,
            Ask::Verdict(_) => {
                if ran {
                    self.record_try(Grade::Unknown);
                }
                self.state.position.undo();
                Feedback::Unknown
            }
            Ask::Reply => {
                self.state.position.undo();
                self.take_side(self.mover());
                Feedback::Unknown
            }
        };
        self.state.feedback = if ran { feedback } else { Feedback::Interrupted };
    }

    fn record_try(&mut self, grade: Grade) {
        let mut before = judge::moves_since(&self.state.position, 0);
        let tried = before.pop().map(|played| Try {
            before,
            played,
            grade,
        });
        self.record(|attempt| attempt.tried.extend(tried));
    }

    fn record(&mut self, change: impl FnOnce(&mut Attempt)) {
        if !self.attempt.solved {
            change(&mut self.attempt);
        }
    }
}
