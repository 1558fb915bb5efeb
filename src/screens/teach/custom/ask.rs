//! Questions to the worker that follow one another.

use futures::channel::oneshot;
use twoeyes_authoring::{Answer, Question, Study};
use twoeyes_content::CustomExercise;
use twoeyes_course::jobs::{Request, Response};

use crate::platform::worker::{Asker, WorkerFailed};

/// Also fails if the asker is cancelled, asked something else or gone.
pub async fn request(asker: Asker, request: Request) -> Result<Response, WorkerFailed> {
    let (sender, answer) = oneshot::channel();
    asker.ask(request, move |response| _ = sender.send(response));
    answer.await.unwrap_or(Err(WorkerFailed))
}

pub async fn authoring(asker: Asker, question: Question) -> Result<Answer, WorkerFailed> {
    answer_in(request(asker, Request::Authoring(question.into())).await).ok_or(WorkerFailed)
}

pub fn answer_in(response: Result<Response, WorkerFailed>) -> Option<Answer> {
    match response {
        Ok(Response::Authoring(answer)) => Some(*answer),
        _ => None,
    }
}

/// `None` for an exercise that its author judges.
pub async fn study(asker: Asker, exercise: &CustomExercise) -> Result<Option<Study>, WorkerFailed> {
    let CustomExercise::Proved(puzzle) = exercise else {
        return Ok(None);
    };
    match authoring(asker, Question::Study(puzzle.problem)).await? {
        Answer::Study(study) => Ok(Some(study)),
        _ => Err(WorkerFailed),
    }
}
