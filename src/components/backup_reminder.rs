//! Says so where the browser may erase the work, and offers the two cures.

use leptos::prelude::*;
use twoeyes_text as text;

use crate::components::ui::Dialog;
use crate::platform::install;
use crate::platform::storage::{now, use_storage};

#[component]
pub fn InstallButton() -> impl IntoView {
    let explaining = RwSignal::new(false);
    view! {
        <button class="button" hidden=install::is_installed() on:click=move |_| explaining.set(install::take_offer().is_none())>
            "Install"
        </button>
        <Dialog open=explaining title="Install Two Eyes">
            <p>"A browser is far less likely to erase the work of an installed app."</p>
            <p><b>"iPhone or iPad: "</b>"tap Share, then Add to Home Screen."</p>
            <p><b>"Safari on a Mac: "</b>"choose File, then Add to Dock."</p>
            <p><b>"Elsewhere: "</b>"look in the browser’s menu for Install, or Add to Home screen."</p>
            <p>
                "An app installed from Safari starts empty. Export your work here first, then import \
                it there, under Progress."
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
    let put_off = move |_| storage.change(|store| store.put_off_backup(now()));
    view! {
        <Show when=is_due>
            <aside class="backup-reminder" aria-label="Backup">
                <p>{text::progress::lasting(false)}</p>
                <div class="row">
                    <button class="button" on:click=move |_| storage.export()>"Back up"</button>
                    <InstallButton />
                    <button class="button quiet" on:click=put_off>"Not now"</button>
                </div>
            </aside>
        </Show>
    }
}
