//! Today's date, for screens that stay open overnight.

use std::cell::Cell;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use twoeyes_progress::Day;

use crate::platform::storage::now;

/// One timer set for midnight would not do: a device sleeps, travels, and has its clock put right.
const CHECK_EVERY_MS: u32 = 5000;

thread_local! {
    static SHOWN: Cell<Day> = Cell::default();
    static NEW_DAY: ArcTrigger = {
        Interval::new(CHECK_EVERY_MS, check_date).forget();
        EventListener::new(&document(), "visibilitychange", |_| check_date()).forget();
        EventListener::new(&window(), "focus", |_| check_date()).forget();
        SHOWN.set(now().day);
        ArcTrigger::new()
    };
}

/// The date on the learner's calendar. Reactive.
pub fn today() -> Day {
    NEW_DAY.with(Track::track);
    now().day
}

fn check_date() {
    let day = now().day;
    if SHOWN.replace(day) != day {
        NEW_DAY.with(Notify::notify);
    }
}
