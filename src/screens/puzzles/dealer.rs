//! Hands out one puzzle after another.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use twoeyes_progress::Outcome;
use twoeyes_tutor::training::{Drawn, PuzzleQuery};

use super::bank;
use crate::components::ui::{Actions, Feedback, Say};
use crate::platform::storage::{Storage, use_storage};
use crate::routes::{Address, PuzzleRoute};

type Dealt = Result<Option<Drawn>, String>;

/// All that a dealer needs to go on where it stopped.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deal {
    /// The ids of this sitting's puzzles, in order.
    shown: Vec<String>,
    current: Option<Drawn>,
    /// Whether the learner had seen the current one before.
    pub is_repeat: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy)]
pub struct Dealer {
    storage: Storage,
    query: Signal<PuzzleQuery>,
    dealt: RwSignal<Option<Dealt>>,
    deal: RwSignal<Deal>,
    busy: StoredValue<bool>,
}

impl Dealer {
    /// Shows the puzzle that `deal` stopped at, or else starts to deal the first.
    pub fn new(query: Signal<PuzzleQuery>, deal: RwSignal<Deal>) -> Dealer {
        let current = deal.read_untracked().current.clone();
        let dealer = Dealer {
            storage: use_storage(),
            query,
            dealt: RwSignal::new(current.map(|drawn| Ok(Some(drawn)))),
            deal,
            busy: StoredValue::default(),
        };
        if dealer.dealt.read_untracked().is_none() {
            dealer.next();
        }
        dealer
    }

    /// The puzzle on the board stays there until the next has arrived.
    pub fn next(self) {
        if std::mem::replace(&mut *self.busy.write_value(), true) {
            return;
        }
        let draw = bank::draw(
            self.storage,
            self.query.get_untracked(),
            self.deal.read_untracked().shown.clone(),
        );
        spawn_local(async move {
            let dealt = draw.await;
            if self.busy.is_disposed() {
                return;
            }
            if let Ok(Some(drawn)) = &dealt {
                self.put_out(drawn);
            }
            self.busy.set_value(false);
            self.dealt.set(Some(dealt));
        });
    }

    fn put_out(self, drawn: &Drawn) {
        let id = &drawn.puzzle.id;
        let was_tried = untrack(|| self.storage.progress(|all| all.puzzle(id).is_some()));
        self.deal.update(|deal| {
            deal.is_repeat = was_tried || deal.shown.contains(id);
            deal.shown.push(id.clone());
            (deal.current, deal.outcome) = (Some(drawn.clone()), None);
        });
    }

    /// Reactive.
    pub fn current(self) -> Option<Drawn> {
        self.dealt.get()?.ok()?
    }

    /// Whether there is nothing new to think about, because a pack is on its way or has failed.
    pub fn is_waiting(self) -> bool {
        self.busy.get_value() || untrack(|| self.current()).is_none()
    }

    /// The stage's contents: the puzzle, or why there is none.
    pub fn view(self, puzzle: impl Fn(Drawn) -> AnyView + Send + 'static) -> impl IntoView {
        move || match self.dealt.get() {
            None => waiting(),
            Some(Ok(Some(drawn))) => untrack(|| puzzle(drawn)),
            Some(Ok(None)) => {
                let message = match self.query.get_untracked() {
                    PuzzleQuery::Id(_) => {
                        "There is no such puzzle. The link may be cut short, or the puzzle may have been removed."
                    }
                    _ => "There are no puzzles of this kind here.",
                };
                let home = view! { <a class="button primary" href=PuzzleRoute::Home.href()>"All puzzles"</a> };
                trouble(message.into(), home.into_any())
            }
            Some(Err(error)) => {
                let again = view! { <button class="button primary" on:click=move |_| self.next()>"Try again"</button> };
                trouble(error, again.into_any())
            }
        }
    }
}

pub fn waiting() -> AnyView {
    view! { <Say feedback=Feedback::busy("Setting out the stones…") /> }.into_any()
}

pub fn trouble(message: String, way_out: AnyView) -> AnyView {
    view! {
        <Say feedback=Feedback::bad(message) />
        <Actions>{way_out}</Actions>
    }
    .into_any()
}
