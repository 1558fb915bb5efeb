use leptos::prelude::*;
use twoeyes_locale::t;

use crate::components::ui::{Glyph, Icon};
use crate::platform::settings::SOUND;
use crate::platform::storage::use_storage;

#[component]
pub fn SoundSwitch() -> impl IntoView {
    let storage = use_storage();
    let on = Memo::new(move |_| SOUND.is_on(storage));
    let icon = Signal::derive(move || {
        if on.get() {
            Glyph::SoundOn
        } else {
            Glyph::SoundOff
        }
    });
    view! {
        <button class="button quiet" aria-label=t!("ui-sound") title=t!("ui-sound") aria-pressed=move || on.get().to_string() on:click=move |_| SOUND.toggle(storage)>
            <Icon icon />
        </button>
    }
}
