//! The questions that an exercise puts to the judge, and what it does with the answers.

use super::{Exercise, Feedback, Phase, Try};
use twoeyes_judge::{self as judge, Ask, Grade, Judge, Judgement, Question, Verdict};

impl Exercise {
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
    pub fn receive(&mut self, question: &Question, answer: Option<Judgement>) {
        if let Some(Judgement::Warmed { stake, .. }) = answer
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
            Some(Judgement::Warmed { unfinished, .. }) => {
                self.asking = unfinished.then_some(Ask::Warm)
            }
            Some(Judgement::Verdict(verdict)) => self.take_verdict(verdict),
            Some(Judgement::Advice(advice)) => self.take_advice(advice),
            Some(Judgement::Map(map)) => self.take_map(map),
            Some(Judgement::Reply(reply)) => self.take_reply(reply),
            Some(Judgement::Unknown) => self.go_without(question.ask, true),
            None => self.go_without(question.ask, false),
        }
    }

    /// Has `judge` answer every open question, and shows every move: the whole driver, for callers
    /// that need no animation.
    pub fn settle(&mut self, judge: &mut Judge) {
        while let Some(question) = self.question() {
            self.receive(&question, Some(judge.answer(&question)));
            // Nobody is thinking meanwhile, so there is no gain in reading further ahead.
            if question.ask == Ask::Warm {
                self.asking = None;
            }
        }
        self.show_all();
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
}
