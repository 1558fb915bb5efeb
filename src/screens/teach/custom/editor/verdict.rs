//! The solver's verdict on the draft, kept up to date.

use std::time::Duration;

use leptos::prelude::*;
use twoeyes_authoring::{Editor, Finding, text};
use twoeyes_course::jobs::{FullReport, QuickReport};
use twoeyes_locale::t;
use twoeyes_scene::Tone;

use crate::components::ui::announce;
use crate::platform::worker::{Asker, WorkerFailed, answer};

/// Stones placed in quick succession are solved once.
const TAP_PAUSE: Duration = Duration::from_millis(120);

/// Has the solver report on each new problem, and look for a goal when that is wanted.
/// Gives the asker of the reports.
pub fn solve(editor: RwSignal<Editor>) -> Asker {
    let (reports, goals) = (Asker::new(), Asker::new());
    let problem = Memo::new(move |_| editor.read().problem());
    Effect::new(move || match problem.get() {
        None => reports.cancel(),
        Some(problem) => reports.run(async move {
            gloo_timers::future::sleep(TAP_PAUSE).await;
            let quick = answer(&QuickReport(problem)).await?;
            editor.write().take_report(problem, quick);
            let full = answer(&FullReport(problem)).await?;
            editor.write().take_report(problem, full);
            Ok(())
        }),
    });
    let question = move || editor.read().goal_question().cloned();
    goals.serve(question, move |_, answer| match answer {
        Ok(inference) => editor.write().take_goal(inference.as_ref()),
        Err(WorkerFailed) => editor.write().stop_seeking_goal(),
    });
    reports
}

pub fn view(editor: RwSignal<Editor>, reports: Asker) -> AnyView {
    let sentence = move |finding: &Finding| match finding {
        Finding::Reading | Finding::ReadingFurther if reports.failed() => {
            (Some(Tone::Bad), WorkerFailed.to_string())
        }
        _ => (finding.tone(), text::finding(finding)),
    };
    let sentences = Memo::new(move |_| {
        editor
            .read()
            .findings()
            .iter()
            .map(sentence)
            .collect::<Vec<_>>()
    });
    Effect::new(move || {
        let settled = sentences
            .get()
            .into_iter()
            .filter_map(|(tone, text)| tone.and(Some(text)));
        announce(settled.collect::<Vec<_>>().join(" "));
    });
    let paragraph = |(tone, text): (Option<Tone>, String)| {
        let class = match tone {
            None => "feedback busy",
            Some(Tone::Neutral) => "feedback",
            Some(Tone::Good) => "feedback good",
            Some(Tone::Bad) => "feedback bad",
        };
        view! { <p class=class>{text}</p> }
    };
    view! {
        <section class="editor-verdict" aria-label=t!("authoring-verdict")>
            {move || sentences.get().into_iter().map(paragraph).collect_view()}
        </section>
    }
    .into_any()
}
