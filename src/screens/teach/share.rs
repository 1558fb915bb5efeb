//! One link in the three forms in which it can be passed on.

use js_sys::{Function, Object, Promise, Reflect};
use leptos::prelude::*;
use twoeyes_locale::t;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::DomException;

use super::qr::Qr;
use crate::components::ui::{Dialog, announce, copy_link};
use crate::platform::storage::download;

/// Some messengers and mail programs cut a longer link short.
const SAFE_LENGTH: usize = 2000;

#[component]
pub fn Share(
    link: String,
    /// The name of the field that holds the link.
    label: &'static str,
    file_name: String,
    file_text: String,
) -> impl IntoView {
    let field = NodeRef::<leptos::html::Input>::new();
    let report = RwSignal::new(match link.len() {
        ..=SAFE_LENGTH => "",
        _ => t!("homework-long-link"),
    });
    let copy = move |_| copy_link(field, report);
    let save = move |_| download(&file_name, "text/plain", &file_text);
    let enlarged = RwSignal::new(false);
    let link = StoredValue::new(link);
    let send = share_sheet(&link.get_value()).map(|share| {
        view! { <button class="button" on:click=move |_| send(share(), report)>{t!("homework-send")}</button> }
    });
    view! {
        <div class="share card">
            <div class="stack">
                <label class="field">
                    {label} <input type="text" readonly value=link.get_value() node_ref=field />
                </label>
                <div class="row">
                    <button class="button primary" on:click=copy>{t!("homework-copy-link")}</button>
                    {send}
                    <button class="button" on:click=save>{t!("homework-save-file")}</button>
                    <button class="button enlarge" on:click=move |_| enlarged.set(true)>{t!("homework-large-qr")}</button>
                </div>
                <p class="muted">{report}</p>
            </div>
            <Qr text=link.get_value() />
        </div>
        <Dialog open=enlarged title=t!("homework-scan")><Qr text=link.get_value() /></Dialog>
    }
}

/// The device's own way of passing a link to an app, if it has one. Another site's frame may not
/// use it, which `canShare` tells.
fn share_sheet(link: &str) -> Option<impl Fn() -> Result<Promise, JsValue> + use<>> {
    let navigator = window().navigator();
    let method = |name: &str| {
        Reflect::get(&navigator, &name.into())
            .ok()?
            .dyn_into::<Function>()
            .ok()
    };
    let data = Object::new();
    Reflect::set(&data, &"url".into(), &link.into()).ok()?;
    let is_allowed = |can_share: Function| can_share.call1(&navigator, &data) == Ok(JsValue::TRUE);
    let share = method("share").filter(|_| method("canShare").is_none_or(is_allowed))?;
    Some(move || share.call1(&navigator, &data)?.dyn_into())
}

fn send(sending: Result<Promise, JsValue>, report: RwSignal<&'static str>) {
    leptos::task::spawn_local(async move {
        let sent = async { JsFuture::from(sending?).await }.await;
        let is_closed_unused = |error: &DomException| error.name() == "AbortError";
        if sent.is_err_and(|error| !error.dyn_ref().is_some_and(is_closed_unused)) {
            let refused = t!("homework-send-refused");
            announce(refused);
            report.try_set(refused);
        }
    });
}
