//! The solver's verdict on the draft, kept up to date.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use twoeyes_authoring::{Answer, Question, Study};
use twoeyes_authoring::{Editor, Tool, text};
use twoeyes_course::jobs::Request;
use twoeyes_search::solver::Problem;

use crate::components::ui::announce;
use crate::platform::worker::{Asker, WorkerFailed};
use crate::screens::teach::custom::ask;

/// Stones placed in quick succession are studied once.
const SETTLING: Duration = Duration::from_millis(120);

#[derive(Clone, Copy)]
pub struct Verdicts {
    /// Of the draft as it is now.
    pub study: Memo<Option<Study>>,
    pub on_board: RwSignal<bool>,
    answered: RwSignal<Option<(Problem, Result<Study, WorkerFailed>)>>,
    problem: Memo<Option<Problem>>,
    guesser: Asker,
    /// A goal was looked for in this draft, in vain.
    guess_failed: RwSignal<bool>,
}

/// A sentence, and the class that colours it.
type Sentence = (&'static str, String);

impl Verdicts {
    pub fn new(editor: RwSignal<Editor>) -> Verdicts {
        let problem = Memo::new(move |_| {
            let editor = editor.read();
            editor
                .draft()
                .problem()
                .ok()
                .filter(|_| !editor.draft().by_author)
        });
        let answered = RwSignal::new(None::<(Problem, Result<Study, WorkerFailed>)>);
        let asker = Asker::new();
        Effect::new(move || {
            let Some(problem) = problem.get() else {
                return asker.cancel();
            };
            let ask = move || {
                let tell = move |response| {
                    let study = match ask::answer_in(response) {
                        Some(Answer::Study(study)) => Ok(study),
                        _ => Err(WorkerFailed),
                    };
                    answered.try_set(Some((problem, study)));
                };
                asker.ask(
                    Request::Authoring(Question::Glimpse(problem).into()),
                    move |response| {
                        tell(response);
                        asker.ask(Request::Authoring(Question::Study(problem).into()), tell);
                    },
                );
            };
            if let Ok(timer) = set_timeout_with_handle(ask, SETTLING) {
                on_cleanup(move || timer.clear());
            }
        });
        let study = Memo::new(move |_| {
            let (about, study) = answered.get()?;
            study.ok().filter(|_| problem.get() == Some(about))
        });
        let (guesser, guess_failed) = (Asker::new(), RwSignal::new(false));
        let clues = Memo::new(move |_| editor.read().draft().clues());
        let forget_guess = move |_: &_, _: Option<&_>, _| {
            guesser.cancel();
            guess_failed.set(false);
        };
        Effect::watch(move || clues.track(), forget_guess, false);
        Verdicts {
            study,
            on_board: RwSignal::new(true),
            answered,
            problem,
            guesser,
            guess_failed,
        }
    }

    pub fn shown(self) -> Option<Study> {
        self.study.get().filter(|_| self.on_board.get())
    }

    /// Has the solver choose the goal and the target.
    pub fn guess(self, editor: RwSignal<Editor>) {
        let clues = editor.read_untracked().draft().clues();
        spawn_local(async move {
            match ask::authoring(self.guesser, Question::Infer(clues)).await {
                Ok(Answer::Inference(Some(inference))) => {
                    editor.try_update(|editor| {
                        editor.change(|draft| draft.take_goal(&inference.problem))
                    });
                }
                Ok(_) => _ = self.guess_failed.try_set(true),
                Err(WorkerFailed) => {}
            }
        });
    }

    fn sentences(self, editor: &Editor) -> Vec<Sentence> {
        let draft = editor.draft();
        if let Some(refusal) = editor.refusal() {
            return vec![("bad", twoeyes_text::refusal(refusal))];
        }
        if draft.by_author {
            return vec![match draft.exercise(None) {
                Ok(_) if editor.tool() == Tool::Answer => (
                    "good",
                    "Ready. You can add more lines, right or wrong.".into(),
                ),
                Ok(_) => (
                    "good",
                    "Ready. Your lines judge the student’s moves.".into(),
                ),
                Err(missing) => ("", text::missing(&missing)),
            }];
        }
        if self.guesser.busy() {
            return vec![("busy", "Looking for a goal…".into())];
        }
        if self.guess_failed.get() && self.problem.read().is_none() {
            return vec![(
                "",
                "The solver finds no goal here. Choose a target, or let your own answer judge."
                    .into(),
            )];
        }
        match (draft.problem(), &*self.answered.read()) {
            (Err(missing), _) => vec![("", text::missing(&missing))],
            (Ok(problem), Some((about, Ok(study)))) if problem == *about => findings(study),
            (Ok(problem), Some((about, Err(failed)))) if problem == *about => {
                vec![("bad", failed.to_string())]
            }
            _ => vec![("busy", "Reading ahead…".into())],
        }
    }

    pub fn view(self, editor: RwSignal<Editor>) -> AnyView {
        let sentences = Memo::new(move |_| self.sentences(&editor.read()));
        Effect::new(move || {
            let sentences = sentences
                .get()
                .into_iter()
                .filter(|(class, _)| *class != "busy");
            announce(
                sentences
                    .map(|(_, text)| text)
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        });
        let sentence =
            |(class, text): Sentence| view! { <p class=format!("feedback {class}")>{text}</p> };
        view! {
            <section class="editor-verdict" aria-label="Verdict">
                {move || sentences.get().into_iter().map(sentence).collect_view()}
            </section>
        }
        .into_any()
    }
}

fn findings(study: &Study) -> Vec<Sentence> {
    let warnings = study
        .warnings
        .iter()
        .map(|warning| match text::remedy(warning) {
            Some(remedy) => ("bad", format!("{} {remedy}", text::warning(warning))),
            None => ("", text::warning(warning)),
        });
    let verdicts =
        text::verdicts(study).map(|text| (if study.is_sound() { "good" } else { "" }, text));
    let reading = (!study.is_complete).then(|| ("busy", "Reading further…".to_owned()));
    verdicts
        .into_iter()
        .chain(warnings)
        .chain(reading)
        .collect()
}
