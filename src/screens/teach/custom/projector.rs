//! A board that fills the screen, to teach on.

use leptos::prelude::*;
use twoeyes_authoring::storage::draft_name;
use twoeyes_authoring::{Draft, Projector, ProjectorTool};
use twoeyes_content::{CustomExercise, prompt};
use twoeyes_locale::{player, t};
use twoeyes_rules::{Board as Stones, Color};
use twoeyes_scene::Scene;
use twoeyes_text::refusal;

use super::controls::{Press, Switch, choice};
use super::library::kept;
use crate::components::board::Board;
use crate::components::ui::{Feedback, NotFound, Question, Say, StageBar, confirm};
use crate::platform::place::Slot;
use crate::platform::router;
use crate::platform::storage::use_storage;
use crate::routes::{Address, CustomRoute, TeachRoute};

const USUAL_SIZE: u8 = 9;
const SIZES: [u8; 3] = [9, 13, 19];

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
            (_, Some(liberties)) => {
                Feedback::neutral(t!("authoring-projector-liberties", liberties))
            }
            _ => Feedback::default(),
        }
    });
    let task = exercise.as_ref().map(CustomExercise::task);
    let prompt = move || {
        let projector = projector.read();
        let turn = || prompt::turn(projector.to_play());
        task.clone()
            .filter(|_| !projector.can_undo())
            .unwrap_or_else(turn)
    };
    let back = if exercise.is_some() {
        CustomRoute::Library.href()
    } else {
        TeachRoute::Hub.href()
    };
    let tools = [
        (ProjectorTool::Play, t!("authoring-tool-moves")),
        (ProjectorTool::Stone(Color::Black), player(Color::Black)),
        (ProjectorTool::Stone(Color::White), player(Color::White)),
        (ProjectorTool::Liberties, t!("authoring-tool-liberties")),
        (ProjectorTool::Triangle, t!("authoring-tool-triangle")),
        (ProjectorTool::Letter, t!("authoring-tool-letter")),
    ];
    let empty_board = |size: u8| view! { <Press label=t!("authoring-projector-new", size) on_press=move || projector.write().clear(size) /> };
    view! {
        <div class="projector">
            <StageBar back title=t!("authoring-projector-title")>{full_screen()}</StageBar>
            <Board
                scene=Signal::derive(move || projector.read().scene())
                on_point=move |point| projector.write().tap(point)
            />
            <Say feedback><p class="custom-text">{prompt}</p></Say>
            <div class="projector-tools stack">
                {choice(t!("authoring-tool"), tools, move || projector.read().tool(), move |tool| projector.write().choose_tool(tool))}
                <div class="row">
                    <Press label=t!("authoring-undo") repeats=true works=Signal::derive(move || projector.read().can_undo()) on_press=move || projector.write().undo() />
                    <Press label=t!("authoring-projector-redo") repeats=true works=Signal::derive(move || projector.read().can_redo()) on_press=move || projector.write().redo() />
                    <Press label=t!("authoring-pass") on_press=move || projector.write().pass() />
                </div>
                <div class="row">{Vec::from(SIZES.map(empty_board))}</div>
                <div class="row">
                    <Switch
                        label=t!("authoring-projector-numbers")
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
    (document().fullscreen_enabled()).then(|| {
        view! { <Press label=t!("authoring-projector-full-screen") on_press=toggle /> }.into_any()
    })
}

fn to_editor(projector: RwSignal<Projector>) -> AnyView {
    let storage = use_storage();
    let open = move || {
        let projector = projector.read();
        let draft = Draft {
            board: projector.scene().board,
            to_play: projector.to_play(),
            ..Draft::default()
        };
        storage.save(&draft_name(None), &draft);
        router::go(CustomRoute::Editor(None));
    };
    let ask = move || {
        if storage
            .load::<Draft>(&draft_name(None))
            .is_none_or(|draft| draft == Draft::default())
        {
            return open();
        }
        let question = Question {
            title: t!("authoring-replace-title").into(),
            detail: t!("authoring-replace-detail").into(),
            yes: t!("authoring-replace-yes"),
        };
        confirm(question, open);
    };
    view! { <Press label=t!("authoring-projector-to-editor") on_press=ask /> }.into_any()
}

/// Links to the exercises before and after this one in the library.
fn neighbours(exercise: &CustomExercise) -> AnyView {
    let all = kept(use_storage());
    let place = all.iter().position(|other| other.id() == exercise.id());
    let link = |step: isize, label: &'static str| {
        let other = all.get(place?.checked_add_signed(step)?)?;
        Some(
            view! { <a class="button" data-repeat href=CustomRoute::Projector(Some(other.id().into())).href()>{label}</a> },
        )
    };
    (
        link(-1, t!("authoring-projector-previous")),
        link(1, t!("authoring-next")),
    )
        .into_any()
}
