//! "Why is this dead?": the learner tries to save a group, and the game is left as it is.

use leptos::prelude::*;
use twoeyes_game::{Action, DeadStoneInquiry, Session};
use twoeyes_locale::t;
use twoeyes_text::game as text;
use twoeyes_tutor::exercise::Options;

use super::buttons::Button;
use super::panel::GamePanel;
use crate::components::exercise::ExerciseView;

pub fn inquiry_view(session: RwSignal<Session>, inquiry: DeadStoneInquiry) -> AnyView {
    let on_leave = Callback::new(move |()| session.write().handle(Action::CloseInquiry));
    let invitation = text::invitation(session.read().game().record(), inquiry);
    let prompt = ViewFn::from(move || invitation.clone());
    match inquiry {
        DeadStoneInquiry::Proved(problem, expected) => {
            let options = Options {
                expected,
                ..Options::default()
            };
            let actions = move || view! { <Button label=t!("game-back") on_press=on_leave /> };
            view! { <ExerciseView problem options prompt actions explore=true /> }.into_any()
        }
        DeadStoneInquiry::Unproved(stone) => {
            let trial = session.read().game().trial(stone).map(Session::trial);
            let panel = |session| view! { <GamePanel session intro=Some(prompt) on_leave /> };
            trial.map(RwSignal::new).map(panel).into_any()
        }
        DeadStoneInquiry::Choosing | DeadStoneInquiry::Solving(_) => ().into_any(),
    }
}
