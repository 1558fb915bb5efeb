//! A board that fills the screen, to teach on.

use leptos::prelude::*;
use twoeyes_authoring::{Draft, Pen, Projector};
use twoeyes_content::CustomExercise;
use twoeyes_rules::{Board as Stones, Color};
use twoeyes_scene::Scene;
use twoeyes_text::{refusal, words};

use super::controls::{Press, Switch, choice};
use super::{editor, kept};
use crate::components::board::Board;
use crate::components::ui::{Feedback, NotFound, Question, Say, StageBar, confirm};
use crate::platform::place::Slot;
use crate::platform::router;
use crate::platform::storage::use_storage;
use crate::routes::{Address, OwnRoute, TeachRoute};

const USUAL_SIZE: u8 = 9;
const SIZES: [u8; 3] = [9, 13, 19];
const PENS: [(Pen, &str); 6] = [
    (Pen::Play, "Moves"),
    (Pen::Stone(Color::Black), "Black"),
    (Pen::Stone(Color::White), "White"),
    (Pen::Liberties, "Liberties"),
    (Pen::Triangle, "Triangle"),
    (Pen::Letter, "Letter"),
];

pub fn screen(exercise: Option<CustomExercise>) -> AnyView {
    let start = match &exercise {
        Some(exercise) => Projector::new(exercise.scene(), exercise.to_play()),
        None => Stones::new(USUAL_SIZE)
            .and_then(|board| Projector::new(Scene::new(&board), Color::Black)),
    };
    let Ok(mut projector) = start else {
        return view! { <NotFound /> }.into_any();
    };
    let slot = Slot::new("projector");
    if let Some(record) = slot.get() {
        projector.resume(record);
    }
    let projector = RwSignal::new(projector);
    Effect::new(move || slot.set(&projector.read().record()));
    let feedback = Signal::derive(move || {
        let projector = projector.read();
        match (projector.refusal(), projector.liberties()) {
            (Some(refused), _) => Feedback::bad(refusal(refused)),
            (_, Some(count)) => {
                Feedback::neutral(format!("This group has {}.", words::liberties(count)))
            }
            _ => Feedback::default(),
        }
    });
    let task = exercise.as_ref().map(CustomExercise::task);
    let prompt = move || {
        let projector = projector.read();
        let turn = || format!("{} to play.", words::player(projector.to_play()));
        task.clone()
            .filter(|_| !projector.can_undo())
            .unwrap_or_else(turn)
    };
    let back = if exercise.is_some() {
        OwnRoute::Library.href()
    } else {
        TeachRoute::Hub.href()
    };
    let empty_board = |size| view! { <Press label=format!("New {size}×{size}") on_press=move || projector.write().clear(size) /> };
    view! {
        <div class="projector">
            <StageBar back title="Projector board">{full_screen()}</StageBar>
            <Board
                scene=Signal::derive(move || projector.read().scene())
                on_point=move |point| projector.write().tap(point)
            />
            <Say feedback><p class="own-text">{prompt}</p></Say>
            <div class="projector-tools stack">
                {choice("A tap places", PENS, move || projector.read().pen, move |pen| projector.write().pen = pen)}
                <div class="row">
                    <Press label="Undo" repeats=true works=Signal::derive(move || projector.read().can_undo()) on_press=move || projector.write().undo() />
                    <Press label="Redo" repeats=true works=Signal::derive(move || projector.read().can_redo()) on_press=move || projector.write().redo() />
                    <Press label="Pass" on_press=move || projector.write().pass() />
                </div>
                <div class="row">{Vec::from(SIZES.map(empty_board))}</div>
                <div class="row">
                    <Switch
                        label="Move numbers"
                        on=Signal::derive(move || projector.read().numbered)
                        set=move |on| projector.write().numbered = on
                    />
                    {exercise.as_ref().map_or_else(|| to_editor(projector), neighbours)}
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// Nothing where the browser has no full screen, as on an iPhone.
fn full_screen() -> Option<AnyView> {
    let toggle = || match (
        document().fullscreen_element(),
        document().document_element(),
    ) {
        (None, Some(page)) => _ = page.request_fullscreen(),
        _ => document().exit_fullscreen(),
    };
    (document().fullscreen_enabled())
        .then(|| view! { <Press label="Full screen" on_press=toggle /> }.into_any())
}

fn to_editor(projector: RwSignal<Projector>) -> AnyView {
    let storage = use_storage();
    let slot = || editor::draft_slot(None);
    let open = move || {
        let projector = projector.read();
        let draft = Draft {
            board: projector.scene().board,
            to_play: projector.to_play(),
            ..Draft::default()
        };
        storage.save(&slot(), &draft);
        router::go(OwnRoute::Editor(None));
    };
    let ask = move || {
        if storage
            .load::<Draft>(&slot())
            .is_none_or(|draft| draft == Draft::default())
        {
            return open();
        }
        let question = Question {
            title: "Replace the exercise that you are writing?".into(),
            detail:
                "The editor holds one that you have not saved. This position would take its place."
                    .into(),
            yes: "Yes, replace it",
        };
        confirm(question, open);
    };
    view! { <Press label="Make an exercise" on_press=ask /> }.into_any()
}

/// Links to the exercises before and after this one in the library.
fn neighbours(exercise: &CustomExercise) -> AnyView {
    let all = kept(use_storage());
    let place = all.iter().position(|other| other.id() == exercise.id());
    let link = |step: isize, label: &'static str| {
        let other = all.get(place?.checked_add_signed(step)?)?;
        Some(
            view! { <a class="button" data-repeat href=OwnRoute::Projector(Some(other.id().into())).href()>{label}</a> },
        )
    };
    (link(-1, "Previous"), link(1, "Next")).into_any()
}
