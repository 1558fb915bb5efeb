//! Says so where the browser may erase the work, and offers the two cures.

use leptos::prelude::*;
use twoeyes_locale::t;
use twoeyes_text as text;

use crate::components::lazy::lazy;
use crate::components::ui::{Dialog, VIEW, with_view};
use crate::platform::install;
use crate::platform::storage::{now, use_storage};

#[component]
pub fn InstallButton() -> impl IntoView {
    let explaining = RwSignal::new(false);
    let way =
        |device: &'static str, how| view! { <p>{with_view(how, view! { <b>{device}</b> })}</p> };
    view! {
        <button class="button" hidden=install::is_installed() on:click=move |_| explaining.set(install::take_offer().is_none())>
            {t!("ui-install")}
        </button>
        <Dialog open=explaining title=t!("ui-install-title")>
            <p>{t!("ui-install-why")}</p>
            {way(t!("ui-device-ios"), t!("ui-install-ios", device = VIEW))}
            {way(t!("ui-device-mac"), t!("ui-install-mac", device = VIEW))}
            {way(t!("ui-device-other"), t!("ui-install-other", device = VIEW))}
            <p>
                {t!("ui-install-starts-empty")}
            </p>
        </Dialog>
    }
}

#[component]
pub fn BackupReminder() -> impl IntoView {
    let storage = use_storage();
    let is_due = move || {
        storage.is_lasting() == Some(false)
            && storage.whole_store(|store| store.refusal().is_none() && store.is_backup_due(now()))
    };
    view! { <Show when=is_due>{lazy!(course() => reminder())}</Show> }
}

fn reminder() -> impl IntoView {
    let storage = use_storage();
    let put_off = move |_| storage.change(|store| store.put_off_backup(now()));
    view! {
        <aside class="backup-reminder" aria-label=t!("ui-backup")>
            <p>{text::storage::lasting(false)}</p>
            <div class="row">
                <button class="button" on:click=move |_| storage.export()>{t!("ui-back-up")}</button>
                <InstallButton />
                <button class="button quiet" on:click=put_off>{t!("ui-not-now")}</button>
            </div>
        </aside>
    }
}
