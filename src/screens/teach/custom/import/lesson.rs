//! A lesson from a file, played as a learner would. Nothing is recorded.

use leptos::prelude::*;
use twoeyes_content::Lesson;
use twoeyes_progress::Outcome;

use crate::components::step::StepView;
use crate::components::ui::Stage;
use crate::screens::teach::custom::controls::detour;

pub fn view(trying: RwSignal<Option<Lesson>>) -> AnyView {
    let index = RwSignal::new(0);
    let title = Signal::derive(move || {
        let title = |it: &Lesson| format!("{} · {}/{}", it.title, index.get() + 1, it.steps.len());
        trying.read().as_ref().map(title).unwrap_or_default()
    });
    detour(title, trying, move |lesson| {
        index.set(0);
        steps(lesson, index, Callback::new(move |()| trying.set(None)))
    })
}

fn steps(Lesson { steps, .. }: Lesson, index: RwSignal<usize>, on_leave: Callback<()>) -> AnyView {
    let count = steps.len();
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
    view! { <Stage>{step}</Stage> }.into_any()
}
