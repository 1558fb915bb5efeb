//! A lesson from a file, played as a learner would. Nothing is recorded.

use leptos::prelude::*;
use twoeyes_content::Lesson;
use twoeyes_locale::t;
use twoeyes_progress::Outcome;

use crate::components::board::Diagram;
use crate::components::step::StepView;
use crate::components::ui::Stage;
use crate::screens::teach::custom::controls::dialog_for;

pub fn card(lesson: Lesson, trying: RwSignal<Option<Lesson>>) -> AnyView {
    let (title, count) = (lesson.title.clone(), lesson.steps.len());
    let picture = lesson
        .steps
        .first()
        .map(|step| view! { <Diagram scene=step.scene() /> });
    let label = t!("authoring-try-named", name = title);
    let open = move |_| trying.set(Some(lesson.clone()));
    view! {
        <li class="card">
            <strong class="custom-name">{title}</strong>
            {picture}
            <p class="muted">{t!("authoring-lesson-length", count)}</p>
            <div class="row"><button class="button" aria-label=label on:click=open>{t!("authoring-try")}</button></div>
        </li>
    }
    .into_any()
}

pub fn view(trying: RwSignal<Option<Lesson>>) -> AnyView {
    let index = RwSignal::new(0);
    let title = Signal::derive(move || {
        let title = |it: &Lesson| {
            t!(
                "authoring-lesson-place",
                title = it.title,
                step = index.get() + 1,
                count = it.steps.len()
            )
        };
        trying.read().as_ref().map(title).unwrap_or_default()
    });
    dialog_for(title, trying, move |lesson| {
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
            (true, _) => t!("authoring-lesson-finish"),
            (false, true) => t!("authoring-next"),
            (false, false) => t!("authoring-lesson-skip"),
        };
        let actions = move || view! { <button class="button" class:primary=finished on:click=next>{label}</button> };
        let on_outcome = move |outcome| finished.set(outcome != Outcome::Missed);
        untrack(|| view! { <StepView step=steps[at].clone() on_outcome actions /> })
    };
    view! { <Stage>{step}</Stage> }.into_any()
}
