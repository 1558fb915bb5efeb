//! What storage needs from the browser.

use js_sys::{Date, Object};
use leptos::prelude::{document, window};
use twoeyes_progress::{Day, KeyValueStore, Moment, Refusal};
use wasm_bindgen::JsCast;

pub struct LocalStorage;

impl LocalStorage {
    /// Where storage is blocked, even asking for it throws.
    fn open(&self) -> Result<web_sys::Storage, Refusal> {
        window()
            .local_storage()
            .ok()
            .flatten()
            .ok_or(Refusal::Blocked)
    }
}

pub fn keys_in(storage: &web_sys::Storage) -> Vec<String> {
    let keys = Object::keys(storage.unchecked_ref::<Object>());
    keys.iter().filter_map(|key| key.as_string()).collect()
}

impl KeyValueStore for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, Refusal> {
        Ok(keys_in(&self.open()?))
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open().ok()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.open()?.set_item(key, value).map_err(|error| {
            let name = error.dyn_ref().map(web_sys::DomException::name);
            match name.as_deref() {
                Some("QuotaExceededError") => Refusal::Full,
                _ => Refusal::Blocked,
            }
        })
    }

    fn remove(&self, key: &str) {
        if let Ok(storage) = self.open() {
            storage.remove_item(key).ok();
        }
    }
}

pub fn now_ms() -> u64 {
    Date::now() as u64
}

fn moment(ms: u64) -> Moment {
    let date = Date::new(&(ms as f64).into());
    Moment::new(ms, -date.get_timezone_offset() as i32)
}

pub fn now() -> Moment {
    moment(now_ms())
}

/// The local date at this Unix time.
pub fn day_of(ms: u64) -> Day {
    moment(ms).day
}

pub fn today() -> Day {
    now().day
}

/// Whether the browser has promised not to erase our data unasked. With `ask`, it is asked to.
pub async fn is_lasting(ask: bool) -> bool {
    let manager = window().navigator().storage();
    // Pages that are not served securely have no storage manager.
    if manager.is_undefined() {
        return false;
    }
    let answer = if ask {
        manager.persist()
    } else {
        manager.persisted()
    };
    let Ok(answer) = answer else { return false };
    let answer = wasm_bindgen_futures::JsFuture::from(answer).await;
    answer.is_ok_and(|promised| promised.is_truthy())
}

/// Hands the learner a file.
pub fn download(file_name: &str, mime: &str, contents: impl AsRef<[u8]>) {
    const TIME_TO_START_MS: u32 = 60_000;
    let url = gloo_file::ObjectUrl::from(gloo_file::Blob::new_with_options(
        contents.as_ref(),
        Some(mime),
    ));
    let Ok(link) = document().create_element("a") else {
        return;
    };
    let link: web_sys::HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    gloo_timers::callback::Timeout::new(TIME_TO_START_MS, move || drop(url)).forget();
}
