//! A lesson from a file, played as a learner would. Nothing is recorded.

use leptos::prelude::*;
use twoeyes_course::content::Lesson;
use twoeyes_course::progress::Outcome;

use crate::step::StepView;
use crate::teach::own::controls::Detour;

pub fn view(lesson: Lesson, on_leave: Callback<()>) -> AnyView {
    let Lesson { title, steps, .. } = lesson;
    let (index, count) = (RwSignal::new(0), steps.len());
    let title = Signal::derive(move || format!("{title} · {}/{count}", index.get() + 1));
    let step = move || {
        let (at, finished) = (index.get(), RwSignal::new(false));
        let is_last = at + 1 == count;
        let next = move |_| {
            if is_last {
                on_leave.run(())
            } else {
                index.set(at + 1)
            }
        };
        let label = move || match (is_last, finished.get()) {
            (true, _) => "Finish",
            (false, true) => "Next",
            (false, false) => "Skip",
        };
        let actions = move || view! { <button class="button" class:primary=finished on:click=next>{label}</button> };
        let on_outcome = move |outcome| finished.set(outcome != Outcome::Missed);
        untrack(|| view! { <StepView step=steps[at].clone() on_outcome actions /> })
    };
    view! { <Detour title on_leave>{step}</Detour> }.into_any()
}
