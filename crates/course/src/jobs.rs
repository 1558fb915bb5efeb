//! The slow work that state machines hand out. In the browser an [`Engine`] runs in a worker;
//! tests and the checker call one directly.

use serde::{Deserialize, Serialize};
use twoeyes_search::opponent::{Analysis, Situation, analyse};

use twoeyes_authoring as authoring;
use twoeyes_content::{ContentError, Step};
use twoeyes_game as game;
use twoeyes_judge::{Answer, Judge, Question};
use twoeyes_tutor::lesson::Key;

/// A question, with one variant for each area that asks any.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Step(Box<Step>),
    Judge(Box<Question>),
    /// A tree search of a fixed length, for timing.
    Analysis {
        situation: Box<Situation>,
        seed: u64,
        playouts: u32,
    },
    Game(Box<game::Question>),
    Authoring(Box<authoring::Question>),
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Response {
    Step(Box<Result<Key, ContentError>>),
    Judge(Box<Answer>),
    Analysis(Box<Analysis>),
    Game(game::Answer),
    Authoring(Box<authoring::Answer>),
}

/// Answers requests, and keeps search tables from one to the next.
pub struct Engine {
    clock: Box<dyn Fn() -> f64>,
    judge: Judge,
    advisor: game::Advisor,
}

impl Engine {
    /// `clock` gives seconds since any fixed moment. With one that stands still, only budgets end
    /// a search, and every answer is repeatable.
    pub fn new(clock: impl Fn() -> f64 + 'static) -> Engine {
        Engine {
            clock: Box::new(clock),
            judge: Judge::default(),
            advisor: game::Advisor::default(),
        }
    }

    pub fn answer(&mut self, request: Request) -> Response {
        match request {
            Request::Step(step) => Response::Step(Box::new(Key::of(&step))),
            Request::Judge(question) => Response::Judge(Box::new(self.judge.answer(&question))),
            Request::Authoring(question) => Response::Authoring(Box::new(question.answer())),
            Request::Analysis {
                situation,
                seed,
                playouts,
            } => Response::Analysis(analyse(&situation, seed, playouts, &mut || 0.0).into()),
            Request::Game(question) => Response::Game(self.advisor.answer(&question, &self.clock)),
        }
    }
}
