use leptos::html::Input;
use leptos::prelude::*;
use twoeyes_locale::t;
use wasm_bindgen_futures::JsFuture;

use super::announce;

/// Copies the link in `field`, and says in `report` how that went.
pub fn copy_link(field: NodeRef<Input>, report: RwSignal<&'static str>) {
    let Some(field) = field.get() else { return };
    field.select();
    leptos::task::spawn_local(async move {
        let clipboard = window().navigator().clipboard();
        // Pages that are not served securely have no clipboard.
        let copied = !clipboard.is_undefined()
            && JsFuture::from(clipboard.write_text(&field.value()))
                .await
                .is_ok();
        let message = if copied {
            t!("ui-copied")
        } else {
            t!("ui-copy-by-hand")
        };
        announce(message);
        report.try_set(message);
    });
}
