use leptos::prelude::*;
use twoeyes_locale::t;

use crate::platform::network::{self, Status};

/// Starts the network's download, and shows how far it is, or that it has failed.
#[component]
pub fn NetworkNotice() -> impl IntoView {
    drop(network::file());
    let share = Memo::new(|_| match network::status() {
        Status::Loading(share) => Some(share),
        _ => None,
    });
    view! {
        <Show when=move || share.get().is_some()>
            <label class="network-notice muted">
                {t!("game-network-loading")}
                <progress class="meter" value=move || share.get().unwrap_or_default()></progress>
            </label>
        </Show>
        <Show when=|| network::status() == Status::Missing>
            <div class="network-notice muted">
                <span role="alert">{t!("game-network-missing")}</span>
                <button class="button" on:click=|_| network::try_again()>{t!("ui-try-again")}</button>
            </div>
        </Show>
    }
}
