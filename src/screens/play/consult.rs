//! Carries a state machine's questions to the worker, and the answers back.

use leptos::prelude::*;
use twoeyes_course::jobs::{Request, Response};
use twoeyes_game::{GameAnswer, GameQuestion, Topic};

use crate::components::ui::pause;
use crate::platform::storage::now_ms;
use crate::platform::worker::Asker;

/// A reply that came sooner would seem to be part of the learner's own move.
const QUICKEST_REPLY_MS: u64 = 450;

/// Asks whatever `question` is, and cancels the search when that changes. The signal that it
/// returns turns true if no worker could answer; setting it to false asks again.
pub fn consult(
    question: Memo<Option<GameQuestion>>,
    on_answer: impl Fn(&GameQuestion, GameAnswer) + Copy + 'static,
) -> RwSignal<bool> {
    let asker = Asker::new();
    let failed = RwSignal::new(false);
    Effect::watch(
        move || question.track(),
        move |_, _, _| failed.set(false),
        false,
    );
    let open = Memo::new(move |_| question.get().filter(|_| !failed.get()));
    Effect::new(move || {
        let Some(question) = open.get() else {
            return asker.cancel();
        };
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
