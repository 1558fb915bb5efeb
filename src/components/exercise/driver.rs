//! Keeps an exercise going: puts its questions to the worker, and shows its moves one at a time.

use std::time::Duration;

use leptos::prelude::*;
use twoeyes_course::jobs::{Naming, ZoneOf};
use twoeyes_progress::habits::{HabitEvent, Source};
use twoeyes_tutor::exercise::Exercise;

use crate::components::ui::pause;
use crate::platform::storage::use_storage;
use crate::platform::worker::{Asker, Timing};

/// Long enough to see a move before the next one comes.
const MOVE_MS: u64 = 550;
/// A ladder's moves are all alike, so a long line runs faster.
const QUICK_MOVE_MS: u64 = 260;
const LONG_LINE: usize = 6;
/// A shorter wait is not worth a word.
const PATIENCE: Duration = Duration::from_millis(400);

/// Named mistakes count towards the learner's habits if the exercise has a `source`.
pub fn answer_questions(exercise: RwSignal<Exercise>, source: Option<Source>) {
    let (storage, recorded) = (use_storage(), StoredValue::new(Vec::new()));
    let timing = Timing {
        lets_finish: true,
        ..Timing::default()
    };
    let question = move || exercise.with(Exercise::question).map(Naming);
    Asker::new().serve_with(timing, question, move |Naming(question), answer| {
        let mut exercise = exercise.write();
        exercise.receive_naming(&question, answer.ok());
        if let Some(slip) = source.clone().and_then(|source| exercise.slip(source))
            && !recorded.read_value().contains(&slip.habit)
        {
            recorded.write_value().push(slip.habit);
            storage.record_habit(&HabitEvent::Exercise(slip));
        }
        if pause(MOVE_MS).is_zero() {
            exercise.show_all();
        }
    });
    let question = move || exercise.with(Exercise::zone_question).map(ZoneOf);
    Asker::new().serve(question, move |ZoneOf(problem), answer| {
        exercise.write().receive_zone(&problem, answer.ok());
    });
}

pub fn show_moves(unseen: Memo<usize>, advance: impl Fn() + Copy + 'static) {
    Effect::new(move || {
        let wait = match unseen.get() {
            0 => return,
            1..LONG_LINE => MOVE_MS,
            _ => QUICK_MOVE_MS,
        };
        unless_changed(pause(wait), advance);
    });
}

/// Whether the learner has been waiting for the worker long enough to be told so.
pub fn is_slow(exercise: RwSignal<Exercise>) -> Signal<bool> {
    let thinking = Memo::new(move |_| exercise.with(Exercise::is_thinking));
    let slow = RwSignal::new(false);
    Effect::new(move || {
        slow.set(false);
        if thinking.get() {
            unless_changed(PATIENCE, move || {
                slow.try_set(true);
            });
        }
    });
    Signal::derive(move || thinking.get() && slow.get())
}

/// Runs `then` after `wait`, unless the current effect runs again or goes away first.
fn unless_changed(wait: Duration, then: impl FnOnce() + 'static) {
    if let Ok(timer) = set_timeout_with_handle(then, wait) {
        on_cleanup(move || timer.clear());
    }
}
