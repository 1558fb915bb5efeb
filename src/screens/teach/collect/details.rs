//! What opens from the grid: a replay, the class's wrong moves, or one student.

use leptos::prelude::*;
use twoeyes_classroom::marking::{Frame, Student, Stumble, WrongAnswer};
use twoeyes_classroom::text::{self, sheet as words};
use twoeyes_homework::assignment::{Assignment, Issued};
use twoeyes_scene::Tone;

use super::marking::{Class, Stage};
use super::remove_results;
use crate::components::board::Board;
use crate::components::ui::{Dialog, Question, announce, confirm};
use crate::platform::router;
use crate::platform::storage::use_storage;
use crate::routes::{AssignmentPage, TeachRoute};
use crate::screens::teach::{assign, dates};

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Attempts { student: usize, item: usize },
    Exercise(usize),
    Student(usize),
}

#[component]
pub fn Details(class: Class, subject: RwSignal<Option<Subject>>) -> impl IntoView {
    let (open, title) = (RwSignal::new(false), RwSignal::new(String::new()));
    let name = move |student: usize| {
        class.book.read_untracked().sheet().students[student]
            .label
            .clone()
    };
    let exercise =
        move |item: usize| words::numbered(item, &class.marker.read_value().entries()[item]);
    Effect::new(move || {
        title.set(match subject.get() {
            None => return open.set(false),
            Some(Subject::Attempts { student, item }) => {
                format!("{} · {}", name(student), exercise(item))
            }
            Some(Subject::Exercise(item)) => exercise(item),
            Some(Subject::Student(student)) => name(student),
        });
        open.set(true);
    });
    // A new sheet numbers the students anew.
    Effect::watch(
        move || class.book.track(),
        move |_, _, _| subject.set(None),
        false,
    );
    view! {
        <Dialog open title>
            {subject.get().map(|subject| match subject {
                Subject::Attempts { student, item } => attempts(class, student, item),
                Subject::Exercise(item) => mistakes(class, item),
                Subject::Student(index) => student(class, index),
            })}
        </Dialog>
    }
}

fn attempts(class: Class, student: usize, item: usize) -> AnyView {
    let book = class.book.read();
    let mark = book.mark(student, item);
    let frames = book.replay(&class.marker.read_value(), student, item);
    view! {
        <p><strong>{words::full_account(mark)}</strong></p>
        {mark.cell.doubted.then(|| view! { <p class="notice">{words::DOUBTED}</p> })}
        {(!frames.is_empty()).then(|| player(frames))}
    }
    .into_any()
}

fn player(frames: Vec<Frame>) -> impl IntoView {
    let (last, frames) = (frames.len() - 1, StoredValue::new(frames));
    let at = RwSignal::new(0usize);
    let frame = Memo::new(move |_| frames.read_value()[at.get()].clone());
    let go = move |to: usize| {
        at.set(to.min(last));
        announce(frame.get_untracked().caption);
    };
    view! {
        <p class="muted">{move || frame.get().prompt}</p>
        <div class="inset"><Board scene=Signal::derive(move || frame.get().scene) /></div>
        <div class="player">
            <button class="button" data-repeat aria-disabled=move || (at.get() == 0).to_string() on:click=move |_| go(at.get().saturating_sub(1))>
                "Back"
            </button>
            <input
                type="range"
                aria-label="Place in the replay"
                max=last
                prop:value=at
                on:input=move |event| go(event_target_value(&event).parse().unwrap_or(0))
            />
            <button class="button primary" data-repeat aria-disabled=move || (at.get() == last).to_string() on:click=move |_| go(at.get() + 1)>
                "Forward"
            </button>
        </div>
        <p class=move || caption_class(frame.read().tone)>{move || frame.get().caption}</p>
    }
}

const fn caption_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Neutral => "replay-caption feedback",
        Tone::Good => "replay-caption feedback good",
        Tone::Bad => "replay-caption feedback bad",
    }
}

fn mistakes(class: Class, item: usize) -> AnyView {
    let (book, marker) = (class.book.read(), class.marker.read_value());
    let sheet = book.sheet();
    let (stumbles, entry) = (
        marker.stumbles(&sheet.students, item),
        &marker.entries()[item],
    );
    let clean = stumbles.is_empty().then(|| {
        view! {
            {entry.cover().map(|scene| view! { <div class="inset"><Board scene /></div> })}
            <p>{match entry.parts.is_empty() || class.stage.get_untracked() == Stage::Stopped {
                true => "The answers could not all be marked.",
                false => "Nobody gave a wrong answer here.",
            }}</p>
        }
    });
    let boards = stumbles
        .into_iter()
        .map(|it| stumble(it, &sheet.students, entry.is_lesson));
    view! { <p><strong>{words::column(sheet.column(item))}</strong></p> {clean} {boards.collect_view()} }.into_any()
}

fn stumble(stumble: Stumble, students: &[Student], is_lesson: bool) -> AnyView {
    let Stumble {
        part,
        prompt,
        after,
        scene,
        answers,
    } = stumble;
    let step = is_lesson.then(|| format!("Step {}. ", part + 1));
    let after = (!after.is_empty()).then(|| format!(" After {}:", words::moves(&after)));
    let key = answers.iter().any(|answer| answer.point.is_some());
    let key = key.then_some("The numbers count students. Tap a move to see what comes of it.");
    let chosen = RwSignal::new(None::<(usize, Frame)>);
    let answer = |(index, answer): (usize, WrongAnswer)| {
        let names: Vec<&str> = answer
            .students
            .iter()
            .map(|&it| students[it].label.as_str())
            .collect();
        let count = text::counted(names.len(), "student", "students");
        let head = format!(
            "{}, {}: {count}",
            answer.name,
            text::replay::judged(answer.judged)
        );
        let is_chosen = move || {
            chosen
                .read()
                .as_ref()
                .is_some_and(|(other, _)| *other == index)
        };
        let toggle = move |_| chosen.set((!is_chosen()).then(|| (index, answer.frame.clone())));
        view! {
            <button class="wrong-answer" aria-pressed=move || is_chosen().to_string() on:click=toggle>
                <strong>{head}</strong> " " <span class="muted">{names.join(", ")}</span>
            </button>
        }
    };
    let answers = answers.into_iter().enumerate().map(answer).collect_view();
    let scene = Signal::derive(move || {
        chosen
            .get()
            .map_or_else(|| scene.clone(), |(_, frame)| frame.scene)
    });
    view! {
        <section class="stumble stack">
            <p class="muted">{step} {prompt} {after}</p>
            <div class="inset"><Board scene /></div>
            <p class="muted">{move || chosen.get().map(|(_, frame)| frame.caption).or(key.map(String::from))}</p>
            {answers}
        </section>
    }
    .into_any()
}

fn student(class: Class, index: usize) -> AnyView {
    let (storage, book, marker) = (use_storage(), class.book.read(), class.marker.read_value());
    let (sheet, due) = (book.sheet(), class.assignment.read_value().due);
    let Student {
        key,
        label,
        day,
        hand_ins,
        ..
    } = &sheet.students[index];
    let cells = &sheet.rows[index];
    let about = format!(
        "Last worked on {}. {} in all, {}. {}",
        dates::spoken(*day),
        words::duration(cells.iter().map(|cell| cell.seconds).sum()),
        text::counted(*hand_ins, "hand-in", "hand-ins"),
        words::timeliness(book.timeliness(index, due)),
    );
    let lines = marker.entries().iter().zip(book.row(index)).map(|(entry, mark)| {
        view! { <li><strong>{entry.title.clone()}</strong> ". " {words::full_account(mark)}</li> }
    });
    let (key, title) = (key.clone(), format!("Remove {label}?"));
    let remove = move |_| {
        let question = Question {
            title: title.clone(),
            detail: "All that this student handed in for this assignment is deleted.".into(),
            yes: "Yes, delete",
        };
        let key = key.clone();
        confirm(question, move || remove_results(storage, &key));
    };
    view! {
        <p>{about}</p>
        <div class="row">
            {follow_up(class, sheet.missed_by(index), Some(label.clone()))}
            <button class="button danger" on:click=remove>"Remove"</button>
        </div>
        <ol class="accounts">{lines.collect_view()}</ol>
    }
    .into_any()
}

/// A button that sets these items again, for one student or for the class.
pub fn follow_up(class: Class, items: Vec<usize>, student: Option<String>) -> AnyView {
    if items.is_empty() {
        return ().into_any();
    }
    let storage = use_storage();
    let label = format!("Make a follow-up of the {} missed", items.len());
    let make = move |_| {
        let assignment = class.assignment.read_value();
        let title = text::follow_up(&assignment.title, student.as_deref());
        let wanted = assignment.excerpt(&title, &items);
        // Pressing it again, after Back, must not split the class between two links.
        let is_made = |other: &Assignment| {
            other.made_ms > assignment.made_ms
                && (other.title.as_str(), &other.items) == (wanted.title.trim_end(), &wanted.items)
        };
        let mut all = storage.all::<Issued>().into_iter();
        if let Some((_, made)) = all.find(|(_, it)| is_made(&it.assignment)) {
            router::go(TeachRoute::Assignment(
                made.id.to_string(),
                AssignmentPage::HandOut,
            ));
        } else if let Err(flaw) = assign::issue(storage, wanted) {
            announce(text::flaw(flaw));
        }
    };
    view! { <button class="button primary" on:click=make>{label}</button> }.into_any()
}
