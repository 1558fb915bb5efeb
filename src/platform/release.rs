//! The files of the release that is running. `site/seal` puts them in a folder of their own.

use leptos::prelude::document;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./parts.js")]
extern "C" {
    /// Reloads the page if the host has another release by now, and so no longer this one's files.
    #[wasm_bindgen(js_name = reloadIfReplaced)]
    pub fn reload_if_replaced();
}

pub fn code_url(file: &str) -> String {
    let root = document().document_element();
    let folder = root.and_then(|root| root.get_attribute("data-code"));
    format!("{}/{file}", folder.unwrap_or_default())
}
