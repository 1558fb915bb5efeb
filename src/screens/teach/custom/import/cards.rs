//! An open file: the checker's messages, and a card for each lesson, game and problem.

use leptos::prelude::*;
use twoeyes_authoring::text;
use twoeyes_classroom::text::counted;
use twoeyes_content::CustomExercise;
use twoeyes_content::Lesson;

use super::desk::{Desk, Listed, OpenFile};
use super::game;
use crate::components::board::Diagram;
use crate::components::ui::{Glyph, Icon, Question, confirm};

pub fn file(file: OpenFile, desk: Desk) -> AnyView {
    let (label, closing) = (format!("Close {}", file.name), file.clone());
    let lessons: Vec<AnyView> = file
        .lessons
        .iter()
        .map(|it| lesson(it.clone(), desk))
        .collect();
    let games: Vec<AnyView> = (0..file.games.len())
        .map(|index| game::card(file.clone(), index, desk))
        .collect();
    let (name, cards) = (file.name.clone(), file.cards.clone());
    view! {
        <section class="stack import-file" aria-label=name.clone()>
            <div class="import-name">
                <h2>{name.clone()}</h2>
                <button class="button quiet" aria-label=label on:click=move |_| close(closing.clone(), desk)>
                    <Icon icon=Glyph::Close />
                </button>
            </div>
            {move || messages(&file)}
            <ul class="cards own-cards">
                {lessons} {games}
                <For each=move || cards.get() key=|listed| listed.place children=move |listed| problem(listed, desk) />
            </ul>
        </section>
    }
    .into_any()
}

fn close(file: OpenFile, desk: Desk) {
    if !file.holds_work() {
        return desk.close(&file);
    }
    let question = Question {
        title: format!("Close {}?", file.name),
        detail: "You have edited a problem in it, and have not added that to your exercises."
            .into(),
        yes: "Yes, close it",
    };
    confirm(question, move || desk.close(&file));
}

fn messages(file: &OpenFile) -> Option<AnyView> {
    let mut errors = file.errors.get();
    errors.sort_by_key(|error| error.line);
    if errors.is_empty() {
        let is_proved = !file.lessons.is_empty() && file.unchecked.get() == 0;
        return is_proved.then(|| view! { <p class="feedback good">"The checker finds no mistake in the lessons."</p> }.into_any());
    }
    let heading = format!(
        "The checker finds {}",
        counted(errors.len(), "mistake", "mistakes")
    );
    let errors = errors
        .iter()
        .map(|error| view! { <li>{text::content_error(error)}</li> })
        .collect_view();
    Some(view! { <div class="notice"><strong>{heading}</strong><ul>{errors}</ul></div> }.into_any())
}

fn lesson(lesson: Lesson, desk: Desk) -> AnyView {
    let (title, size) = (
        lesson.title.clone(),
        counted(lesson.steps.len(), "step", "steps"),
    );
    let picture = lesson
        .steps
        .first()
        .map(|step| view! { <Diagram scene=step.scene() /> });
    let name = format!("Try {title}");
    let open = move |_| desk.trying.set(Some(lesson.clone()));
    view! {
        <li class="card">
            <strong class="own-name">{title}</strong>
            {picture}
            <p class="muted">"A lesson of " {size}</p>
            <div class="row"><button class="button" aria-label=name on:click=open>"Try"</button></div>
        </li>
    }
    .into_any()
}

fn problem(listed: Listed, desk: Desk) -> AnyView {
    let (card, place) = (RwSignal::from(listed.card.clone()), listed.place);
    // Ticking must not redraw the card, or the keyboard's focus would be lost.
    let body = Memo::new(move |_| {
        let card = card.read();
        let state = match card.exercise() {
            Some(_) if card.added => Some("In your exercises".to_owned()),
            Some(exercise) => Some(text::judge(exercise)),
            None => card
                .errors
                .is_empty()
                .then(|| "Waiting for the solver…".to_owned()),
        };
        let mut notes = card.notes.clone();
        if card.unfinished.is_some() {
            notes.push("Your changes are not in it yet. Choose Edit, then Done.".into());
        }
        let scene = card.problem.as_ref().map(CustomExercise::scene);
        (scene, state, card.errors.clone(), notes)
    });
    let body = move || {
        let (scene, state, errors, notes) = body.get();
        let sentences = |texts: Vec<String>, class| {
            texts
                .into_iter()
                .map(|text| view! { <p class=class>{text}</p> })
                .collect_view()
        };
        view! {
            {scene.map(|scene| view! { <Diagram scene /> })}
            {sentences(state.into_iter().collect(), "muted")}
            {sentences(errors, "feedback bad")}
            {sentences(notes, "feedback")}
        }
    };
    let tick = move |event| desk.change(&listed, |card| card.ticked = event_target_checked(&event));
    let correct = move |_| desk.editing.set(Some(place));
    view! {
        <li class="card">
            <label class="switch">
                <input
                    type="checkbox"
                    disabled=move || !card.read().is_sound
                    prop:checked=move || card.read().ticked
                    on:change=tick
                />
                <strong>{move || card.read().name.clone()}</strong>
            </label>
            {body}
            <div class="row" hidden=move || card.read().draft.is_none()>
                <button class="button" aria-label=move || format!("Edit {}", card.read().name) on:click=correct>"Edit"</button>
            </div>
        </li>
    }
    .into_any()
}
