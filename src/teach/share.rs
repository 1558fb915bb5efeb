//! One link in the three forms in which it can be passed on.

use js_sys::{Function, Object, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::qr::Qr;
use crate::storage::download;
use crate::ui::{Dialog, copy_link};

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
        _ => "This link is long, and some apps cut long links short. The file is safer.",
    });
    let copy = move |_| copy_link(field, report);
    let save = move |_| download(&file_name, "text/plain", &file_text);
    let enlarged = RwSignal::new(false);
    let link = StoredValue::new(link);
    let send = share_sheet().map(|_| {
        view! { <button class="button" on:click=move |_| _ = send(&link.get_value())>"Send…"</button> }
    });
    view! {
        <div class="share card">
            <div class="stack">
                <label class="field">
                    {label} <input type="text" readonly value=link.get_value() node_ref=field />
                </label>
                <div class="row">
                    <button class="button primary" on:click=copy>"Copy link"</button>
                    {send}
                    <button class="button" on:click=save>"Save file"</button>
                    <button class="button enlarge" on:click=move |_| enlarged.set(true)>"Large QR code"</button>
                </div>
                <p class="muted">{report}</p>
            </div>
            <Qr text=link.get_value() />
        </div>
        <Dialog open=enlarged title="Scan with a camera"><Qr text=link.get_value() /></Dialog>
    }
}

/// The device's own way of passing a link to an app, if it has one.
fn share_sheet() -> Option<Function> {
    let share = Reflect::get(&window().navigator(), &"share".into());
    share.ok()?.dyn_into().ok()
}

fn send(link: &str) -> Option<()> {
    let data = Object::new();
    Reflect::set(&data, &"url".into(), &link.into()).ok()?;
    let sending = share_sheet()?.call1(&window().navigator(), &data).ok()?;
    let sending = JsFuture::from(sending.dyn_into::<Promise>().ok()?);
    // It fails whenever the sheet is closed unused.
    leptos::task::spawn_local(async { _ = sending.await });
    Some(())
}
