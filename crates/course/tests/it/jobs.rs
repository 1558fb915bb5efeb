//! A job is written and read without `Request` and `Response`, so it is held equal to them here.

use serde::Serialize;
use serde_json::{Value, to_value};
use twoeyes_authoring::{AuthoringQuestion, GoalEvidence};
use twoeyes_content::{Puzzle, load, status_step};
use twoeyes_course::jobs::{Engine, FullReport, Job, QuickReport, Request};
use twoeyes_game::{GameSpec, Record, Topic};
use twoeyes_judge::{Ask, Question};

fn puzzle() -> Puzzle {
    let file = load("", include_bytes!("../fixtures/exercises.toml"));
    file.puzzles.into_iter().next().unwrap()
}

fn assert_travels_as<J: Job<Answer: Serialize>>(job: &J, request: Request) {
    let sent = job.request().unwrap();
    assert_eq!(sent, serde_json::to_string(&request).unwrap());
    let received = Engine::new(|| 0.0).answer_json(&sent).unwrap();
    let response: Value = serde_json::from_str(&received).unwrap();
    let inmost = J::VARIANTS.iter().fold(&response, |outer, _| {
        outer.as_object().unwrap().values().next().unwrap()
    });
    assert_eq!(&to_value(J::answer_in(&received).unwrap()).unwrap(), inmost);
}

#[test]
fn each_job_is_sent_as_its_request_and_finds_its_answer() {
    let problem = puzzle().problem;
    let step = status_step(&puzzle());
    assert_travels_as(&step, Request::Step(step.clone().into()));
    let map = Question {
        problem,
        line: Vec::new(),
        ask: Ask::Map,
    };
    assert_travels_as(&map, Request::Judge(map.clone().into()));
    let for_author = |question| Request::Authoring(Box::new(question));
    let quick = AuthoringQuestion::Glimpse(problem);
    assert_travels_as(&quick, for_author(quick.clone()));
    assert_travels_as(&QuickReport(problem), for_author(quick));
    assert_travels_as(
        &FullReport(problem),
        for_author(AuthoringQuestion::Study(problem)),
    );
    let evidence = GoalEvidence::new(problem.board, problem.to_play);
    assert_travels_as(
        &evidence,
        for_author(AuthoringQuestion::Infer(evidence.clone())),
    );
    let ending = twoeyes_game::GameQuestion {
        record: Record::new(GameSpec::default(), 0).unwrap(),
        topic: Topic::Ending,
    };
    assert_travels_as(&ending, Request::Game(ending.clone().into()));
}

#[test]
fn what_is_no_request_or_no_response_is_an_error() {
    assert!(Engine::new(|| 0.0).answer_json("?").is_err());
    for response in ["", "true", "{\"Judge\":", "{\"Judge\":7}"] {
        assert!(Question::answer_in(response).is_err(), "{response}");
    }
}
