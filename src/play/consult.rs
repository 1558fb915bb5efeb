//! Carries a state machine's questions to the worker, and the answers back.

use std::time::Duration;

use leptos::prelude::*;
use twoeyes_course::game::{Answer, Question, Topic};
use twoeyes_course::jobs::{Request, Response};

use crate::storage::now_ms;
use crate::ui::pause;
use crate::worker::Asker;

/// A reply that came sooner would seem to be part of the learner's own move.
const QUICKEST_REPLY_MS: u64 = 450;
/// A worker that the browser has killed says nothing, so after this long another is asked. The
/// wait then doubles, in case the device is only slow.
const FIRST_PATIENCE: Duration = Duration::from_secs(30);

/// Asks whatever `question` is, and cancels the search when that changes. The signal that it
/// returns turns true if no worker could answer; setting it to false asks again.
pub fn consult(
    question: Memo<Option<Question>>,
    on_answer: impl Fn(&Question, Answer) + Copy + 'static,
) -> RwSignal<bool> {
    let asker = Asker::new();
    let failed = RwSignal::new(false);
    Effect::watch(
        move || question.track(),
        move |_, _, _| failed.set(false),
        false,
    );
    let open = Memo::new(move |_| question.get().filter(|_| !failed.get()));
    let patience = RwSignal::new(FIRST_PATIENCE);
    Effect::new(move || {
        let Some(question) = open.get() else {
            return asker.cancel();
        };
        let lose_patience = move || _ = patience.try_update(|wait| *wait *= 2);
        if let Ok(timer) = set_timeout_with_handle(lose_patience, patience.get()) {
            on_cleanup(move || timer.clear());
        }
        let is_reply = matches!(question.topic, Topic::Reply { .. });
        let due = now_ms() + if is_reply { QUICKEST_REPLY_MS } else { 0 };
        asker.ask(Request::Game(question.clone().into()), move |response| {
            let Ok(Response::Game(answer)) = response else {
                return failed.set(true);
            };
            let deliver = move || {
                if !failed.is_disposed() {
                    on_answer(&question, answer);
                }
            };
            match pause(due.saturating_sub(now_ms())) {
                wait if wait.is_zero() => deliver(),
                wait => set_timeout(deliver, wait),
            }
        });
    });
    failed
}
