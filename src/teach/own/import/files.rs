//! From chosen or dropped files to what they hold.

use leptos::prelude::*;
use twoeyes_classroom::own::import::{self, Opened};
use twoeyes_course::content::MAX_FILE_BYTES;
use wasm_bindgen::prelude::*;
use web_sys::FileList;

use super::desk::Desk;

pub fn open(list: Option<FileList>, desk: Desk) {
    let Some(list) = list.map(gloo_file::FileList::from) else {
        return;
    };
    leptos::task::spawn_local(async move {
        for file in list.iter() {
            // One byte past the largest limit is enough for a reader to refuse the file.
            let start = file.slice(0, MAX_FILE_BYTES as u64 + 1);
            let bytes = gloo_file::futures::read_as_bytes(&start).await;
            if desk.files.is_disposed() {
                return;
            }
            let name = file.name();
            let Ok(bytes) = bytes else {
                desk.refuse(name, &"the browser could not read this file");
                continue;
            };
            match import::open(&name, &bytes, |encoding| decode(&bytes, encoding)) {
                Ok(Opened::Sgf(found)) => desk.open_sgf(name, found),
                Ok(Opened::Content(content)) => {
                    desk.close_named(&name);
                    desk.open_content(*content);
                }
                Err(cause) => desk.refuse(name, &cause),
            }
        }
    });
}

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor, catch)]
    fn new(encoding: &str, options: &JsValue) -> Result<TextDecoder, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
}

/// The browser has the tables of Shift-JIS and the like, so the page need not carry them.
fn decode(bytes: &[u8], encoding: &str) -> Option<String> {
    let strict = js_sys::JSON::parse(r#"{"fatal":true}"#).ok()?;
    TextDecoder::new(encoding, &strict).ok()?.decode(bytes).ok()
}
