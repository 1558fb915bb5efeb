//! "Why is this dead?": the learner tries to save a group, and the game is left as it is.

use leptos::prelude::*;
use twoeyes_game::{Action, DeadStoneInquiry, Game};
use twoeyes_text::game as text;
use twoeyes_tutor::exercise::Options;

use super::buttons::{Button, doing};
use super::table::{Table, Trimmings};
use crate::components::exercise::ExerciseView;

pub fn inquiry_view(game: RwSignal<Game>, inquiry: DeadStoneInquiry) -> AnyView {
    let on_leave = doing(game, Action::CloseInquiry);
    let invitation = text::invitation(game.read().record(), inquiry);
    let prompt = ViewFn::from(move || invitation.clone());
    match inquiry {
        DeadStoneInquiry::Proved(problem, expected) => {
            let options = Options {
                expected,
                ..Options::default()
            };
            let actions = move || view! { <Button label="Back" on_press=on_leave /> };
            view! { <ExerciseView problem options prompt actions explore=true /> }.into_any()
        }
        DeadStoneInquiry::Unproved(stone) => {
            let trial = game.read().trial(stone).map(RwSignal::new);
            let trimmings = Trimmings::Trial { on_leave };
            trial
                .map(|game| view! { <Table game intro=Some(prompt) trimmings /> })
                .into_any()
        }
        DeadStoneInquiry::Choosing | DeadStoneInquiry::Solving(_) => ().into_any(),
    }
}
