//! Hands out one puzzle after another.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use twoeyes_locale::t;
use twoeyes_progress::Outcome;
use twoeyes_tutor::training::{Drawn, PuzzleQuery};

use super::bank;
use crate::components::ui::{Actions, Feedback, Say};
use crate::platform::storage::{Storage, use_storage};
use crate::routes::{Address, PuzzleRoute};

type Arrived = Result<Option<Drawn>, String>;

/// All that a feed needs to go on where it stopped.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FeedState {
    /// The ids of this sitting's puzzles, in order.
    shown: Vec<String>,
    current: Option<Drawn>,
    /// Whether the learner had seen the current one before.
    pub is_repeat: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy)]
pub struct Feed {
    storage: Storage,
    query: Signal<PuzzleQuery>,
    arrived: RwSignal<Option<Arrived>>,
    state: RwSignal<FeedState>,
    busy: StoredValue<bool>,
}

impl Feed {
    /// Shows the puzzle that `state` stopped at, or else fetches the first.
    pub fn new(query: Signal<PuzzleQuery>, state: RwSignal<FeedState>) -> Feed {
        let current = state.read_untracked().current.clone();
        let feed = Feed {
            storage: use_storage(),
            query,
            arrived: RwSignal::new(current.map(|drawn| Ok(Some(drawn)))),
            state,
            busy: StoredValue::default(),
        };
        if feed.arrived.read_untracked().is_none() {
            feed.next();
        }
        feed
    }

    /// The puzzle on the board stays there until the next has arrived.
    pub fn next(self) {
        if std::mem::replace(&mut *self.busy.write_value(), true) {
            return;
        }
        let draw = bank::draw(
            self.storage,
            self.query.get_untracked(),
            self.state.read_untracked().shown.clone(),
        );
        spawn_local(async move {
            let arrived = draw.await;
            if self.busy.is_disposed() {
                return;
            }
            if let Ok(Some(drawn)) = &arrived {
                self.show(drawn);
            }
            self.busy.set_value(false);
            self.arrived.set(Some(arrived));
        });
    }

    fn show(self, drawn: &Drawn) {
        let id = &drawn.puzzle.id;
        let was_tried = untrack(|| self.storage.progress(|all| all.puzzle(id).is_some()));
        self.state.update(|state| {
            state.is_repeat = was_tried || state.shown.contains(id);
            state.shown.push(id.clone());
            (state.current, state.outcome) = (Some(drawn.clone()), None);
        });
    }

    /// Reactive.
    pub fn current(self) -> Option<Drawn> {
        self.arrived.get()?.ok()?
    }

    /// Whether there is nothing new to think about, because a pack is on its way or has failed.
    pub fn is_waiting(self) -> bool {
        self.busy.get_value() || untrack(|| self.current()).is_none()
    }

    /// The stage's contents: the puzzle, or why there is none.
    pub fn view(self, puzzle: impl Fn(Drawn) -> AnyView + Send + 'static) -> impl IntoView {
        move || match self.arrived.get() {
            None => waiting(),
            Some(Ok(Some(drawn))) => untrack(|| puzzle(drawn)),
            Some(Ok(None)) => {
                let message = match self.query.get_untracked() {
                    PuzzleQuery::Id(_) => {
                        t!("puzzles-no-such-puzzle")
                    }
                    _ => t!("puzzles-none-of-kind"),
                };
                let home = view! { <a class="button primary" href=PuzzleRoute::Home.href()>{t!("puzzles-all")}</a> };
                trouble(message.into(), home.into_any())
            }
            Some(Err(error)) => {
                let again = view! { <button class="button primary" on:click=move |_| self.next()>{t!("ui-try-again")}</button> };
                trouble(error, again.into_any())
            }
        }
    }
}

pub fn waiting() -> AnyView {
    view! { <Say feedback=Feedback::busy(t!("puzzles-waiting")) /> }.into_any()
}

pub fn trouble(message: String, way_out: AnyView) -> AnyView {
    view! {
        <Say feedback=Feedback::bad(message) />
        <Actions>{way_out}</Actions>
    }
    .into_any()
}
