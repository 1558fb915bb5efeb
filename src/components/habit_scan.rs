//! Goes through the learner's games in the worker, and logs the habits that it finds.

use leptos::prelude::*;
use twoeyes_game::habits::HabitScan;

use crate::platform::network::{self, Status};
use crate::platform::storage::use_storage;
use crate::platform::worker::{Asker, Timing};

#[derive(Clone, Copy)]
pub struct Scanner {
    pub scan: RwSignal<Option<HabitScan>>,
    pub asker: Asker,
}

impl Scanner {
    /// Works on whichever scan `next` gives, while the current component lasts.
    pub fn new(next: impl Fn() -> Option<HabitScan> + Send + Sync + 'static) -> Scanner {
        let (storage, scan, asker) = (use_storage(), RwSignal::new(None), Asker::new());
        let next = Memo::new(move |_| next());
        Effect::new(move || scan.set(next.get()));
        let question = move || {
            let question = scan.read().as_ref().and_then(HabitScan::question)?;
            (!question.wants_network() || network::status() != Status::Missing).then_some(question)
        };
        let timing = Timing {
            lets_finish: true,
            ..Timing::default()
        };
        asker.serve_with(timing, question, move |question, answer| {
            if let (Ok(Some(answer)), Some(scan)) = (answer, scan.write().as_mut()) {
                scan.answer(&question, answer);
            }
        });
        Effect::new(move || {
            let is_done = |scan: &HabitScan| scan.question().is_none();
            if let Some(done) = scan.with(|scan| scan.clone().filter(is_done)) {
                scan.set(None);
                let (revision, habits) = done.into_events();
                untrack(|| {
                    revision.into_iter().for_each(|event| storage.record(event));
                    storage.record_habit(&habits);
                });
            }
        });
        Scanner { scan, asker }
    }
}
