//! Hands out one puzzle after another.

use leptos::prelude::*;
use leptos::task::spawn_local;
use twoeyes_course::training::{Drawn, Wish};

use super::{Route, bank};
use crate::storage::{Storage, use_storage};
use crate::ui::{Actions, Feedback, Say};

type Dealt = Result<Option<Drawn>, String>;

#[derive(Clone, Copy)]
pub struct Dealer {
    storage: Storage,
    wish: Signal<Wish>,
    dealt: RwSignal<Option<Dealt>>,
    shown: StoredValue<Vec<String>>,
    busy: StoredValue<bool>,
}

impl Dealer {
    /// Starts to deal the first puzzle.
    pub fn new(wish: Signal<Wish>) -> Dealer {
        let dealer = Dealer {
            storage: use_storage(),
            wish,
            dealt: RwSignal::new(None),
            shown: StoredValue::default(),
            busy: StoredValue::default(),
        };
        dealer.next();
        dealer
    }

    /// The puzzle on the board stays there until the next has arrived.
    pub fn next(self) {
        if std::mem::replace(&mut *self.busy.write_value(), true) {
            return;
        }
        let draw = bank::draw(
            self.storage,
            self.wish.get_untracked(),
            self.shown.get_value(),
        );
        spawn_local(async move {
            let dealt = draw.await;
            let Some(mut shown) = self.shown.try_write_value() else {
                return;
            };
            shown.extend(dealt.iter().flatten().map(|drawn| drawn.puzzle.id.clone()));
            self.busy.set_value(false);
            self.dealt.set(Some(dealt));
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
                let message = match self.wish.get_untracked() {
                    Wish::Id(_) => {
                        "There is no such puzzle. The link may be cut short, or the puzzle may have been removed."
                    }
                    _ => "There are no puzzles of this kind here.",
                };
                let home =
                    view! { <a class="button primary" href=Route::Home.href()>"All puzzles"</a> };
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
