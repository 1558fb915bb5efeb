//! Opening, dropping or pasting the record of a game that was played elsewhere.

use leptos::prelude::*;
use twoeyes_game::review::{OpenError, Transcript};
use twoeyes_locale::t;
use twoeyes_rules::Color;
use twoeyes_text::game::review as text;
use web_sys::{DragEvent, FileList, HtmlInputElement};

use super::buttons::Button;
use crate::components::board::Diagram;
use crate::components::ui::{Dialog, Page, announce};
use crate::platform::storage::{now_ms, use_storage};
use crate::platform::{encoding, router};
use crate::routes::PlayRoute;

#[component]
pub fn OpenGame() -> impl IntoView {
    let (game, is_asking) = (RwSignal::new(None::<Transcript>), RwSignal::new(false));
    let (fault, pasted) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // `None` is a file that the browser could not read.
    let take = Callback::new(move |bytes: Option<Vec<u8>>| {
        let read = bytes.ok_or(t!("review-unreadable").to_owned());
        match read.and_then(|bytes| open(&bytes).map_err(|why| text::open_error(&why))) {
            Ok(opened) => {
                fault.set(String::new());
                game.set(Some(opened));
                is_asking.set(true);
            }
            Err(reason) => {
                fault.set(t!("review-cannot-open", reason));
                announce(fault.get_untracked());
            }
        }
    });
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        read_first(input.files(), take);
        // So that the same file can be chosen again.
        input.set_value("");
    };
    // A file that is dropped beside the card would otherwise take the place of the site.
    let listeners = [
        window_event_listener(leptos::ev::dragover, |event| event.prevent_default()),
        window_event_listener(leptos::ev::drop, move |event: DragEvent| {
            let files = event.data_transfer().and_then(|it| it.files());
            if files.as_ref().is_some_and(|files| files.length() > 0) {
                event.prevent_default();
                read_first(files, take);
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    view! {
        <Page title=t!("review-open-title")>
            <div class="card import-drop">
                <p>{t!("review-open-formats")}</p>
                <label class="button primary choose-file">
                    {t!("review-open-choose")} <input type="file" class="visually-hidden" on:change=chosen />
                </label>
                <p class="muted">{t!("review-open-private")}</p>
            </div>
            <p class="feedback bad" hidden=move || fault.read().is_empty()>{fault}</p>
            <label class="stack paste-game">
                {t!("review-open-paste")}
                <textarea rows="4" spellcheck="false" bind:value=pasted></textarea>
            </label>
            <div class="row">
                <Button
                    label=t!("review-open-pasted")
                    usable=Signal::derive(move || !pasted.read().trim().is_empty())
                    on_press=move || take.run(Some(pasted.get().into_bytes()))
                />
            </div>
        </Page>
        <Dialog open=is_asking title=t!("review-which-side")>{move || game.get().map(ask_side)}</Dialog>
    }
}

fn read_first(files: Option<FileList>, then: Callback<Option<Vec<u8>>>) {
    let Some(file) = files
        .and_then(|files| files.get(0))
        .map(gloo_file::File::from)
    else {
        return;
    };
    leptos::task::spawn_local(async move {
        // One byte past the limit is enough for the reader to refuse the file.
        let start = file.slice(0, twoeyes_sgf::MAX_BYTES as u64 + 1);
        then.try_run(gloo_file::futures::read_as_bytes(&start).await.ok());
    });
}

fn open(bytes: &[u8]) -> Result<Transcript, OpenError> {
    let text = twoeyes_sgf::decode_with(bytes, |name| encoding::decode(bytes, name))?;
    Transcript::read(&text, now_ms())
}

fn ask_side(game: Transcript) -> impl IntoView {
    let storage = use_storage();
    let (scene, terms, caveat) = (game.record.scene(), text::terms(&game), text::caveat(&game));
    let result = text::result(&game);
    let button = |side: Option<Color>| {
        let (label, game) = (text::side_label(&game, side), game.clone());
        let choose = move |_| {
            let mut game = game.clone();
            game.side = side;
            // A game that is opened again keeps its one place in the list.
            let mut known = storage
                .all::<Transcript>()
                .into_iter()
                .map(|(_, known)| known.record);
            if let Some(known) = known.find(|known| known.position == game.record.position) {
                game.record.started_ms = known.started_ms;
            }
            storage.save(&game.record.name(), &game);
            router::go(PlayRoute::Review(game.record.name()));
        };
        view! { <button class="button side-choice" on:click=choose>{label}</button> }
    };
    view! {
        <div class="game-card opened">
            <Diagram scene />
            <span><b>{result}</b><span class="muted">{terms}</span></span>
        </div>
        {(!caveat.is_empty()).then(|| view! { <p>{caveat}</p> })}
        {[Some(Color::Black), Some(Color::White), None].map(button)}
    }
}
