//! Choosing the terms of a new game.

use leptos::prelude::*;
use twoeyes_game::{GameSpec, Opponent, Record, SavedGame, rematch};
use twoeyes_rules::{Color, Komi, max_handicap};
use twoeyes_scene::Scene;
use twoeyes_text::game as text;
use twoeyes_text::words::player;

use super::{CURRENT, kept, take_up};
use crate::components::board::Diagram;
use crate::platform::storage::{now_ms, use_storage};
use crate::routes::{Address, PlayRoute};

const SIZES: [u8; 5] = [5, 7, 9, 13, 19];
const KOMIS: [Komi; 3] = [Komi::STANDARD, Komi::JAPANESE, Komi::HALF];
const OPPONENTS: [Opponent; 4] = [
    Opponent::Easy,
    Opponent::Normal,
    Opponent::Hard,
    Opponent::Person,
];

#[component]
pub fn Setup() -> impl IntoView {
    let storage = use_storage();
    let last = storage.load::<SavedGame>(CURRENT).map(|saved| saved.record);
    // The form has no place for a start position.
    let spec = RwSignal::new(GameSpec {
        board: None,
        first: None,
        ..last.as_ref().map(rematch).unwrap_or_default()
    });
    let unfinished = last.filter(Record::is_under_way);
    let carry_on = unfinished.as_ref().map(|record| {
        let headline = format!("Continue at move {}", record.moves() + 1);
        kept::card(record, PlayRoute::Game.href(), headline)
    });
    let start = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if let Ok(record) = Record::new(spec.get(), now_ms()) {
            take_up(storage, record);
        }
    };

    let sizes = SIZES.map(|size| (size, format!("{size}×{size}")));
    let opponents = OPPONENTS.map(|opponent| (opponent, text::opponent_name(opponent).to_owned()));
    let goals = [
        (None, "Whole game".to_owned()),
        (Some(1), "First capture".to_owned()),
    ];
    let colors = [
        (Color::Black, "Black".to_owned()),
        (Color::White, "White".to_owned()),
    ];
    let komis = KOMIS.map(|komi| (komi, komi.to_string()));
    let set_size = |spec: &mut GameSpec, size| {
        spec.size = size;
        set_handicap(spec, spec.handicap.min(max_handicap(size)));
    };
    let most_stones = Memo::new(move |_| max_handicap(spec.read().size));
    let handicaps = move || {
        let stones = std::iter::once(0).chain(2..=most_stones.get());
        let options = stones.map(|n| {
            (
                n,
                if n == 0 {
                    "None".to_owned()
                } else {
                    n.to_string()
                },
            )
        });
        choice(
            "Handicap stones for Black",
            options,
            spec,
            |spec| spec.handicap,
            set_handicap,
        )
    };
    let board = Memo::new(move |_| spec.read().start().ok().map(|start| *start.board()));
    view! {
        {carry_on}
        <div class="new-game card">
            <div class="preview">{move || board.get().map(|board| view! { <Diagram scene=Scene::new(&board) /> })}</div>
            <form class="setup stack" on:submit=start>
                <h2>"New game"</h2>
                {choice("Board", sizes, spec, |spec| spec.size, set_size)}
                {choice("Game", goals, spec, |spec| spec.capture, |spec, goal| spec.capture = goal)}
                {choice("Opponent", opponents, spec, |spec| spec.opponent, |spec, to| spec.opponent = to)}
                <p class="muted about">{move || about(&spec.read())}</p>
                <details>
                    <summary>"More options"<span class="muted">{move || summary(&spec.read())}</span></summary>
                    <div class="stack">
                        <div hidden=move || spec.read().computer().is_none()>
                            {choice("You play", colors, spec, |spec| spec.learner, |spec, to| spec.learner = to)}
                        </div>
                        <div class="handicaps" hidden=move || most_stones.get() == 0>{handicaps}</div>
                        <div hidden=move || spec.read().capture.is_some()>
                            {choice("Komi: points that White gets for going second", komis, spec, |spec| spec.komi, |spec, to| spec.komi = to)}
                        </div>
                        <label class="switch">
                            <input
                                type="checkbox"
                                prop:checked=move || spec.read().coach
                                on:change=move |event| spec.write().coach = event_target_checked(&event)
                            />
                            "Coach: show atari, warn of losses"
                        </label>
                    </div>
                </details>
                <button class="button primary">"Start"</button>
                {unfinished.is_some().then(|| view! {
                    <p class="muted footnote">"The game in progress will wait under “Your games”."</p>
                })}
            </form>
        </div>
    }
}

/// Handicap stones replace the komi, so the two change together. The komi can be changed back.
fn set_handicap(spec: &mut GameSpec, stones: u8) {
    if (stones == 0) != (spec.handicap == 0) {
        spec.komi = if stones == 0 {
            Komi::STANDARD
        } else {
            Komi::HALF
        };
    }
    spec.handicap = stones;
}

fn about(spec: &GameSpec) -> &'static str {
    match spec.opponent {
        Opponent::Person => "Two people take turns on this device.",
        _ if spec.size > 13 => {
            "On this big board the computer answers quickly and reads shallowly."
        }
        Opponent::Easy => "Easy thinks briefly and makes a beginner’s mistakes.",
        Opponent::Normal => "Normal is a fair game once you have finished the course.",
        Opponent::Hard => "Hard reads deeply and rarely lets a blunder go.",
    }
}

fn summary(spec: &GameSpec) -> String {
    let color = spec
        .computer()
        .map(|_| format!("You play {}. ", player(spec.learner)));
    let coach = if spec.coach { "on" } else { "off" };
    format!(
        "{}{}. Coach {coach}.",
        color.unwrap_or_default(),
        text::terms(spec)
    )
}

/// One of a few values for a field of the terms.
fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: impl IntoIterator<Item = (T, String)>,
    spec: RwSignal<GameSpec>,
    get: fn(&GameSpec) -> T,
    set: fn(&mut GameSpec, T),
) -> AnyView {
    let options = options.into_iter().map(|(value, label)| {
        let is_chosen = Signal::derive(move || get(&spec.read()) == value);
        radio(
            legend,
            label,
            is_chosen,
            Callback::new(move |()| set(&mut spec.write(), value)),
        )
    });
    let options = options.collect_view();
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="segmented">{options}</div>
        </fieldset>
    }
    .into_any()
}

fn radio(
    group: &'static str,
    label: String,
    is_chosen: Signal<bool>,
    choose: Callback<()>,
) -> AnyView {
    view! {
        <label>
            <input type="radio" name=group prop:checked=is_chosen on:change=move |_| choose.run(()) />
            {label}
        </label>
    }
    .into_any()
}
