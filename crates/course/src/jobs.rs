//! The slow work that state machines hand out. In the browser an [`Engine`] runs in a worker;
//! tests and the checker call one directly.
//!
//! A [`Job`] is a question whose type says what its answer is. It travels as JSON.
//!
//! ```
//! use twoeyes_course::jobs::{Engine, Job};
//! use twoeyes_judge::{Ask, Judgement, Question};
//! use twoeyes_rules::Color;
//! use twoeyes_search::solver::{Goal, Problem};
//!
//! let board = ".....\n..X..\n.XOX.\n.....\n.....".parse()?;
//! let problem = Problem::new(board, Color::Black, Goal::Capture, "C3".parse()?);
//! let job = Question { problem, line: Vec::new(), ask: Ask::Map };
//! let response = Engine::new(|| 0.0).answer_json(&job.request()?)?;
//! assert!(matches!(Question::answer_in(&response)?, Judgement::Map(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use twoeyes_authoring::{
    AuthoringAnswer, AuthoringQuestion, GoalEvidence, Inference, SolverReport,
};
use twoeyes_content::{ContentError, Step};
use twoeyes_game as game;
use twoeyes_game::habits::{HabitAnswer, HabitQuestion};
use twoeyes_game::review::{ReviewAnswer, ReviewQuestion};
use twoeyes_judge::{Judge, Judgement, NamedMistake, Question};
use twoeyes_network::{Network, NetworkError};
use twoeyes_rules::PointSet;
use twoeyes_search::opponent::{Analysis, Situation, analyse};
use twoeyes_search::solver::Problem;
use twoeyes_tutor::lesson::AnswerKey;

/// A question for the [`Engine`]. It is written as a [`Request`] and answered as a [`Response`]
/// without going through those types, so that a screen links the serialisers of its own jobs only.
pub trait Job: Serialize {
    type Answer: DeserializeOwned;

    /// The variants that hold it in a [`Request`], from the outside in. Its answer lies equally
    /// deep in the [`Response`].
    const VARIANTS: &[&str];

    /// Whether the engine should be given the network first, if it can be had.
    fn wants_network(&self) -> bool {
        false
    }

    /// The JSON of its [`Request`].
    fn request(&self) -> serde_json::Result<String> {
        Ok(wrap(Self::VARIANTS, serde_json::to_string(self)?))
    }

    /// Reads what [`Engine::answer_json`] gave.
    fn answer_in(response: &str) -> serde_json::Result<Self::Answer> {
        serde_json::from_str(unwrap(Self::VARIANTS.len(), response).unwrap_or_default())
    }
}

fn wrap(variants: &[&str], json: String) -> String {
    (variants.iter().rev()).fold(json, |inner, variant| format!("{{\"{variant}\":{inner}}}"))
}

fn respond<J: Job<Answer: Serialize>>(answer: &J::Answer) -> serde_json::Result<String> {
    Ok(wrap(J::VARIANTS, serde_json::to_string(answer)?))
}

fn unwrap(depth: usize, json: &str) -> Option<&str> {
    (0..depth).try_fold(json, |outer, _| outer.split_once(':')?.1.strip_suffix('}'))
}

/// The part of a problem's report that can be had at once.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct QuickReport(pub Problem);

/// All that the solver can tell an author about a problem.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FullReport(pub Problem);

/// A question for the judge, whose verdict comes with the name of the mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Naming(pub Question);

/// The points that a problem's proof depends on.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ZoneOf(pub Problem);

macro_rules! jobs {
    ($($job:ty, as $($variant:ident).+ => $answer:ty;)+) => {$(
        impl Job for $job {
            type Answer = $answer;
            const VARIANTS: &[&str] = &[$(stringify!($variant)),+];
        }
    )+};
}

jobs! {
    Step, as Step => Result<AnswerKey, ContentError>;
    Question, as Judge => Judgement;
    Naming, as Naming => (Judgement, Option<NamedMistake>);
    ZoneOf, as Zone => Option<PointSet>;
    AuthoringQuestion, as Authoring => AuthoringAnswer;
    QuickReport, as Authoring.Glimpse => SolverReport;
    FullReport, as Authoring.Study => SolverReport;
    GoalEvidence, as Authoring.Infer => Option<Inference>;
}

impl Job for game::GameQuestion {
    type Answer = game::GameAnswer;
    const VARIANTS: &[&str] = &["Game"];

    fn wants_network(&self) -> bool {
        self.record.spec.capture.is_none() && !matches!(self.topic, game::Topic::Inquiry(_))
    }
}

/// The site states no estimate without the network, so there is then no answer.
impl Job for ReviewQuestion {
    type Answer = Option<ReviewAnswer>;
    const VARIANTS: &[&str] = &["Review"];

    fn wants_network(&self) -> bool {
        true
    }
}

/// Without the network, a game for points likewise gets no answer.
impl Job for HabitQuestion {
    type Answer = Option<HabitAnswer>;
    const VARIANTS: &[&str] = &["Habit"];

    fn wants_network(&self) -> bool {
        HabitQuestion::wants_network(self)
    }
}

impl Job for game::PlayOutQuestion {
    type Answer = Option<game::PlayOut>;
    const VARIANTS: &[&str] = &["PlayOut"];
}

/// The jobs that are no [`Request`], which cannot grow. Each is answered under its own name.
#[derive(Deserialize)]
enum FurtherRequest {
    Review(ReviewQuestion),
    PlayOut(Box<game::PlayOutQuestion>),
    Habit(HabitQuestion),
    Naming(Box<Question>),
    Zone(Box<Problem>),
}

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
    Game(Box<game::GameQuestion>),
    Authoring(Box<AuthoringQuestion>),
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Response {
    Step(Box<Result<AnswerKey, ContentError>>),
    Judge(Box<Judgement>),
    Analysis(Box<Analysis>),
    Game(game::GameAnswer),
    Authoring(Box<AuthoringAnswer>),
}

/// Answers requests, and keeps search tables from one to the next.
pub struct Engine {
    clock: Box<dyn Fn() -> f64>,
    judge: Judge,
    game: game::GameEngine,
}

impl Engine {
    /// `clock` gives seconds since any fixed moment. With one that stands still, only budgets end
    /// a search, and every answer is repeatable.
    pub fn new(clock: impl Fn() -> f64 + 'static) -> Engine {
        Engine {
            clock: Box::new(clock),
            judge: Judge::default(),
            game: game::GameEngine::default(),
        }
    }

    /// From here on, games are played and judged by the network in this file.
    pub fn load_network(&mut self, file: &[u8]) -> Result<(), NetworkError> {
        self.game.adviser.network = Some(Network::read(file)?);
        Ok(())
    }

    /// The worker's whole job: a [`Request`] in, and its [`Response`] out.
    pub fn answer_json(&mut self, request: &str) -> serde_json::Result<String> {
        let adviser = &mut self.game.adviser;
        match serde_json::from_str(request) {
            Ok(FurtherRequest::Review(question)) => {
                let can = adviser.has_estimates_for(question.record());
                respond::<ReviewQuestion>(&can.then(|| question.answer(adviser)))
            }
            Ok(FurtherRequest::Habit(question)) => {
                let can = adviser.network.is_some() || !question.wants_network();
                respond::<HabitQuestion>(&can.then(|| question.answer(adviser)))
            }
            Ok(FurtherRequest::Naming(question)) => {
                respond::<Naming>(&self.judge.answer_naming(&question))
            }
            Ok(FurtherRequest::Zone(problem)) => respond::<ZoneOf>(&self.judge.zone(&problem)),
            Ok(FurtherRequest::PlayOut(question)) => {
                let answer = serde_json::to_string(&question.answer())?;
                Ok(wrap(game::PlayOutQuestion::VARIANTS, answer))
            }
            Err(_) => serde_json::to_string(&self.answer(serde_json::from_str(request)?)),
        }
    }

    pub fn answer(&mut self, request: Request) -> Response {
        match request {
            Request::Step(step) => Response::Step(Box::new(AnswerKey::of(&step))),
            Request::Judge(question) => Response::Judge(Box::new(self.judge.answer(&question))),
            Request::Authoring(question) => Response::Authoring(Box::new(question.answer())),
            Request::Analysis {
                situation,
                seed,
                playouts,
            } => Response::Analysis(analyse(&situation, seed, playouts, &mut || 0.0).into()),
            Request::Game(question) => Response::Game(self.game.answer(&question, &self.clock)),
        }
    }
}
