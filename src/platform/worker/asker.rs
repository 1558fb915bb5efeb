//! A component's questions to the worker.

use std::rc::Rc;
use std::time::Duration;

use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use leptos::prelude::*;
use twoeyes_course::jobs::Job;

use super::{WorkerFailed, answer, warm_up};

/// Runs at most one task that waits for the worker. Two askers think side by side, in two workers.
#[derive(Clone, Copy)]
pub struct Asker {
    state: RwSignal<State>,
}

enum State {
    Idle,
    Busy(AbortHandle),
    Failed,
}

/// When [`Asker::serve_with`] ends a search, and when it hands over the answer.
pub struct Timing<J> {
    /// A question that is no longer wanted is answered all the same, before the next is asked.
    /// Cancelling would throw away the worker's search tables.
    pub lets_finish: bool,
    /// An answer that comes sooner is held back.
    pub least_wait: fn(&J) -> Duration,
}

impl<J> Default for Timing<J> {
    fn default() -> Self {
        Timing {
            lets_finish: false,
            least_wait: |_| Duration::ZERO,
        }
    }
}

impl Asker {
    /// Belongs to the current component: when that goes, its task is cancelled.
    pub fn new() -> Self {
        warm_up();
        let asker = Self {
            state: RwSignal::new(State::Idle),
        };
        on_cleanup(move || asker.abort());
        asker
    }

    /// Cancels the last task, and starts this one. A cancelled task is dropped where it waits, so it
    /// never sees a late answer.
    pub fn run(self, task: impl Future<Output = Result<(), WorkerFailed>> + 'static) {
        self.spawn(Box::pin(task));
    }

    fn spawn(self, task: LocalBoxFuture<'static, Result<(), WorkerFailed>>) {
        self.abort();
        let (task, handle) = abortable(task);
        let is_gone = self.state.try_set(State::Busy(handle.clone())).is_some();
        if is_gone {
            return;
        }
        leptos::task::spawn_local(async move {
            // The task itself may have cancelled, or started another, as its last act.
            if let Ok(result) = task.await
                && !handle.is_aborted()
            {
                self.state
                    .try_set(result.map_or(State::Failed, |()| State::Idle));
            }
        });
    }

    /// Keeps a state machine going: asks `question` whenever there is one, and cancels the search
    /// when it changes. If it is the same after an answer it is asked again, but after a failure it
    /// waits for [`Asker::retry`].
    pub fn serve<J: Job + Clone + PartialEq + Send + Sync + 'static>(
        self,
        question: impl Fn() -> Option<J> + Send + Sync + 'static,
        on_answer: impl Fn(J, Result<J::Answer, WorkerFailed>) + 'static,
    ) {
        self.serve_with(Timing::default(), question, on_answer);
    }

    pub fn serve_with<J: Job + Clone + PartialEq + Send + Sync + 'static>(
        self,
        timing: Timing<J>,
        question: impl Fn() -> Option<J> + Send + Sync + 'static,
        on_answer: impl Fn(J, Result<J::Answer, WorkerFailed>) + 'static,
    ) {
        let (question, on_answer) = (Memo::new(move |_| question()), Rc::new(on_answer));
        let ask = move |job: J| {
            let on_answer = on_answer.clone();
            let wait = (timing.least_wait)(&job);
            let earliest = (!wait.is_zero()).then(|| gloo_timers::future::sleep(wait));
            self.run(async move {
                let answer = answer(&job).await;
                if let Some(earliest) = earliest {
                    earliest.await;
                }
                let result = answer.as_ref().map(drop).map_err(|&failed| failed);
                // The question may have changed since the effect last ran.
                if timing.lets_finish || question.with_untracked(|it| it.as_ref() == Some(&job)) {
                    on_answer(job, answer);
                }
                result
            });
        };
        Effect::new(move |asked: Option<Option<J>>| {
            let (asked, wanted) = (asked.flatten(), question.get());
            let waits = match *self.state.read() {
                State::Idle => false,
                State::Busy(_) => asked == wanted || timing.lets_finish,
                State::Failed => asked == wanted,
            };
            if waits {
                return asked;
            }
            wanted.clone().map_or_else(|| self.cancel(), &ask);
            wanted
        });
    }

    /// Stops the search at once, and forgets a failure.
    pub fn cancel(self) {
        self.abort();
        self.state.try_maybe_update(|state| {
            let was = std::mem::replace(state, State::Idle);
            (!matches!(was, State::Idle), ())
        });
    }

    /// Has [`Asker::serve`] put its question again.
    pub fn retry(self) {
        self.cancel();
    }

    /// Whether a task is running. Reactive.
    pub fn busy(self) -> bool {
        matches!(*self.state.read(), State::Busy(_))
    }

    /// Whether the last task ended because no worker could answer. Reactive.
    pub fn failed(self) -> bool {
        matches!(*self.state.read(), State::Failed)
    }

    /// The aborted task drops its worker, which is what stops the search.
    fn abort(self) {
        self.state.try_with_untracked(|state| {
            if let State::Busy(task) = state {
                task.abort();
            }
        });
    }
}
