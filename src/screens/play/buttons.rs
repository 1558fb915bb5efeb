//! The row of buttons under a game.

use leptos::prelude::*;
use twoeyes_game::{Action, Counting, DeadStoneInquiry, Game, Phase};
use twoeyes_rules::Color;
use twoeyes_text::words::player;

use super::menu::GameMenu;
use super::table::Trimmings;
use crate::components::ui::Actions;

/// A button that shares its row evenly. While it is unusable it still keeps the focus.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] primary: bool,
    #[prop(into, default = true.into())] usable: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            class="button tight"
            class:primary=primary
            aria-disabled=move || (!usable.get()).then_some("true")
            on:click=move |_| _ = usable.get().then(|| on_press.run(()))
        >
            {label}
        </button>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Playing,
    Failed,
    Warned,
    Counting,
    Choosing,
    Over,
}

#[component]
pub fn GameButtons(
    game: RwSignal<Game>,
    failed: RwSignal<bool>,
    trimmings: Trimmings,
) -> impl IntoView {
    let row = Memo::new(move |_| match game.read().phase() {
        _ if failed.get() => Row::Failed,
        Phase::Warned { .. } => Row::Warned,
        Phase::Counting(counting) if counting.inquiry == Some(DeadStoneInquiry::Choosing) => {
            Row::Choosing
        }
        Phase::Counting(_) => Row::Counting,
        Phase::Over => Row::Over,
        _ => Row::Playing,
    });
    let menu = RwSignal::new(false);
    let help = !matches!(trimmings, Trimmings::Kept { help: false, .. });
    let buttons = move || {
        let row = row.get();
        let back = match trimmings {
            Trimmings::Trial { on_leave } => {
                Some(view! { <Button label="Back" on_press=on_leave /> })
            }
            Trimmings::Kept { .. } => None,
        };
        let is_kept = back.is_none();
        let buttons = untrack(|| {
            match (row, &trimmings) {
            (Row::Playing, _) => playing(game, is_kept.then_some(menu), help),
            (Row::Failed, _) => {
                view! { <Button label="Try again" primary=true on_press=move || failed.set(false) /> }.into_any()
            }
            (Row::Warned, _) => warned(game),
            (Row::Counting, _) => counting(game, is_kept),
            (Row::Choosing, _) => {
                view! { <Button label="Back to the count" on_press=doing(game, Action::CloseInquiry) /> }.into_any()
            }
            (Row::Over, Trimmings::Kept { afterwards, .. }) => afterwards.run(),
            (Row::Over, Trimmings::Trial { .. }) => ().into_any(),
        }
        });
        (buttons, back)
    };
    view! {
        <Actions>{buttons}</Actions>
        <GameMenu game open=menu help />
    }
}

pub fn doing(game: RwSignal<Game>, action: Action) -> Callback<()> {
    Callback::new(move |()| game.write().handle(action))
}

fn playing(game: RwSignal<Game>, menu: Option<RwSignal<bool>>, help: bool) -> AnyView {
    let usable = Signal::derive(move || game.read().mover().is_some());
    let can_undo = Signal::derive(move || game.read().can_undo());
    view! {
        <Button label="Pass" usable on_press=doing(game, Action::Pass) />
        <Button label="Undo" usable=can_undo on_press=doing(game, Action::Undo) />
        {help.then(|| view! { <Button label="Hint" usable on_press=doing(game, Action::Hint) /> })}
        {menu.map(|menu| view! { <Button label="More" on_press=move || menu.set(true) /> })}
    }
    .into_any()
}

fn warned(game: RwSignal<Game>) -> AnyView {
    view! {
        <Button label="Take back" primary=true on_press=doing(game, Action::Undo) />
        <Button label="Show how" on_press=doing(game, Action::ShowNext) />
        <Button label="Play on" on_press=doing(game, Action::PlayOn) />
    }
    .into_any()
}

fn counting(game: RwSignal<Game>, can_inquire: bool) -> AnyView {
    let holds = move |test: &dyn Fn(&Counting) -> bool| matches!(game.read().phase(), Phase::Counting(counting) if test(counting));
    let has_computer = game.read().record().spec.computer().is_some();
    let accept = |color: Color| {
        let label = if has_computer {
            "Accept".to_owned()
        } else {
            format!("{} accepts", player(color))
        };
        let usable = Signal::derive(move || holds(&|counting| !counting.marking.accepted[color]));
        view! { <Button label primary=true usable on_press=doing(game, Action::Accept(color)) /> }
    };
    let people = Color::BOTH
        .into_iter()
        .filter(|&color| game.read().is_person(color));
    let resume = Signal::derive(move || {
        let is_disputed = holds(&|counting| counting.dispute.is_some());
        String::from(if is_disputed { "Play it out" } else { "Resume" })
    });
    let has_dead = Signal::derive(move || holds(&|counting| !counting.called_dead().is_empty()));
    view! {
        {people.map(accept).collect_view()}
        <Button label=resume on_press=doing(game, Action::Resume) />
        {can_inquire.then(|| view! {
            <Button label="Why is this dead?" usable=has_dead on_press=doing(game, Action::AskWhy) />
        })}
    }
    .into_any()
}
