//! A game that is saved as it goes, and kept when it ends.

use leptos::prelude::*;
use twoeyes_course::game::{Game, GameSpec, Phase, SavedGame, rematch};
use twoeyes_course::progress::Event;
use twoeyes_course::text::game as text;

use super::buttons::Button;
use super::table::{Table, Trimmings};
use crate::storage::{now_ms, use_storage};
use crate::ui::{Feedback, Say};

/// The board, sentence and buttons of a game, for a `Stage`. It carries on the game saved under
/// `name`, or else starts one on the terms of `spec`.
#[component]
pub fn GameView(
    spec: GameSpec,
    #[prop(into)] name: String,
    /// The step of the course that a finished game marks as done.
    #[prop(optional, into)]
    step: Option<String>,
    /// The standing prompt. By default it says how the game is won.
    #[prop(optional, into)]
    intro: Option<ViewFn>,
    /// Called at the end of each game, with whether the learner won.
    #[prop(optional, into)]
    on_done: Option<Callback<bool>>,
    /// One short button, shown when the game is over.
    #[prop(optional, into)]
    actions: Option<ViewFn>,
    /// Is given the title of each new game.
    #[prop(optional)]
    title: Option<RwSignal<String>>,
) -> impl IntoView {
    let storage = use_storage();
    let saved = storage.load::<SavedGame>(&name).map(Game::from);
    let game = match saved.map_or_else(|| Game::new(spec, now_ms()), Ok) {
        Ok(game) => RwSignal::new(game),
        Err(why) => {
            let feedback = Feedback::bad(format!("This game cannot be set up: {why}."));
            return view! { <Say feedback /> }.into_any();
        }
    };

    let saved = Memo::new(move |_| game.with(|game| SavedGame::from(game)));
    Effect::watch(
        move || saved.get(),
        move |saved, _, _| storage.save(&name, saved),
        false,
    );

    let is_over = Memo::new(move |_| *game.read().phase() == Phase::Over);
    let keep = move || {
        let record = game.read_untracked().record().clone();
        let won = record.winner() == Some(record.spec.learner);
        storage.save(&record.name(), &record);
        if step.is_some() || record.spec.computer().is_some() {
            let (step, size) = (step.clone(), record.position.size());
            storage.record(Event::Game { step, size, won });
        }
        on_done.map(|on_done| on_done.run(won));
    };
    Effect::watch(
        move || is_over.get(),
        move |is_over, _, _| _ = is_over.then(&keep),
        false,
    );

    let start = move |spec: GameSpec| {
        if let Ok(next) = Game::new(spec, now_ms()) {
            title.map(|title| title.set(text::title(next.record())));
            game.set(next);
        }
    };
    let afterwards = move || {
        let record = game.read_untracked().record().clone();
        let (same, even) = (record.spec.clone(), rematch(&record));
        let is_last = actions.is_none();
        let is_even = even == same;
        view! {
            <a class="button tight" href=format!("#/play/games/{}", record.name())>"Review"</a>
            <Button label="Play again" primary={is_last && is_even} on_press=move || start(same.clone()) />
            {(!is_even).then(|| view! {
                <Button label="Even game" primary=is_last on_press=move || start(even.clone()) />
            })}
            {actions.as_ref().map(ViewFn::run)}
        }
    };
    let trimmings = Trimmings::Kept {
        afterwards: afterwards.into(),
        on_mistake: Callback::new(move |mistake| storage.record(Event::Mistake(mistake))),
    };
    view! { <Table game intro trimmings /> }.into_any()
}
