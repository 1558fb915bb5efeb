//! A game that is saved as it goes, and kept when it ends.

use leptos::prelude::*;
use twoeyes_game::{Action, Aids, Game, GameSpec, Phase, SavedGame, rematch};
use twoeyes_progress::Event;
use twoeyes_text::game as text;

use super::buttons::Button;
use super::table::{Table, Trimmings};
use crate::components::ui::{Feedback, Say};
use crate::platform::storage::{now_ms, use_storage};
use crate::routes::{Address, PlayRoute};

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
    /// Called at the end of each game that counts, with whether the learner won.
    #[prop(optional, into)]
    on_done: Option<Callback<bool>>,
    /// Called whenever something that is saved changes in this tab.
    #[prop(optional, into)]
    on_change: Option<Callback<Game>>,
    /// Whether hints and the coach are offered.
    #[prop(default = true)]
    help: bool,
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
        Ok(mut game) => {
            if !help {
                game.handle(Action::Set(Aids::default()));
            }
            RwSignal::new(game)
        }
        Err(why) => {
            let feedback = Feedback::bad(format!("This game cannot be set up: {why}."));
            return view! { <Say feedback /> }.into_any();
        }
    };

    share_with_other_tabs(game, name, on_change);
    if let Some(title) = title {
        let current = Memo::new(move |_| text::title(game.read().record()));
        Effect::new(move || title.set(current.get()));
    }

    let is_over = Memo::new(move |_| *game.read().phase() == Phase::Over);
    let keep = move || {
        let record = game.read_untracked().record().clone();
        let won = record.winner() == Some(record.spec.learner);
        // The tab in which the game ended has kept and counted it.
        let is_news = storage.load(&record.name()).as_ref() != Some(&record);
        storage.save(&record.name(), &record);
        if record.is_forfeit() {
            return;
        }
        if is_news && (step.is_some() || record.spec.computer().is_some()) {
            let (step, size) = (step.clone(), record.position.size());
            storage.record(Event::Game { step, size, won });
        }
        if let Some(on_done) = on_done {
            on_done.run(won);
        }
    };
    Effect::watch(
        move || is_over.get(),
        move |is_over, _, _| _ = is_over.then(&keep),
        false,
    );

    let start = move |spec: GameSpec| {
        if let Ok(next) = Game::new(spec, now_ms()) {
            game.set(next);
        }
    };
    let afterwards = move || {
        let record = game.read_untracked().record().clone();
        let (same, even) = (record.spec.clone(), rematch(&record));
        let is_last = actions.is_none();
        let is_even = even == same;
        let review = PlayRoute::Review(record.name()).href();
        // It may have been deleted from the kept games since it ended.
        let keep_again = move |_| storage.save(&record.name(), &record);
        view! {
            <a class="button tight" href=review on:click=keep_again>"Review"</a>
            <Button label="Play again" primary={is_last && is_even} on_press=move || start(same.clone()) />
            {(!is_even).then(|| view! {
                <Button label="Even game" primary=is_last on_press=move || start(even.clone()) />
            })}
            {actions.as_ref().map(ViewFn::run)}
        }
    };
    let trimmings = Trimmings::Kept {
        help,
        afterwards: afterwards.into(),
        on_mistake: Callback::new(move |mistake| storage.record(Event::Mistake(mistake))),
    };
    view! { <Table game intro trimmings /> }.into_any()
}

/// Saves every change, and takes over what another tab has saved, so that neither undoes the other.
fn share_with_other_tabs(game: RwSignal<Game>, name: String, on_change: Option<Callback<Game>>) {
    let (storage, name) = (use_storage(), StoredValue::new(name));
    let own = Memo::new(move |_| game.with(|game| SavedGame::from(game)));
    let save = move |own: &SavedGame, _: Option<&_>, _| {
        if storage.load(&name.read_value()).as_ref() != Some(own) {
            storage.save(&name.read_value(), own);
            if let Some(on_change) = on_change {
                on_change.run(game.get_untracked());
            }
        }
    };
    Effect::watch(move || own.get(), save, false);
    storage.on_other_tab(move || {
        let theirs = storage.load::<SavedGame>(&name.read_value());
        let theirs = theirs
            .filter(|theirs| *theirs != own.get_untracked())
            .map(Game::from);
        // The computer's reply is left to the tab in which the move was made.
        let is_at_rest =
            |game: &Game| game.question().is_none() || matches!(game.phase(), Phase::Judging(_));
        if let Some(theirs) = theirs.filter(is_at_rest) {
            game.set(theirs);
        }
    });
}
