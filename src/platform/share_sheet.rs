//! The device's own way of passing a link to an app.

use js_sys::{Function, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::DomException;

pub struct ShareSheet {
    share: Function,
    data: Object,
}

impl ShareSheet {
    /// `None` if the device has none. Another site's frame may not use it, which `canShare` tells.
    pub fn for_link(link: &str) -> Option<ShareSheet> {
        let navigator = window().navigator();
        let method = |name: &str| Reflect::get(&navigator, &name.into()).ok()?.dyn_into().ok();
        let data = Object::new();
        Reflect::set(&data, &"url".into(), &link.into()).ok()?;
        let is_allowed = |check: Function| check.call1(&navigator, &data) == Ok(JsValue::TRUE);
        let share = method("share").filter(|_| method("canShare").is_none_or(is_allowed))?;
        Some(ShareSheet { share, data })
    }

    /// Closing the sheet unused is no refusal.
    pub fn open(&self, on_refused: impl FnOnce() + 'static) {
        let sending = self.share.call1(&window().navigator(), &self.data);
        leptos::task::spawn_local(async move {
            let sent = async { JsFuture::from(sending?.dyn_into::<Promise>()?).await }.await;
            let is_closed_unused = |error: &DomException| error.name() == "AbortError";
            if sent.is_err_and(|error| !error.dyn_ref().is_some_and(is_closed_unused)) {
                on_refused();
            }
        });
    }
}
