//! The lead through a game, as a picture that is also the slider for its moves.

use leptos::prelude::*;
use twoeyes_game::Review;
use twoeyes_locale::t;
use twoeyes_text::game as text;

/// A close game is not blown up to look like a rout.
const SMALLEST_RANGE: f32 = 15.0;

#[component]
pub fn LeadGraph(review: RwSignal<Review>) -> impl IntoView {
    let moves = review.read_untracked().record().moves();
    let x = move |at: usize| 100.0 * at as f32 / moves.max(1) as f32;
    // The area between the curve and the level line. Each half of the picture shows its own part.
    let area = move || {
        let review = review.read();
        let leads = review.leads();
        let range = leads
            .iter()
            .fold(SMALLEST_RANGE, |most, lead| most.max(lead.abs()));
        let corner =
            |(at, lead): (usize, &f32)| format!("L{:.2} {:.1}", x(at), 50.0 - 46.0 * lead / range);
        let curve: String = leads.iter().enumerate().map(corner).collect();
        format!("M0 50{curve}V50Z")
    };
    let costly = move || {
        let costliest = review.read().costliest();
        costliest
            .iter()
            .map(|costly| format!("M{} 0V100", x(costly.at)))
            .collect::<String>()
    };
    let spoken = move || {
        let review = review.read();
        let lead = review
            .leads()
            .get(review.at())
            .map(|&lead| text::lead(review.record(), lead));
        let place = t!("game-graph-place", number = review.at(), moves);
        format!("{place} {}", lead.unwrap_or_default())
    };
    view! {
        <div class="lead-graph">
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <svg height="50" viewBox="0 0 100 50" preserveAspectRatio="none"><path class="black" d=area /></svg>
                <svg y="50" height="50" viewBox="0 50 100 50" preserveAspectRatio="none"><path class="white" d=area /></svg>
                <path class="level" d="M0 50H100" />
                <path class="costly" d=costly />
                <path class="cursor" d=move || format!("M{} 0V100", x(review.read().at())) />
            </svg>
            <p aria-hidden="true"><span>{t!("game-graph-black")}</span><span>{t!("game-graph-white")}</span></p>
            <input
                type="range"
                aria-label=t!("game-graph")
                aria-valuetext=spoken
                max=moves
                prop:value=move || review.read().at()
                on:input=move |event| review.write().go_to(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
    }
}
