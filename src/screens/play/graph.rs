//! The lead through a game, as a picture that is also the slider for its moves.

use leptos::prelude::*;
use twoeyes_game::review::ReviewSession;
use twoeyes_locale::t;
use twoeyes_text::game as text;

/// A close game is not blown up to look like a rout.
const SMALLEST_RANGE: f32 = 15.0;

#[component]
pub fn LeadGraph(session: RwSignal<ReviewSession>) -> impl IntoView {
    let moves = session.read_untracked().record().moves();
    let x = move |at: usize| 100.0 * at as f32 / moves.max(1) as f32;
    // The area between the curve and the level line. Each half of the picture shows its own part.
    let area = move || {
        let session = session.read();
        let leads = session.review().leads();
        let range = leads
            .iter()
            .fold(SMALLEST_RANGE, |most, lead| most.max(lead.abs()));
        let corner =
            |(at, lead): (usize, &f32)| format!("L{:.2} {:.1}", x(at), 50.0 - 46.0 * lead / range);
        let curve: String = leads.iter().enumerate().map(corner).collect();
        format!("M0 50{curve}V50Z")
    };
    let moments = move |is_find: bool| {
        let session = session.read();
        let alike = session
            .review()
            .moments()
            .iter()
            .filter(|it| it.is_find == is_find);
        alike
            .map(|moment| format!("M{} 0V100", x(moment.at)))
            .collect::<String>()
    };
    let spoken = move || {
        let session = session.read();
        let lead = (session.review().leads().get(session.at()))
            .map(|&lead| text::lead(session.record(), lead));
        let place = t!("game-graph-place", number = session.at(), moves);
        format!("{place} {}", lead.unwrap_or_default())
    };
    view! {
        <div class="lead-graph">
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <svg height="50" viewBox="0 0 100 50" preserveAspectRatio="none"><path class="black" d=area /></svg>
                <svg y="50" height="50" viewBox="0 50 100 50" preserveAspectRatio="none"><path class="white" d=area /></svg>
                <path class="level" d="M0 50H100" />
                <path class="costly" d=move || moments(false) />
                <path class="find" d=move || moments(true) />
                <path class="cursor" d=move || format!("M{} 0V100", x(session.read().at())) />
            </svg>
            <p aria-hidden="true" hidden=move || session.read().review().leads().is_empty()><span>{t!("game-graph-black")}</span><span>{t!("game-graph-white")}</span></p>
            <input
                type="range"
                aria-label=t!("game-graph")
                aria-valuetext=spoken
                max=moves
                prop:value=move || session.read().at()
                on:input=move |event| session.write().go_to(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
    }
}
